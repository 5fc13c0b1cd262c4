#include "import/unity/lm-uxml-linker.h"

#include "base/lm-text-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
    LmUxmlFile *file;
    gint64 n_elements; /* with its templates expanded, but without the parts of controls */
    bool is_linked;
} Unit;

struct LmUxmlLinker {
    LmUnityProject *project;
    LmUnitySheets *sheets;
    LmBuilder *builder;
    LmDiagnostics *diagnostics;
    GHashTable *units;          /* absolute name -> Unit */
    GHashTable *template_files; /* Template node -> the name of its file, if that exists */
    GHashTable *failed;         /* a set: the files that lm_uxml_linker_try() has given up */
    GPtrArray *linking;         /* the Units that are being linked, outermost first */
};

static void free_unit(gpointer data)
{
    Unit *unit = data;
    lm_uxml_file_free(unit->file);
    g_free(unit);
}

LmUxmlLinker *lm_uxml_linker_new(LmUnityProject *project, LmUnitySheets *sheets, LmBuilder *builder,
                                 LmDiagnostics *diagnostics)
{
    LmUxmlLinker *linker = g_new(LmUxmlLinker, 1);
    *linker = (LmUxmlLinker){
        .project = project,
        .sheets = sheets,
        .builder = builder,
        .diagnostics = diagnostics,
        .units = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_unit),
        .template_files = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .failed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .linking = g_ptr_array_new(),
    };
    return linker;
}

void lm_uxml_linker_free(LmUxmlLinker *linker)
{
    g_hash_table_unref(linker->units);
    g_hash_table_unref(linker->template_files);
    g_hash_table_unref(linker->failed);
    g_ptr_array_unref(linker->linking);
    g_free(linker);
}

/* The file of a Style or Template node, or NULL after a warning. */
static char *find_file(LmUxmlLinker *linker, const LmUxmlNode *node)
{
    bool is_style = lm_uxml_node_is(node, "Style");
    const char *src = lm_uxml_node_get(node, "src");
    const char *path = lm_uxml_node_get(node, "path");
    if (!src && !path) {
        lm_diagnostics_add_caveat(linker->diagnostics, LM_CAVEAT_LEFT_OUT, node->place,
                                  _("<%s> has no “%s” attribute, so it is left out"), node->type, "src");
        return NULL;
    }
    char *file = src ? lm_unity_project_find(linker->project, node->place.file, src,
                                             is_style ? LM_UNITY_SHEET : LM_UNITY_TEMPLATE)
                     : lm_unity_project_find_resource(linker->project, path, is_style ? ".uss" : ".uxml");
    if (!file) {
        g_autofree char *wanted = lm_unity_reference_path(src ? src : path);
        lm_diagnostics_add_unread_file(linker->diagnostics, wanted, node->place,
                                       is_style
                                           ? _("the style sheet “%s” was not found, so its rules are missing")
                                           : _("the template “%s” was not found, so its instances are empty"),
                                       wanted);
    }
    return file;
}

static void link_sheets(LmUxmlLinker *linker, LmUxmlNode *node)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < node->styles->len; i++) {
        g_autofree char *file = find_file(linker, node->styles->pdata[i]);
        if (file)
            lm_unity_sheets_attach(linker->sheets, file, names);
    }
    node->sheets = g_string_free(names, FALSE);
}

static void find_references(LmUxmlLinker *linker, const LmUxmlFile *file)
{
    for (guint i = 0; i < file->nodes->len; i++) {
        LmUxmlNode *node = file->nodes->pdata[i];
        if (node->styles)
            link_sheets(linker, node);
        if (lm_uxml_node_is(node, "Template"))
            g_hash_table_insert(linker->template_files, node, find_file(linker, node));
    }
}

static void report_cycle(LmUxmlLinker *linker, guint first, LmPlace place)
{
    g_autoptr(GString) cycle = g_string_new(NULL);
    for (guint i = first; i <= linker->linking->len; i++) {
        const Unit *unit = linker->linking->pdata[i < linker->linking->len ? i : first];
        g_autofree char *name = g_path_get_basename(unit->file->root->place.file);
        g_string_append_printf(cycle, "%s%s", i > first ? " → " : "", name);
    }
    lm_diagnostics_add(linker->diagnostics, LM_SEVERITY_ERROR, place, _("the templates form a cycle: %s"),
                       cycle->str);
}

static Unit *link_unit(LmUxmlLinker *linker, const char *file, GBytes *bytes, guint level);

static const Unit *load_template(LmUxmlLinker *linker, const char *file, LmPlace place, guint level)
{
    g_autofree char *key = g_canonicalize_filename(file, NULL);
    const Unit *unit = g_hash_table_lookup(linker->units, key);
    guint position = 0;
    if (unit && g_ptr_array_find(linker->linking, unit, &position)) {
        report_cycle(linker, position, place);
        return NULL;
    }
    if (unit)
        return unit->is_linked ? unit : NULL;
    g_autoptr(GBytes) bytes = lm_file_read(file, linker->diagnostics);
    return bytes ? link_unit(linker, file, bytes, level) : NULL;
}

static bool link_instance(LmUxmlLinker *linker, Unit *unit, LmUxmlNode *node, guint level)
{
    const char *name = lm_uxml_node_get(node, "template");
    const LmUxmlNode *template = name ? g_hash_table_lookup(unit->file->templates, name) : NULL;
    if (!template)
        lm_diagnostics_add_caveat(linker->diagnostics, LM_CAVEAT_LEFT_OUT, node->place,
                                  _("no <Template> in this file is named “%s”, so this instance is empty"),
                                  name ? name : "");
    const char *file = g_hash_table_lookup(linker->template_files, template);
    if (!file)
        return true;
    const Unit *used = load_template(linker, file, node->place, level);
    if (!used)
        return false;
    node->template = used->file;
    unit->n_elements += used->n_elements;
    return true;
}

static bool link_children(LmUxmlLinker *linker, Unit *unit, const LmUxmlNode *parent, guint level)
{
    for (LmUxmlNode *node = parent->first_child; node; node = node->next_sibling) {
        if (level > LM_MAX_LEVELS) {
            lm_diagnostics_add(linker->diagnostics, LM_SEVERITY_ERROR, node->place,
                               _("elements are nested deeper than the limit of %d levels"), LM_MAX_LEVELS);
            return false;
        }
        if (lm_uxml_node_is(node, "Instance") && !link_instance(linker, unit, node, level + 1))
            return false;
        if (++unit->n_elements > LM_MAX_ELEMENTS) {
            lm_diagnostics_add(linker->diagnostics, LM_SEVERITY_ERROR, node->place,
                               _("with its templates expanded, the file has more than the limit of %d "
                                 "elements"),
                               LM_MAX_ELEMENTS);
            return false;
        }
        if (!link_children(linker, unit, node, level + 1))
            return false;
    }
    return true;
}

/* `level` is that of the file's top elements. */
static Unit *link_unit(LmUxmlLinker *linker, const char *file, GBytes *bytes, guint level)
{
    const char *source = lm_builder_add_source(linker->builder, file);
    LmUxmlFile *parsed = lm_uxml_file_parse(source, bytes, linker->diagnostics);
    if (!parsed)
        return NULL;
    Unit *unit = g_new0(Unit, 1);
    unit->file = parsed;
    g_hash_table_insert(linker->units, g_canonicalize_filename(file, NULL), unit);
    find_references(linker, parsed);

    g_ptr_array_add(linker->linking, unit);
    unit->is_linked = link_children(linker, unit, parsed->root, level);
    g_ptr_array_remove_index(linker->linking, linker->linking->len - 1);
    return unit->is_linked ? unit : NULL;
}

const LmUxmlFile *lm_uxml_linker_link(LmUxmlLinker *linker, const char *file, GBytes *bytes)
{
    const Unit *unit = link_unit(linker, file, bytes, 1);
    return unit ? unit->file : NULL;
}

const LmUxmlFile *lm_uxml_linker_try(LmUxmlLinker *linker, const char *file)
{
    if (g_hash_table_contains(linker->failed, file))
        return NULL;
    guint first = lm_diagnostics_count(linker->diagnostics);
    const Unit *unit = load_template(linker, file, (LmPlace){file}, 1);
    lm_diagnostics_tolerate(linker->diagnostics, first);
    if (!unit)
        g_hash_table_add(linker->failed, g_strdup(file));
    return unit ? unit->file : NULL;
}
