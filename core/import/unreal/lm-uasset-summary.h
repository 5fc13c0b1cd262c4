/* The start of an asset, which gives its versions and says where its tables are. */
#pragma once

#include "import/unreal/lm-uasset-cursor.h"

enum {
    LM_UASSET_SUMMARY_BYTES = 4096 /* no engine writes a longer one, unless it has over 150 custom versions */
};

typedef struct {
    guint32 count, offset;
} LmUassetTable;

typedef struct {
    LmUassetVersions versions;
    guint32 header_size;
    LmUassetTable names, soft_paths, exports, imports;
} LmUassetSummary;

/* `cursor` is at the start of the file. It has failed afterwards if more bytes would have helped. */
bool lm_uasset_summary_read(LmCursor *cursor, LmUassetSummary *summary, GError **error);
/* Sets the error for a file whose content makes no sense, and returns false. */
bool lm_uasset_refuse_damaged(const LmUassetVersions *versions, GError **error);
