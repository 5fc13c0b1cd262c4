#include "import/unity/lm-uxml-tree.h"

#include "base/lm-xml.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
    LmUxmlNode *node;
    LmUxmlNode *last_child;
} OpenTag;

typedef struct {
    LmUxmlFile *file;
    LmDiagnostics *diagnostics;
    GArray *open;
    guint skipped_depth; /* inside a tag that holds no elements */
    LmUxmlNode *bound;   /* the element whose Bindings that tag is; or NULL */
} Reader;

static const char *const unity_namespaces[] = {"UnityEngine.UIElements", "UnityEditor.UIElements", NULL};
/* Tags that give data to their parent. */
static const char *const data_tags[] = {"Bindings", "Columns", "SortColumnDescriptions", NULL};
/* Unity knows these by their local name, whatever their namespace. */
static const char *const declaration_tags[] = {"Style", "Template", "Instance", "AttributeOverrides", NULL};
/* Older spellings that Unity still reads, each before its present one. */
static const char *const renamed_attributes[][2] = {
    {"pickingMode", "picking-mode"}, {"contentContainer", "content-container"}, {"maxLength", "max-length"}};
static const char *const fixed_attributes[] = {"name", "class", "style", NULL};

/* A type may be written in full, as <UnityEngine.UIElements.Button>. */
static const char *strip_unity_namespace(const char *name)
{
    for (const char *const *space = unity_namespaces; *space; space++) {
        if (g_str_has_prefix(name, *space) && name[strlen(*space)] == '.' && name[strlen(*space) + 1])
            return name + strlen(*space) + 1;
    }
    return name;
}

bool lm_uxml_is_root_tag(const char *name)
{
    return g_str_equal(strip_unity_namespace(name), "UXML");
}

bool lm_uxml_node_is(const LmUxmlNode *node, const char *type)
{
    return node->is_unitys && g_str_equal(node->type, type);
}

const LmUxmlAttribute *lm_uxml_node_find(const LmUxmlNode *node, const char *name)
{
    for (guint i = 0; i < node->n_attributes; i++) {
        if (node->attributes[i].name[0] == name[0] && g_str_equal(node->attributes[i].name, name))
            return &node->attributes[i];
    }
    return NULL;
}

const char *lm_uxml_node_get(const LmUxmlNode *node, const char *name)
{
    const LmUxmlAttribute *attribute = lm_uxml_node_find(node, name);
    return attribute ? attribute->value : NULL;
}

static const char *present_name(const char *attribute)
{
    for (gsize i = 0; i < G_N_ELEMENTS(renamed_attributes); i++)
        if (g_str_equal(attribute, renamed_attributes[i][0]))
            return renamed_attributes[i][1];
    return attribute;
}

static LmUxmlNode *new_node(LmUxmlFile *file, const LmXmlTag *tag)
{
    LmUxmlNode *node = g_malloc0(sizeof *node + tag->n_attributes * sizeof *node->attributes);
    node->type = g_string_chunk_insert_const(file->strings, strip_unity_namespace(tag->name));
    node->is_unitys = !tag->uri || g_strv_contains(unity_namespaces, tag->uri) ||
                      g_strv_contains(declaration_tags, node->type);
    node->place = tag->place;
    node->n_attributes = tag->n_attributes;
    for (guint i = 0; i < tag->n_attributes; i++) {
        node->attributes[i] = (LmUxmlAttribute){
            g_string_chunk_insert_const(file->strings, present_name(tag->attributes[i].name)),
            g_string_chunk_insert(file->strings, tag->attributes[i].value),
            tag->attributes[i].place,
        };
    }
    g_ptr_array_add(file->nodes, node);
    return node;
}

static void free_node(gpointer data)
{
    LmUxmlNode *node = data;
    g_clear_pointer(&node->styles, g_ptr_array_unref);
    g_clear_pointer(&node->overrides, g_hash_table_unref);
    g_clear_pointer(&node->bindings, g_ptr_array_unref);
    g_free(node->sheets);
    g_free(node);
}

static const char *require(Reader *reader, const LmUxmlNode *node, const char *attribute)
{
    const char *value = lm_uxml_node_get(node, attribute);
    if (!value)
        lm_diagnostics_add_caveat(reader->diagnostics, LM_CAVEAT_LEFT_OUT, node->place,
                                  _("<%s> has no “%s” attribute, so it is left out"), node->type, attribute);
    return value;
}

/* `element-name` is a name, or a path of names with spaces between; it is filed under the last. */
static void add_overrides(Reader *reader, LmUxmlNode *instance, LmUxmlNode *node)
{
    const char *path = require(reader, node, "element-name");
    if (!path)
        return;
    for (guint i = 0; i < node->n_attributes; i++) {
        if (g_strv_contains(fixed_attributes, node->attributes[i].name))
            lm_diagnostics_add(reader->diagnostics, LM_SEVERITY_WARNING, node->attributes[i].place,
                               _("Unity does not override “%s”, so it is ignored"), node->attributes[i].name);
    }
    if (!instance->overrides)
        instance->overrides =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    const char *name = strrchr(path, ' ') ? strrchr(path, ' ') + 1 : path;
    GPtrArray *list = g_hash_table_lookup(instance->overrides, name);
    if (!list) {
        list = g_ptr_array_new();
        g_hash_table_insert(instance->overrides, (gpointer)name, list);
    }
    g_ptr_array_add(list, node);
}

/* A Template with a path and no name is named after its file. */
static const char *name_template(Reader *reader, const LmUxmlNode *node)
{
    const char *path = lm_uxml_node_get(node, "path");
    if (!path || lm_uxml_node_find(node, "name"))
        return require(reader, node, "name");
    g_autofree char *name = g_path_get_basename(path);
    char *extension = strrchr(name, '.');
    if (extension)
        *extension = '\0';
    return g_string_chunk_insert(reader->file->strings, name);
}

static void add_binding(Reader *reader, const LmXmlTag *tag)
{
    if (!reader->bound->bindings)
        reader->bound->bindings = g_ptr_array_new();
    g_ptr_array_add(reader->bound->bindings, new_node(reader->file, tag));
}

/* Returns false if the node is an element. */
static bool add_declaration(Reader *reader, LmUxmlNode *parent, LmUxmlNode *node)
{
    if (lm_uxml_node_is(node, "Style")) {
        if (!parent->styles)
            parent->styles = g_ptr_array_new();
        g_ptr_array_add(parent->styles, node);
    } else if (lm_uxml_node_is(node, "Template")) {
        const char *name = name_template(reader, node);
        if (name)
            g_hash_table_insert(reader->file->templates, (gpointer)name, node);
    } else if (lm_uxml_node_is(node, "AttributeOverrides")) {
        add_overrides(reader, parent, node);
    } else {
        return g_strv_contains(data_tags, node->type);
    }
    return true;
}

static void add_element(LmUxmlFile *file, OpenTag *parent, LmUxmlNode *node)
{
    *(parent->last_child ? &parent->last_child->next_sibling : &parent->node->first_child) = node;
    parent->last_child = node;
    if (lm_uxml_node_find(node, "content-container"))
        file->content = node;
    const char *slot = lm_uxml_node_get(node, "slot-name");
    if (slot)
        g_hash_table_insert(file->slots, (gpointer)slot, node);
}

static bool on_open(gpointer data, const LmXmlTag *tag)
{
    Reader *reader = data;
    if (reader->skipped_depth > 0) {
        if (reader->skipped_depth++ == 1 && reader->bound && reader->file->nodes->len <= LM_MAX_ELEMENTS)
            add_binding(reader, tag);
        return true;
    }
    if (reader->file->nodes->len > LM_MAX_ELEMENTS) {
        lm_diagnostics_add(reader->diagnostics, LM_SEVERITY_ERROR, tag->place,
                           _("the file has more than the limit of %d elements"), LM_MAX_ELEMENTS);
        return false;
    }
    LmUxmlNode *node = new_node(reader->file, tag);
    if (reader->open->len > 0) {
        OpenTag *parent = &g_array_index(reader->open, OpenTag, reader->open->len - 1);
        if (add_declaration(reader, parent->node, node)) {
            reader->skipped_depth = 1;
            reader->bound = g_str_equal(node->type, "Bindings") ? parent->node : NULL;
            return true;
        }
        add_element(reader->file, parent, node);
    } else if (lm_uxml_is_root_tag(tag->name)) {
        reader->file->root = node;
    } else {
        lm_diagnostics_add(reader->diagnostics, LM_SEVERITY_ERROR, tag->place,
                           _("a template must be a UXML file, but this one starts with <%s>"), tag->name);
        return false;
    }
    OpenTag open = {node};
    g_array_append_val(reader->open, open);
    return true;
}

static void on_close(gpointer data)
{
    Reader *reader = data;
    if (reader->skipped_depth > 0)
        reader->skipped_depth--;
    else
        g_array_set_size(reader->open, reader->open->len - 1);
}

LmUxmlFile *lm_uxml_file_parse(const char *file, GBytes *bytes, LmDiagnostics *diagnostics)
{
    static const LmXmlCallbacks callbacks = {on_open, on_close};
    LmUxmlFile *parsed = g_new0(LmUxmlFile, 1);
    parsed->templates = g_hash_table_new(g_str_hash, g_str_equal);
    parsed->slots = g_hash_table_new(g_str_hash, g_str_equal);
    parsed->nodes = g_ptr_array_new_with_free_func(free_node);
    parsed->strings = g_string_chunk_new(4096);

    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(OpenTag));
    Reader reader = {parsed, diagnostics, open};
    if (!lm_xml_parse(file, bytes, &callbacks, &reader, diagnostics))
        g_clear_pointer(&parsed, lm_uxml_file_free);
    return parsed;
}

void lm_uxml_file_free(LmUxmlFile *file)
{
    g_hash_table_unref(file->templates);
    g_hash_table_unref(file->slots);
    g_ptr_array_unref(file->nodes);
    g_string_chunk_free(file->strings);
    g_free(file);
}
