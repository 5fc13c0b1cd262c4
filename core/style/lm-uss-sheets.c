#include "style/lm-uss-sheets.h"

#include "base/lm-text-file.h"

#include <glib/gi18n-lib.h>

struct LmSheets {
    LmUnityProject *project;
    LmBuilder *builder;
    LmDiagnostics *diagnostics;
    LmSelectorTrie *trie;
    GPtrArray *all;
    GHashTable *by_file; /* absolute name -> LmSheet, or NULL for one that cannot be read */
    guint import_depth;
};

static void free_sheet(gpointer data)
{
    LmSheet *sheet = data;
    lm_uss_free(sheet->uss);
    g_free(sheet->rules);
    g_free(sheet->root_key);
    g_ptr_array_unref(sheet->imports);
    g_clear_pointer(&sheet->flattened, g_ptr_array_unref);
    g_free(sheet);
}

LmSheets *lm_sheets_new(LmUnityProject *project, LmBuilder *builder, LmDiagnostics *diagnostics)
{
    LmSheets *sheets = g_new(LmSheets, 1);
    *sheets = (LmSheets){
        .project = project,
        .builder = builder,
        .diagnostics = diagnostics,
        .trie = lm_selector_trie_new(),
        .all = g_ptr_array_new_with_free_func(free_sheet),
        .by_file = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return sheets;
}

void lm_sheets_free(LmSheets *sheets)
{
    lm_selector_trie_free(sheets->trie);
    g_ptr_array_unref(sheets->all);
    g_hash_table_unref(sheets->by_file);
    g_free(sheets);
}

LmSelectorTrie *lm_sheets_get_trie(LmSheets *sheets)
{
    return sheets->trie;
}

static LmSheet *add_sheet(LmSheets *sheets, const char *file, const char *text)
{
    LmSheet *sheet = g_new0(LmSheet, 1);
    sheet->uss = lm_uss_parse(file, text, sheets->diagnostics);
    sheet->rules = g_new(LmSheetRule, sheet->uss->rules->len);
    sheet->root_key = g_strdup_printf(":root %u", sheets->all->len);
    sheet->imports = g_ptr_array_new();
    g_ptr_array_add(sheets->all, sheet);

    for (guint i = 0; i < sheet->uss->rules->len; i++) {
        LmUssRule *rule = &g_array_index(sheet->uss->rules, LmUssRule, i);
        for (guint step = 0; step < rule->n_steps; step++) {
            if (g_str_equal(rule->steps[step], ":root"))
                rule->steps[step] = sheet->root_key;
        }
        sheet->rules[i] = (LmSheetRule){rule, sheet};
        lm_selector_trie_add(sheets->trie, rule->steps, rule->n_steps, &sheet->rules[i]);
    }
    return sheet;
}

LmSheet *lm_sheets_add_built_in(LmSheets *sheets, const char *text)
{
    LmSheet *sheet = add_sheet(sheets, NULL, text);
    sheet->built_in = true;
    return sheet;
}

static void load_import(LmSheets *sheets, LmSheet *sheet, const LmUssImport *import)
{
    /* The built-in sheet stands for Unity's theme, and is always there. */
    if (g_str_has_prefix(import->url, "unity-theme:"))
        return;
    g_autofree char *file = lm_unity_project_resolve(sheets->project, import->place.file, import->url);
    if (!file) {
        g_autofree char *path = lm_unity_reference_path(import->url);
        lm_diagnostics_add(sheets->diagnostics, LM_SEVERITY_WARNING, import->place,
                           _("the style sheet “%s” was not found, so its rules are missing"), path);
        return;
    }
    if (sheets->import_depth > LM_MAX_LEVELS) {
        lm_diagnostics_add(sheets->diagnostics, LM_SEVERITY_ERROR, import->place,
                           _("imports are nested deeper than the limit of %d levels"), LM_MAX_LEVELS);
        return;
    }
    LmSheet *imported = lm_sheets_load(sheets, file, LM_SEVERITY_WARNING);
    if (imported && imported->is_loading)
        lm_diagnostics_add(sheets->diagnostics, LM_SEVERITY_WARNING, import->place,
                           _("“%s” comes to import itself, so this import is left out"), file);
    else if (imported)
        g_ptr_array_add(sheet->imports, imported);
}

static char *read_text(LmSheets *sheets, const char *file, LmSeverity severity)
{
    g_autoptr(LmDiagnostics) trouble = lm_diagnostics_new();
    char *text = lm_text_file_read(file, NULL, trouble);
    if (!text) {
        const LmDiagnostic *cause = lm_diagnostics_get(trouble, 0);
        lm_diagnostics_add(sheets->diagnostics, severity, cause->place, "%s", cause->message);
    }
    return text;
}

LmSheet *lm_sheets_load(LmSheets *sheets, const char *file, LmSeverity severity)
{
    g_autofree char *key = g_canonicalize_filename(file, NULL);
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(sheets->by_file, key, NULL, &known))
        return known;

    const char *source = lm_builder_add_source(sheets->builder, file);
    g_autofree char *text = read_text(sheets, source, severity);
    LmSheet *sheet = text ? add_sheet(sheets, source, text) : NULL;
    g_hash_table_insert(sheets->by_file, g_steal_pointer(&key), sheet);
    if (!sheet)
        return NULL;

    sheet->is_loading = true;
    sheets->import_depth++;
    for (guint i = 0; i < sheet->uss->imports->len; i++)
        load_import(sheets, sheet, &g_array_index(sheet->uss->imports, LmUssImport, i));
    sheets->import_depth--;
    sheet->is_loading = false;
    return sheet;
}

/* Gathers strongest first, so that a sheet which is imported twice keeps its later place. */
const GPtrArray *lm_sheet_flatten(LmSheet *sheet)
{
    if (sheet->flattened)
        return sheet->flattened;
    sheet->flattened = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, sheet);
    while (pending->len > 0) {
        LmSheet *next = g_ptr_array_steal_index(pending, pending->len - 1);
        if (g_hash_table_add(seen, next)) {
            g_ptr_array_insert(sheet->flattened, 0, next);
            g_ptr_array_extend(pending, next->imports, NULL, NULL);
        }
    }
    return sheet->flattened;
}
