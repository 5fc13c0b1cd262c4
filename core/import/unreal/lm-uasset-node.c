#include "import/unreal/lm-uasset-node.h"

#include <string.h>

#define NODE_PREFIX "K2Node_"

enum {
    GUID_BYTES = 16,
    MAX_PINS = 4096,
    CONTAINER_MAP = 3,
    MAIN5_SOURCE_INDEX = 50,
    RELEASE_WRAPPER_FLAG = 32,
    RELEASE5_PRECISION_FLAG = 36,
};

/* Returns false for a null link. */
static bool read_link(LmCursor *cursor, LmGraphWire *link)
{
    if (lm_cursor_int(cursor))
        return false;
    link->node = lm_cursor_int(cursor);
    link->pin_id = lm_cursor_skip(cursor, GUID_BYTES);
    return !cursor->failed;
}

/* `links` may be NULL. */
static void read_links(LmCursor *cursor, guint count, GArray *links)
{
    for (LmGraphWire link; count > 0 && !cursor->failed; count--)
        if (read_link(cursor, &link) && links)
            g_array_append_val(links, link);
}

static void read_pin_type(LmCursor *cursor, LmGraphPin *pin)
{
    const LmUassetVersions *versions = &cursor->asset->versions;
    gsize wrapper_flag = versions->release >= RELEASE_WRAPPER_FLAG ? 4 : 0;
    pin->category = lm_cursor_name(cursor);
    lm_cursor_skip(cursor, 8);
    pin->type_object = lm_cursor_int(cursor);
    if (lm_cursor_byte(cursor) == CONTAINER_MAP)
        lm_cursor_skip(cursor, 28 + wrapper_flag);
    lm_cursor_skip(cursor, 40 + wrapper_flag + (versions->release5 >= RELEASE5_PRECISION_FLAG ? 4 : 0));
}

static LmGraphPin read_pin(LmCursor *cursor, const LmGraphNode *node)
{
    LmGraphPin pin = {node, .wires = g_array_new(FALSE, FALSE, sizeof(LmGraphWire))};
    lm_cursor_skip(cursor, 4);
    pin.id = lm_cursor_skip(cursor, GUID_BYTES);
    pin.name = lm_cursor_name(cursor);
    lm_cursor_text(cursor);
    lm_cursor_skip(cursor, cursor->asset->versions.main5 >= MAIN5_SOURCE_INDEX ? 4 : 0);
    lm_cursor_skip_string(cursor);
    pin.is_output = lm_cursor_byte(cursor) != 0;
    read_pin_type(cursor, &pin);

    pin.default_value = lm_cursor_string(cursor);
    lm_cursor_skip_string(cursor);
    pin.default_object = lm_cursor_int(cursor);
    lm_cursor_text(cursor);

    read_links(cursor, lm_cursor_count(cursor, 4), pin.wires);
    /* Its sub-pins, its parent pin and its pass-through pin. */
    read_links(cursor, lm_cursor_count(cursor, 4) + 2, NULL);
    lm_cursor_skip(cursor, 20);
    return pin;
}

static void clear_pin(gpointer pin)
{
    g_array_unref(((LmGraphPin *)pin)->wires);
}

static void free_node(gpointer node)
{
    if (node)
        g_array_unref(((LmGraphNode *)node)->pins);
    g_free(node);
}

static const char *kind_of(const LmUasset *asset, LmUassetRef ref)
{
    const char *class_name = lm_uasset_class_name(asset, ref);
    return g_str_has_prefix(class_name, NODE_PREFIX) ? class_name + strlen(NODE_PREFIX) : class_name;
}

static LmGraphNode *read_node(LmUasset *asset, LmUassetRef ref)
{
    LmGraphNode *node = g_new(LmGraphNode, 1);
    *node = (LmGraphNode){asset, ref, kind_of(asset, ref), lm_uasset_properties(asset, ref),
                          g_array_new(FALSE, FALSE, sizeof(LmGraphPin))};
    g_array_set_clear_func(node->pins, clear_pin);
    LmCursor cursor = lm_uasset_own_data(asset, ref);
    guint count = lm_cursor_count(&cursor, 4);
    cursor.failed = cursor.failed || count > MAX_PINS;
    for (LmGraphWire slot; count > 0 && !cursor.failed; count--) {
        if (read_link(&cursor, &slot)) {
            LmGraphPin pin = read_pin(&cursor, node);
            g_array_append_val(node->pins, pin);
        }
    }
    if (lm_cursor_check(&cursor))
        return node;
    free_node(node);
    return NULL;
}

const LmGraphNode *lm_graph_node(LmUasset *asset, LmUassetRef ref)
{
    const LmUassetObject *export = ref > 0 ? lm_uasset_object(asset, ref) : NULL;
    if (!export || !lm_unreal_same(lm_uasset_class_name(asset, export->outer), "EdGraph") ||
        !strstr(lm_uasset_class_name(asset, ref), "Node"))
        return NULL;
    if (!asset->nodes)
        asset->nodes = g_hash_table_new_full(NULL, NULL, NULL, free_node);
    gpointer node = NULL;
    if (!g_hash_table_lookup_extended(asset->nodes, GINT_TO_POINTER(ref), NULL, &node)) {
        node = read_node(asset, ref);
        g_hash_table_insert(asset->nodes, GINT_TO_POINTER(ref), node);
    }
    return node;
}

static const LmGraphPin *find_pin(const LmGraphNode *node, const char *name, bool is_output)
{
    for (guint i = 0; node && i < node->pins->len; i++) {
        const LmGraphPin *pin = lm_graph_pin_at(node, i);
        if (pin->is_output == is_output && lm_unreal_same(pin->name, name))
            return pin;
    }
    return NULL;
}

const LmGraphPin *lm_graph_input(const LmGraphNode *node, const char *name)
{
    return find_pin(node, name, false);
}

const LmGraphPin *lm_graph_output(const LmGraphNode *node, const char *name)
{
    return find_pin(node, name, true);
}

const LmGraphPin *lm_graph_follow(const LmGraphPin *pin, guint wire)
{
    if (!pin || wire >= pin->wires->len)
        return NULL;
    const LmGraphWire *link = &g_array_index(pin->wires, LmGraphWire, wire);
    const LmGraphNode *node = lm_graph_node(pin->node->asset, link->node);
    for (guint i = 0; node && i < node->pins->len; i++)
        if (memcmp(lm_graph_pin_at(node, i)->id, link->pin_id, GUID_BYTES) == 0)
            return lm_graph_pin_at(node, i);
    return NULL;
}
