/* The one folder from which a target reads files. */
#include "tests/fuzz/lm-fuzz.h"

#include "import/unity/lm-unity-project.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

static char *project_folder;

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

static void remove_project(void)
{
    remove_tree(project_folder);
}

static void make_project(void)
{
    project_folder = g_dir_make_tmp("leafmost-fuzz-XXXXXX", NULL);
    g_assert_nonnull(project_folder);
    atexit(remove_project);

    g_autofree char *assets = g_build_filename(project_folder, "Assets", "Resources", NULL);
    g_autofree char *settings = g_build_filename(project_folder, "ProjectSettings", NULL);
    g_assert_no_errno(g_mkdir_with_parents(assets, 0700));
    g_assert_no_errno(g_mkdir(settings, 0700));
}

char *lm_fuzz_asset_path(const char *name)
{
    if (!project_folder)
        make_project();
    return g_build_filename(project_folder, "Assets", "Resources", name, NULL);
}

char *lm_fuzz_write_asset(const char *name, GBytes *bytes)
{
    char *path = lm_fuzz_asset_path(name);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);

    /* A new file is written with no wait for the disk. */
    g_remove(path);
    g_assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
    return path;
}

/* The linker's --wrap sends each reference to a file here, so that none leads out of the folder. */
char *__real_lm_unity_project_find(LmUnityProject *project, const char *from, const char *reference,
                                   LmUnityAssetKind kind);
char *__wrap_lm_unity_project_find(LmUnityProject *project, const char *from, const char *reference,
                                   LmUnityAssetKind kind);

char *__wrap_lm_unity_project_find(LmUnityProject *project, const char *from, const char *reference,
                                   LmUnityAssetKind kind)
{
    g_autofree char *path = lm_unity_reference_path(reference);

    g_assert_true(project_folder && g_str_has_prefix(from, project_folder));
    return strstr(path, "..") ? NULL : __real_lm_unity_project_find(project, from, reference, kind);
}
