#include "import/unity/lm-unity-sheets.h"

#include "base/lm-text-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *name;   /* in the document; NULL if the file cannot be read */
    GPtrArray *imports; /* Sheet */
    bool is_loading;
} Sheet;

struct LmUnitySheets {
    LmUnityProject *project;
    LmUnityMedia *media;
    LmBuilder *builder;
    LmDiagnostics *diagnostics;
    GHashTable *by_file; /* absolute name -> Sheet */
    guint import_depth;
};

static void free_sheet(gpointer sheet)
{
    g_ptr_array_unref(((Sheet *)sheet)->imports);
    g_free(sheet);
}

LmUnitySheets *lm_unity_sheets_new(LmUnityProject *project, LmUnityMedia *media, LmBuilder *builder,
                                   LmDiagnostics *diagnostics)
{
    LmUnitySheets *sheets = g_new(LmUnitySheets, 1);
    *sheets = (LmUnitySheets){project, media, builder, diagnostics,
                              g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_sheet)};
    return sheets;
}

void lm_unity_sheets_free(LmUnitySheets *sheets)
{
    g_hash_table_unref(sheets->by_file);
    g_free(sheets);
}

static Sheet *load(LmUnitySheets *sheets, const char *file, LmSheetKind kind, bool is_required);

static void load_import(LmUnitySheets *sheets, Sheet *sheet, LmSheetKind kind, const LmUssImport *import)
{
    /* The built-in sheet stands for Unity's theme, and is always there. */
    if (g_str_has_prefix(import->url, "unity-theme:"))
        return;
    g_autofree char *file =
        lm_unity_project_find(sheets->project, import->place.file, import->url, LM_UNITY_SHEET);
    if (!file) {
        g_autofree char *path = lm_unity_reference_path(import->url);
        lm_diagnostics_add_unread_file(sheets->diagnostics, path, import->place,
                                       _("the style sheet “%s” was not found, so its rules are missing"),
                                       path);
        return;
    }
    if (sheets->import_depth > LM_MAX_LEVELS) {
        lm_diagnostics_add(sheets->diagnostics, LM_SEVERITY_ERROR, import->place,
                           _("imports are nested deeper than the limit of %d levels"), LM_MAX_LEVELS);
        return;
    }
    Sheet *imported = load(sheets, file, kind, false);
    if (imported->is_loading)
        lm_diagnostics_add(sheets->diagnostics, LM_SEVERITY_WARNING, import->place,
                           _("importing “%s” here would form a cycle, so this import is left out"), file);
    else
        g_ptr_array_add(sheet->imports, imported);
}

static char *read_text(LmUnitySheets *sheets, const char *file, bool is_required)
{
    if (is_required)
        return lm_text_file_read(file, NULL, sheets->diagnostics);
    g_autoptr(LmDiagnostics) trouble = lm_diagnostics_new();
    char *text = lm_text_file_read(file, NULL, trouble);
    for (guint i = 0; i < lm_diagnostics_count(trouble); i++) {
        const LmDiagnostic *cause = lm_diagnostics_get(trouble, i);
        if (text)
            lm_diagnostics_add(sheets->diagnostics, cause->severity, cause->place, "%s", cause->message);
        else
            lm_diagnostics_add_unread_file(sheets->diagnostics, file, cause->place, "%s", cause->message);
    }
    return text;
}

/* As in Unity, a .tss file is a theme wherever it is attached, and so is all that a theme imports. */
static Sheet *load(LmUnitySheets *sheets, const char *file, LmSheetKind kind, bool is_required)
{
    g_autofree char *key = g_canonicalize_filename(file, NULL);
    Sheet *sheet = g_hash_table_lookup(sheets->by_file, key);
    if (sheet)
        return sheet;
    sheet = g_new(Sheet, 1);
    *sheet = (Sheet){.imports = g_ptr_array_new()};
    g_hash_table_insert(sheets->by_file, g_steal_pointer(&key), sheet);

    const char *source = lm_builder_add_source(sheets->builder, file);
    g_autofree char *text = read_text(sheets, source, is_required);
    if (!text)
        return sheet;
    g_autofree char *name = g_path_get_basename(file);
    const char *extension = strrchr(name, '.');
    if (extension && lm_same_word(extension, ".tss"))
        kind = LM_SHEET_THEME;
    LmUss *uss = lm_uss_parse(text, (LmPlace){source, 1, 1}, LM_SEVERITY_WARNING, sheets->diagnostics);
    lm_unity_media_link_sheet(sheets->media, uss);
    sheet->name = lm_builder_add_sheet(sheets->builder, name, kind, uss);

    sheet->is_loading = true;
    sheets->import_depth++;
    for (guint i = 0; i < uss->imports->len; i++)
        load_import(sheets, sheet, kind, &g_array_index(uss->imports, LmUssImport, i));
    sheets->import_depth--;
    sheet->is_loading = false;
    return sheet;
}

/* Gathers strongest first, so that a sheet which is imported twice keeps its later place. */
static void append_names(Sheet *sheet, GString *names)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) gathered = g_ptr_array_new();
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, sheet);
    while (pending->len > 0) {
        Sheet *next = g_ptr_array_steal_index(pending, pending->len - 1);
        if (next->name && g_hash_table_add(seen, next)) {
            g_ptr_array_add(gathered, (gpointer)next->name);
            g_ptr_array_extend(pending, next->imports, NULL, NULL);
        }
    }
    for (guint i = gathered->len; i-- > 0;)
        g_string_append(g_string_append(names, names->len ? " " : ""), gathered->pdata[i]);
}

void lm_unity_sheets_attach(LmUnitySheets *sheets, const char *file, GString *names)
{
    append_names(load(sheets, file, LM_SHEET_ORDINARY, false), names);
}

bool lm_unity_sheets_attach_theme(LmUnitySheets *sheets, const char *file, GString *names)
{
    Sheet *theme = load(sheets, file, LM_SHEET_THEME, true);
    append_names(theme, names);
    return theme->name != NULL;
}
