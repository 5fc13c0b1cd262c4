/* A game's project, of either engine: a folder with screens that can be opened. Safe on any thread. */
#pragma once

#include "import/lm-importer.h"

typedef struct {
    char *folder;
    GArray *entries; /* LmImportEntry: the screens, then the rest, each in the order of their paths */
} LmProject;

/* The folder of the project that `path` is or is in, or NULL. It reads no file. */
char *lm_project_find(const char *path);
/* Whether `path` stands for a whole project, as its folder or its .uproject does. */
bool lm_path_is_project(const char *path);
/* Whether the option applies to the project that `path` is or is in. True if there is no project. */
bool lm_project_takes_option(const char *path, LmLoadOptionId id);

/* Lists the project round `path`. Returns NULL after it has added an error, or when it is cancelled. */
LmProject *lm_project_open(const char *path, LmJobProgress *progress, LmDiagnostics *diagnostics);
void lm_project_free(LmProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmProject, lm_project_free)

static inline const LmImportEntry *lm_project_entry(const LmProject *project, guint index)
{
    return &g_array_index(project->entries, LmImportEntry, index);
}

/* The path to give to lm_load(). */
char *lm_project_entry_path(const LmProject *project, guint index);
/* How many of the first entries are screens: what the player sees as a whole, and `check` starts from. These
 * are the Unreal screens or the Unity scenes, or every entry in a project that has neither. */
guint lm_project_count_screens(const LmProject *project);
