#include "import/unreal/lm-uasset-private.h"

G_DEFINE_QUARK(lm - uasset - error - quark, lm_uasset_error)

enum {
    MAX_NAME_BYTES = 4096 /* Unreal's own limit is 1,023 characters */
};

bool lm_unreal_is_one_of(const char *name, const char *const *names)
{
    while (*names && !lm_unreal_same(name, *names))
        names++;
    return *names != NULL;
}

guint lm_unreal_name_hash(gconstpointer name)
{
    guint hash = 5381;
    for (const guchar *at = name; *at; at++)
        hash = hash * 33 + (*at | 0x20U);
    return hash;
}

static gboolean names_equal(gconstpointer a, gconstpointer b)
{
    return lm_unreal_same(a, b);
}

GHashTable *lm_unreal_name_table_new(GDestroyNotify free_value)
{
    return g_hash_table_new_full(lm_unreal_name_hash, names_equal, NULL, free_value);
}

/* Moves to a table, and returns its count if that many records of `record_size` bytes fit. */
static guint seek_table(LmCursor *cursor, LmUassetTable table, gsize record_size)
{
    if (table.count == 0)
        return 0;
    cursor->at = table.offset;
    cursor->failed = cursor->failed || table.offset > cursor->end ||
                     table.count > (cursor->end - table.offset) / record_size;
    return cursor->failed ? 0 : table.count;
}

static void read_names(LmCursor *cursor, const LmUassetSummary *summary)
{
    LmUasset *asset = cursor->asset;
    for (guint n = seek_table(cursor, summary->names, 8); n > 0 && !cursor->failed; n--) {
        gsize start = cursor->at;
        g_ptr_array_add(asset->names, (gpointer)lm_cursor_string(cursor));
        cursor->failed = cursor->failed || cursor->at - start > MAX_NAME_BYTES;
        lm_cursor_skip(cursor, 4);
    }
    /* The table's own entries are written in full, so the asset gets it only once it is read. */
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint n = seek_table(cursor, summary->soft_paths, 12); n > 0 && !cursor->failed; n--)
        g_ptr_array_add(paths, (gpointer)lm_cursor_soft_path(cursor));
    g_ptr_array_extend(asset->soft_paths, paths, NULL, NULL);
}

static void read_imports(LmCursor *cursor, const LmUassetSummary *summary)
{
    gsize record_size = summary->versions.v4 < 520 ? 28 : summary->versions.v5 >= 1003 ? 40 : 36;
    for (guint n = seek_table(cursor, summary->imports, record_size); n > 0; n--) {
        LmUassetObject import = {NULL};
        lm_cursor_skip(cursor, 8);
        import.class_name = lm_cursor_name(cursor);
        import.outer = lm_cursor_int(cursor);
        import.name = lm_cursor_name(cursor);
        lm_cursor_skip(cursor, record_size - 28);
        g_array_append_val(cursor->asset->imports, import);
    }
}

static gsize export_record_size(gint32 v5)
{
    return v5 < 1003 ? 104 : v5 <= 1004 ? 108 : v5 == 1005 ? 92 : v5 <= 1009 ? 96 : 112;
}

static void read_exports(LmCursor *cursor, const LmUassetSummary *summary)
{
    gsize record_size = export_record_size(summary->versions.v5);
    guint64 room = cursor->asset->size;
    for (guint n = seek_table(cursor, summary->exports, record_size); n > 0; n--) {
        LmUassetObject export = {NULL};
        export.class_ref = lm_cursor_int(cursor);
        export.super = lm_cursor_int(cursor);
        lm_cursor_skip(cursor, 4);
        export.outer = lm_cursor_int(cursor);
        export.name = lm_cursor_name(cursor);
        lm_cursor_skip(cursor, 4);
        guint64 size = (guint64)lm_cursor_int64(cursor);
        guint64 offset = (guint64)lm_cursor_int64(cursor);
        lm_cursor_skip(cursor, record_size - 44);
        /* Exports do not overlap, so together they fit in the file. */
        cursor->failed = cursor->failed || size > room || offset > cursor->asset->size - size;
        room -= MIN(size, room);
        export.offset = (guint32)offset;
        export.size = (guint32)size;
        g_array_append_val(cursor->asset->exports, export);
    }
}

LmUasset *lm_uasset_read_header(const char *file, LmCursor cursor, const LmUassetSummary *summary,
                                gsize file_size, GError **error)
{
    g_autoptr(LmUasset) asset = g_new(LmUasset, 1);
    *asset = (LmUasset){
        .file = g_strdup(file),
        .versions = summary->versions,
        .names = g_ptr_array_new(),
        .soft_paths = g_ptr_array_new(),
        .imports = g_array_new(FALSE, FALSE, sizeof(LmUassetObject)),
        .exports = g_array_new(FALSE, FALSE, sizeof(LmUassetObject)),
        .size = file_size,
        .strings = g_string_chunk_new(4096),
    };
    cursor.asset = asset;
    read_names(&cursor, summary);
    read_imports(&cursor, summary);
    read_exports(&cursor, summary);
    if (!cursor.failed)
        return g_steal_pointer(&asset);
    lm_uasset_refuse_damaged(&summary->versions, error);
    return NULL;
}

LmUasset *lm_uasset_new_from_bytes(const char *file, GBytes *bytes, GError **error)
{
    LmCursor cursor = {NULL, g_bytes_get_data(bytes, NULL), 0, g_bytes_get_size(bytes)};
    LmUassetSummary summary;
    if (!lm_uasset_summary_read(&cursor, &summary, error))
        return NULL;
    LmUasset *asset = lm_uasset_read_header(file, cursor, &summary, cursor.end, error);
    if (asset)
        asset->bytes = g_bytes_ref(bytes);
    return asset;
}

void lm_uasset_free(LmUasset *asset)
{
    if (!asset)
        return;
    g_free(asset->file);
    g_ptr_array_unref(asset->names);
    g_ptr_array_unref(asset->soft_paths);
    g_array_unref(asset->imports);
    g_array_unref(asset->exports);
    g_clear_pointer(&asset->bytes, g_bytes_unref);
    g_clear_pointer(&asset->nodes, g_hash_table_unref);
    g_clear_pointer(&asset->exports_by_name, g_hash_table_unref);
    g_string_chunk_free(asset->strings);
    g_free(asset);
}

const LmUassetObject *lm_uasset_object(const LmUasset *asset, LmUassetRef ref)
{
    const GArray *table = ref > 0 ? asset->exports : asset->imports;
    gint64 index = ABS((gint64)ref) - 1;
    return ref != 0 && index < table->len ? &g_array_index(table, LmUassetObject, index) : NULL;
}

const char *lm_uasset_name(const LmUasset *asset, LmUassetRef ref)
{
    const LmUassetObject *object = lm_uasset_object(asset, ref);
    return object ? object->name : "";
}

const char *lm_uasset_class_name(const LmUasset *asset, LmUassetRef ref)
{
    const LmUassetObject *object = lm_uasset_object(asset, ref);
    if (!object)
        return "";
    return ref < 0 ? object->class_name : lm_uasset_name(asset, object->class_ref);
}

const char *lm_uasset_path(LmUasset *asset, LmUassetRef ref)
{
    const char *parts[LM_UASSET_MAX_OUTERS + 1];
    guint count = 0;
    for (const LmUassetObject *object = lm_uasset_object(asset, ref); object && count < LM_UASSET_MAX_OUTERS;
         object = lm_uasset_object(asset, object->outer))
        parts[count++] = object->name;
    if (count == 0)
        return NULL;
    if (ref > 0)
        parts[count++] = "";
    g_autoptr(GString) path = g_string_new(parts[count - 1]);
    for (guint i = 1; i < count; i++)
        g_string_append(g_string_append_c(path, i == 2 ? ':' : '.'), parts[count - 1 - i]);
    return g_string_chunk_insert_const(asset->strings, path->str);
}

static guint hash_export(gconstpointer key)
{
    const LmUassetObject *export = key;
    return lm_unreal_name_hash(export->name) + (guint) export->outer;
}

static gboolean exports_equal(gconstpointer a, gconstpointer b)
{
    const LmUassetObject *first = a;
    const LmUassetObject *second = b;
    return first->outer == second->outer && lm_unreal_same(first->name, second->name);
}

LmUassetRef lm_uasset_find_export(LmUasset *asset, LmUassetRef outer, const char *name)
{
    if (!asset->exports_by_name) {
        asset->exports_by_name = g_hash_table_new(hash_export, exports_equal);
        for (LmUassetRef ref = (LmUassetRef)asset->exports->len; ref > 0; ref--)
            g_hash_table_insert(asset->exports_by_name, (gpointer)lm_uasset_object(asset, ref),
                                GINT_TO_POINTER(ref));
    }
    LmUassetObject key = {name, .outer = outer};
    return GPOINTER_TO_INT(g_hash_table_lookup(asset->exports_by_name, &key));
}

LmUassetRef lm_uasset_find_main(const LmUasset *asset, const char *class_name)
{
    for (LmUassetRef ref = 1; ref <= (LmUassetRef)asset->exports->len; ref++)
        if (lm_uasset_object(asset, ref)->outer == 0 &&
            lm_unreal_same(lm_uasset_class_name(asset, ref), class_name))
            return ref;
    return 0;
}
