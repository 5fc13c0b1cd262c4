#include "import/unity/lm-unity-project.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

enum {
    GUID_LENGTH = 32,
    META_HEAD_BYTES = 512
};

struct LmUnityProject {
    char *root;
    char *base;            /* what found files are named relative to; NULL for absolute names */
    GHashTable *guids;     /* guid -> file; NULL until the project is indexed */
    GHashTable *paths;     /* see path_key() */
    GHashTable *resources; /* its path below a Resources folder -> file */
};

static const char *const asset_folders[] = {"Assets", "Packages", "Library/PackageCache", NULL};

static bool has_folder(const char *parent, const char *name)
{
    g_autofree char *path = g_build_filename(parent, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

/* The nearest folder above with ProjectSettings. In a partial copy, that of the outermost Assets or
 * Packages folder on the way to the file, since asset packs bring Assets folders of their own. */
static char *find_root(const char *file)
{
    g_autofree char *outermost = NULL;
    g_autofree char *path = g_strdup(file);
    for (char *slash; (slash = strrchr(path, G_DIR_SEPARATOR)) && slash != path;) {
        *slash = '\0';
        if (has_folder(path, "Assets") && has_folder(path, "ProjectSettings"))
            return g_steal_pointer(&path);
        if (g_str_equal(slash + 1, "Assets") || g_str_equal(slash + 1, "Packages")) {
            g_free(outermost);
            outermost = g_strdup(path);
        }
    }
    return g_steal_pointer(&outermost);
}

LmUnityProject *lm_unity_project_new(const char *file)
{
    LmUnityProject *project = g_new0(LmUnityProject, 1);
    g_autofree char *absolute = g_canonicalize_filename(file, NULL);
    project->root = find_root(absolute);
    if (!project->root)
        project->root = g_path_get_dirname(absolute);
    if (!g_path_is_absolute(file))
        project->base = g_get_current_dir();
    return project;
}

void lm_unity_project_free(LmUnityProject *project)
{
    g_free(project->root);
    g_free(project->base);
    g_clear_pointer(&project->guids, g_hash_table_unref);
    g_clear_pointer(&project->paths, g_hash_table_unref);
    g_clear_pointer(&project->resources, g_hash_table_unref);
    g_free(project);
}

/* The guid that follows `label` in `text`, in lower case, or NULL. */
static char *guid_after(const char *text, const char *label)
{
    const char *guid = strstr(text, label);
    if (!guid)
        return NULL;
    guid += strlen(label);
    guid += strspn(guid, " ");
    gsize length = strspn(guid, "0123456789abcdefABCDEF");
    return length == GUID_LENGTH ? g_ascii_strdown(guid, GUID_LENGTH) : NULL;
}

static char *read_guid(const char *asset)
{
    g_autofree char *meta = g_strconcat(asset, ".meta", NULL);
    FILE *stream = g_file_test(meta, G_FILE_TEST_IS_REGULAR) ? fopen(meta, "rb") : NULL;
    if (!stream)
        return NULL;
    char head[META_HEAD_BYTES];
    head[fread(head, 1, sizeof head - 1, stream)] = '\0';
    (void)fclose(stream);
    return guid_after(head, "guid:");
}

/* Of two files with one key, the first by name wins, whatever order the folder is listed in. */
static void index_under(GHashTable *table, const char *key, const char *file)
{
    const char *other = g_hash_table_lookup(table, key);
    if (!other || strcmp(file, other) < 0)
        g_hash_table_insert(table, g_strdup(key), g_strdup(file));
}

/* Unity's paths ignore letter case, and know Library/PackageCache/NAME@VERSION as Packages/NAME. */
static char *path_key(const char *file)
{
    static const char cache[] = "/library/packagecache/";
    g_autofree char *key = g_ascii_strdown(file, -1);
    char *cached = strstr(key, cache);
    char *version = cached ? strchr(cached, '@') : NULL;
    if (!version)
        return g_steal_pointer(&key);
    *cached = *version++ = '\0';
    return g_strconcat(key, "/packages/", cached + strlen(cache), strchr(version, '/'), NULL);
}

static void index_file(LmUnityProject *project, const char *file)
{
    g_autofree char *key = path_key(file);
    index_under(project->paths, key, file);
    g_autofree char *guid = read_guid(file);
    if (guid)
        index_under(project->guids, guid, file);
    const char *resources = g_strrstr(file, "/Resources/");
    if (resources)
        index_under(project->resources, resources + strlen("/Resources/"), file);
}

static bool is_ui_asset(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (g_ascii_strcasecmp(dot, ".uxml") == 0 || g_ascii_strcasecmp(dot, ".uss") == 0 ||
                   g_ascii_strcasecmp(dot, ".tss") == 0);
}

/* Unity skips hidden names and those that end in "~". Links are not followed, so the search ends. */
static void index_folder(LmUnityProject *project, const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (name[0] == '.' || g_str_has_suffix(name, "~") || g_str_has_suffix(name, ".meta"))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (is_ui_asset(name))
            index_file(project, path);
        else if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            index_folder(project, path);
    }
}

static void ensure_index(LmUnityProject *project)
{
    if (project->guids)
        return;
    project->guids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    project->paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    project->resources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (const char *const *name = asset_folders; *name; name++) {
        g_autofree char *folder = g_build_filename(project->root, *name, NULL);
        index_folder(project, folder);
    }
}

/* Messages name a file the way the user named the first one: from the current folder, where that works. */
static char *name_for_user(const LmUnityProject *project, const char *path)
{
    if (!path || !project->base)
        return g_strdup(path);
    g_autoptr(GFile) base = g_file_new_for_path(project->base);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    char *relative = g_file_get_relative_path(base, file);
    return relative ? relative : g_strdup(path);
}

char *lm_unity_reference_path(const char *reference)
{
    g_autofree char *encoded = g_strstrip(g_strndup(reference, strcspn(reference, "?#")));
    g_autofree char *decoded = g_uri_unescape_string(encoded, NULL);
    /* A path typed by hand may hold a bare "%". */
    const char *path = decoded && g_utf8_validate(decoded, -1, NULL) ? decoded : encoded;
    if (g_str_has_prefix(path, "project://database/"))
        path += strlen("project://database");
    else if (g_str_has_prefix(path, "project:/"))
        path += strlen("project:") + strspn(path + strlen("project:"), "/") - 1;
    return g_strdelimit(g_strdup(path), "\\", '/');
}

static char *absolute_path(const LmUnityProject *project, const char *from, const char *reference)
{
    g_autofree char *path = lm_unity_reference_path(reference);
    g_autofree char *folder = path[0] == '/' ? g_strdup(project->root) : g_path_get_dirname(from);
    g_autofree char *joined = g_build_filename(folder, path, NULL);
    return g_canonicalize_filename(joined, NULL);
}

char *lm_unity_project_resolve(LmUnityProject *project, const char *from, const char *reference)
{
    g_autofree char *path = absolute_path(project, from, reference);
    bool exists = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autofree char *guid = guid_after(reference, "guid=");
    g_autofree char *guid_at_path = guid && exists ? read_guid(path) : NULL;
    /* Where the path is still right, the project need not be searched. */
    if (exists && g_strcmp0(guid, guid_at_path) == 0)
        return name_for_user(project, path);

    ensure_index(project);
    g_autofree char *key = path_key(path);
    const char *file = guid ? g_hash_table_lookup(project->guids, guid) : NULL;
    if (!file)
        file = exists ? path : g_hash_table_lookup(project->paths, key);
    return name_for_user(project, file);
}

char *lm_unity_project_find_resource(LmUnityProject *project, const char *path, const char *extension)
{
    ensure_index(project);
    g_autofree char *key = g_strconcat(path, extension, NULL);
    return name_for_user(project, g_hash_table_lookup(project->resources, key));
}
