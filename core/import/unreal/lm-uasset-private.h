/* Shared by the files that open an asset. */
#pragma once

#include "import/unreal/lm-uasset-summary.h"

/* Reads the tables. `cursor` covers at least the header, if the file has all of it. */
LmUasset *lm_uasset_read_header(const char *file, LmCursor cursor, const LmUassetSummary *summary,
                                gsize file_size, GError **error);
