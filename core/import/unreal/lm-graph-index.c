#include "import/unreal/lm-graph-index.h"

static void add(GHashTable *table, const char *name, const LmGraphNode *node)
{
    if (!name)
        return;
    if (!g_hash_table_contains(table, name))
        g_hash_table_insert(table, (gpointer)name, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(table, name), (gpointer)node);
}

static bool has_wire_out(const LmGraphNode *node)
{
    for (guint i = 0; i < node->pins->len; i++)
        if (lm_graph_pin_at(node, i)->is_output && lm_graph_pin_at(node, i)->wires->len > 0)
            return true;
    return false;
}

static void add_node(LmGraphIndex *index, const LmGraphNode *node)
{
    const char *kind = node->kind;
    LmUassetValue properties = node->properties;
    if (lm_unreal_same(kind, "Event"))
        add(index->entries, lm_uasset_get_string(properties, "EventReference.MemberName"), node);
    else if (lm_unreal_same(kind, "CustomEvent"))
        add(index->entries, lm_uasset_get_string(properties, "CustomFunctionName"), node);
    else if (lm_unreal_same(kind, "FunctionEntry"))
        add(index->entries, lm_graph_name(node), node);
    else if (lm_unreal_same(kind, "FunctionResult") && lm_graph_follow(lm_graph_input(node, "execute"), 0))
        add(index->results, lm_graph_name(node), node);
    else if (lm_unreal_same(kind, "VariableSet"))
        add(index->setters, lm_uasset_get_string(properties, "VariableReference.MemberName"), node);
    else if (lm_unreal_same(kind, "ComponentBoundEvent"))
        add(index->listeners, lm_uasset_get_string(properties, "ComponentPropertyName"), node);
    else if (LM_UNREAL_IS(kind, "AddDelegate", "AssignDelegate") &&
             lm_graph_follow(lm_graph_input(node, "execute"), 0))
        add(index->binds, lm_uasset_get_string(properties, "DelegateReference.MemberName"), node);
    else if (LM_UNREAL_IS(kind, "EnhancedInputAction", "InputAction", "InputKey") && has_wire_out(node))
        index->input_event = node;
    else if (lm_graph_call_name(node) && lm_graph_follow(lm_graph_input(node, "execute"), 0))
        g_ptr_array_add(index->calls, (gpointer)node);
}

static void free_index(gpointer data)
{
    LmGraphIndex *index = data;
    g_hash_table_unref(index->entries);
    g_hash_table_unref(index->results);
    g_hash_table_unref(index->setters);
    g_hash_table_unref(index->listeners);
    g_hash_table_unref(index->binds);
    g_ptr_array_unref(index->calls);
    g_free(index);
}

static GHashTable *table_new(void)
{
    return lm_unreal_name_table_new((GDestroyNotify)g_ptr_array_unref);
}

const LmGraphIndex *lm_graph_index(LmUnrealClass *class)
{
    if (class->graphs || class->kind != LM_CLASS_BLUEPRINT)
        return class->graphs;
    class->graphs = g_new(LmGraphIndex, 1);
    class->free_graphs = free_index;
    *class->graphs =
        (LmGraphIndex){table_new(), table_new(), table_new(), table_new(), table_new(), g_ptr_array_new()};
    LmUasset *asset = class->object.asset;
    for (LmUassetRef ref = 1; ref <= (LmUassetRef)asset->exports->len; ref++) {
        const LmGraphNode *node = lm_graph_node(asset, ref);
        if (node && !lm_graph_is_disabled(node))
            add_node(class->graphs, node);
    }
    return class->graphs;
}

const GPtrArray *lm_graph_nodes(GHashTable *table, const char *name)
{
    static const GPtrArray none = {NULL, 0};
    const GPtrArray *nodes = table && name ? g_hash_table_lookup(table, name) : NULL;
    return nodes ? nodes : &none;
}

const LmGraphNode *lm_graph_find_entry(LmUnrealClass **class, const char *name)
{
    for (LmUnrealClass *each = *class; each && lm_graph_index(each); each = each->parent) {
        const GPtrArray *entries = lm_graph_nodes(each->graphs->entries, name);
        if (entries->len > 0) {
            *class = each;
            return entries->pdata[0];
        }
    }
    return NULL;
}

bool lm_graph_is_disabled(const LmGraphNode *node)
{
    return lm_unreal_same(lm_uasset_get_string(node->properties, "EnabledState"), "Disabled");
}

const char *lm_graph_call_name(const LmGraphNode *node)
{
    if (LM_UNREAL_IS(node->kind, "FunctionEntry", "FunctionResult"))
        return NULL;
    const char *name = lm_uasset_get_string(node->properties, "FunctionReference.MemberName");
    return name ? name : lm_uasset_get_string(node->properties, "ProxyFactoryFunctionName");
}

const char *lm_graph_call_owner(const LmGraphNode *node)
{
    const char *path = lm_uasset_target(lm_uasset_get(node->properties, "FunctionReference.MemberParent"));
    return path ? path : lm_uasset_target(lm_uasset_get(node->properties, "ProxyFactoryClass"));
}

const char *lm_graph_name(const LmGraphNode *node)
{
    return lm_uasset_name(node->asset, lm_uasset_object(node->asset, node->ref)->outer);
}
