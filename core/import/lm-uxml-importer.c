/* Opens a UXML file of Unity's UI Toolkit, with its templates and style sheets. */
#include "document/lm-origin.h"
#include "import/lm-importer.h"
#include "import/unity/lm-unity-project.h"
#include "import/unity/lm-uxml-tree.h"
#include "import/unity/lm-uxml.h"

static bool probe(const LmImport *import)
{
    return import->root_tag && lm_uxml_is_root_tag(import->root_tag);
}

static void list_entries(const LmImport *import, GArray *entries)
{
    g_autoptr(LmUnityProject) project = lm_unity_project_new(import->path);
    lm_unity_project_set_progress(project, import->progress);
    g_autoptr(GList) files = lm_unity_project_list(project, LM_UNITY_TEMPLATE);
    for (const GList *file = files; file; file = file->next) {
        LmImportEntry entry = {lm_path_in_project(import->project, file->data), "document"};
        g_array_append_val(entries, entry);
        g_free(file->data);
    }
}

static LmDocument *load(const LmImport *import)
{
    g_autoptr(LmUnityProject) project = lm_unity_project_new(import->path);
    LmDocument *document = lm_uxml_read(import->path, import->bytes, import->options->theme,
                                        import->companion, import->progress, import->diagnostics);
    if (document)
        document->space_submits = lm_unity_project_uses_input_manager(project);
    return document;
}

const LmImporter lm_uxml_importer = {
    .name = "uxml",
    .format = LM_FORMAT_UXML,
    .extensions = (const char *const[]){"uxml", NULL},
    .options = 1U << LM_LOAD_OPTION_THEME,
    .probe = probe,
    .find_project = lm_unity_project_find_folder,
    .list_entries = list_entries,
    .load = load,
};
