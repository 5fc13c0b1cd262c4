#include "import/lm-project.h"

#include "base/lm-text-file.h"

#include <glib/gi18n-lib.h>

static const LmImporter *find_importer(const char *path, char **folder)
{
    for (const LmImporter *const *importer = lm_importers(); *importer; importer++) {
        if ((*importer)->find_project && (*folder = (*importer)->find_project(path)))
            return *importer;
    }
    return NULL;
}

char *lm_project_find(const char *path)
{
    char *folder = NULL;

    find_importer(path, &folder);
    return folder;
}

bool lm_path_is_project(const char *path)
{
    static const char *const descriptors[] = {"uproject", "uplugin", NULL};

    return lm_path_has_extension(path, descriptors) || g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool lm_project_takes_option(const char *path, LmLoadOptionId id)
{
    g_autofree char *folder = NULL;
    const LmImporter *importer = find_importer(path, &folder);

    return !importer || lm_load_option_applies(id, importer->format);
}

static bool is_screen(const LmImportEntry *entry)
{
    return g_str_equal(entry->kind, "screen") || g_str_equal(entry->kind, "scene");
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    if (is_screen(a) != is_screen(b))
        return is_screen(a) ? -1 : 1;
    return strcmp(((const LmImportEntry *)a)->path, ((const LmImportEntry *)b)->path);
}

static void clear_entry(gpointer entry)
{
    g_free(((LmImportEntry *)entry)->path);
}

LmProject *lm_project_open(const char *path, LmJobProgress *progress, LmDiagnostics *diagnostics)
{
    g_return_val_if_fail(path && diagnostics, NULL);

    static const LmLoadOptions no_options = {NULL};
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        lm_file_report_errno(path, diagnostics);
        return NULL;
    }

    char *folder = NULL;
    const LmImporter *importer = find_importer(path, &folder);
    if (!importer) {
        lm_diagnostics_add(
            diagnostics, LM_SEVERITY_ERROR, (LmPlace){path},
            _("this is not in a project: an Unreal project has a .uproject or a .uplugin, and a "
              "Unity project has an Assets folder"));
        return NULL;
    }

    g_autoptr(LmProject) project = g_new(LmProject, 1);
    *project = (LmProject){folder, g_array_new(FALSE, FALSE, sizeof(LmImportEntry))};
    g_array_set_clear_func(project->entries, clear_entry);

    LmImport import = {path,
                       g_file_test(path, G_FILE_TEST_IS_DIR),
                       NULL,
                       &no_options,
                       progress,
                       diagnostics,
                       .project = folder};
    importer->list_entries(&import, project->entries);
    g_array_sort(project->entries, compare_entries);
    return lm_job_progress_note(progress, 0, 0) ? g_steal_pointer(&project) : NULL;
}

void lm_project_free(LmProject *project)
{
    g_free(project->folder);
    g_array_unref(project->entries);
    g_free(project);
}

char *lm_project_entry_path(const LmProject *project, guint index)
{
    const char *path = lm_project_entry(project, index)->path;

    return g_path_is_absolute(path) || g_str_equal(project->folder, ".")
               ? g_strdup(path)
               : g_build_filename(project->folder, path, NULL);
}

guint lm_project_count_screens(const LmProject *project)
{
    guint count = 0;

    while (count < project->entries->len && is_screen(lm_project_entry(project, count)))
        count++;
    return count ? count : project->entries->len;
}
