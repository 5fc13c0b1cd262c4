#include "import/unreal/lm-uasset-summary.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAGIC 0x9E2A83C1U
#define FLAG_COOKED 0x80000000U
#define LFS_POINTER "version https://git-lfs"

enum {
    LEGACY_WITHOUT_V5 = -7,
    LEGACY_NEWEST = -9,
    V5_SOFT_PATH_TABLE = 1008,
    V5_SAVED_HASH = 1016,
};

static const struct {
    guint32 guid[4];
    gsize offset;
} custom_versions[] = {
    {{0xE4B068ED, 0xF49442E9, 0xA231DA0B, 0x2E46BB41}, offsetof(LmUassetVersions, editor)},
    {{0x9C54D522, 0xA8264FBE, 0x94210746, 0x61B482D0}, offsetof(LmUassetVersions, release)},
    {{0x697DD581, 0xE64F41AB, 0xAA4A51EC, 0xBEB7B628}, offsetof(LmUassetVersions, main5)},
    {{0xD89B5E42, 0x24BD4D46, 0x8412ACA8, 0xDF641779}, offsetof(LmUassetVersions, release5)},
    {{0x601D1886, 0xAC644F84, 0xAA16D3DE, 0x0DEAC7D6}, offsetof(LmUassetVersions, fortnite)},
};

static bool refuse(GError **error, LmUassetError code, const char *message)
{
    g_set_error_literal(error, LM_UASSET_ERROR, code, message);
    return false;
}

static bool refuse_newer(GError **error)
{
    return refuse(error, LM_UASSET_ERROR_TOO_NEW,
                  _("this asset was saved by a newer Unreal than 5.7, in a form that Leafmost cannot read; "
                    "look for a newer Leafmost"));
}

static bool refuse_cooked(GError **error)
{
    return refuse(error, LM_UASSET_ERROR_COOKED,
                  _("this asset is cooked, so it has no graphs; open the editor's copy, in the project's "
                    "Content folder"));
}

bool lm_uasset_refuse_damaged(const LmUassetVersions *versions, GError **error)
{
    if (versions->v5 > LM_UASSET_NEWEST_V5)
        return refuse_newer(error);
    return refuse(
        error, LM_UASSET_ERROR_DAMAGED,
        _("this asset is cut short or damaged; restore it from version control, or save it again in "
          "the editor"));
}

static bool read_versions(LmCursor *cursor, LmUassetVersions *versions, GError **error)
{
    if (cursor->end >= strlen(LFS_POINTER) && memcmp(cursor->data, LFS_POINTER, strlen(LFS_POINTER)) == 0)
        return refuse(
            error, LM_UASSET_ERROR_LFS_POINTER,
            _("this is a Git LFS pointer and not the asset itself; run “git lfs pull” in the project"));
    if ((guint32)lm_cursor_int(cursor) != MAGIC && !cursor->failed)
        return refuse(error, LM_UASSET_ERROR_NOT_AN_ASSET,
                      _("this file does not start as an Unreal asset does; restore it from version control"));
    gint32 legacy = lm_cursor_int(cursor);
    lm_cursor_skip(cursor, 4);
    versions->v4 = lm_cursor_int(cursor);
    versions->v5 = legacy < LEGACY_WITHOUT_V5 ? lm_cursor_int(cursor) : 0;
    lm_cursor_skip(cursor, 4);
    if (cursor->failed)
        return lm_uasset_refuse_damaged(versions, error);
    if (versions->v4 == 0)
        return refuse_cooked(error);
    if (legacy < LEGACY_NEWEST)
        return refuse_newer(error);
    if (legacy > LEGACY_WITHOUT_V5 || versions->v4 < LM_UASSET_OLDEST_V4)
        return refuse(
            error, LM_UASSET_ERROR_TOO_OLD,
            _("this asset was saved by an Unreal older than 4.19; save it again in a newer editor"));
    return true;
}

static void read_custom_versions(LmCursor *cursor, LmUassetVersions *versions)
{
    for (guint n = lm_cursor_count(cursor, 20); n > 0; n--) {
        guint32 guid[4];
        for (guint i = 0; i < G_N_ELEMENTS(guid); i++)
            guid[i] = (guint32)lm_cursor_int(cursor);
        gint32 version = lm_cursor_int(cursor);
        for (guint i = 0; i < G_N_ELEMENTS(custom_versions); i++)
            if (memcmp(guid, custom_versions[i].guid, sizeof guid) == 0)
                G_STRUCT_MEMBER(gint32, versions, custom_versions[i].offset) = version;
    }
}

static LmUassetTable read_table(LmCursor *cursor)
{
    guint32 count = (guint32)lm_cursor_int(cursor);
    return (LmUassetTable){count, (guint32)lm_cursor_int(cursor)};
}

bool lm_uasset_summary_read(LmCursor *cursor, LmUassetSummary *summary, GError **error)
{
    *summary = (LmUassetSummary){{0, 0, -1, -1, -1, -1, -1}};
    LmUassetVersions *versions = &summary->versions;
    if (!read_versions(cursor, versions, error))
        return false;
    if (versions->v5 >= V5_SAVED_HASH) {
        lm_cursor_skip(cursor, 20);
        summary->header_size = (guint32)lm_cursor_int(cursor);
    }
    read_custom_versions(cursor, versions);
    if (versions->v5 < V5_SAVED_HASH)
        summary->header_size = (guint32)lm_cursor_int(cursor);
    lm_cursor_skip_string(cursor);
    if ((guint32)lm_cursor_int(cursor) & FLAG_COOKED)
        return refuse_cooked(error);
    summary->names = read_table(cursor);
    if (versions->v5 >= V5_SOFT_PATH_TABLE)
        summary->soft_paths = read_table(cursor);
    lm_cursor_skip_string(cursor);
    lm_cursor_skip(cursor, 8);
    summary->exports = read_table(cursor);
    summary->imports = read_table(cursor);
    if (cursor->failed || summary->header_size > LM_MAX_FILE_BYTES ||
        summary->names.offset > summary->header_size)
        return lm_uasset_refuse_damaged(versions, error);
    return true;
}
