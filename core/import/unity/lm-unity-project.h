/* Finds the files that UXML and USS refer to, as Unity does: by guid first, then by path. */
#pragma once

#include "base/lm-job-progress.h"

typedef enum {
    LM_UNITY_TEMPLATE = 1 << 0, /* .uxml */
    LM_UNITY_SHEET = 1 << 1,    /* .uss or .tss */
    LM_UNITY_SCRIPT = 1 << 2,   /* .cs */
} LmUnityAssetKind;

typedef struct LmUnityProject LmUnityProject;

/* The folder of the project that `path` is or is in, or NULL. It is relative if `path` is. */
char *lm_unity_project_find_folder(const char *path);
/* The project that holds `file`, which may be a folder. Nothing is read until a reference needs it. */
LmUnityProject *lm_unity_project_new(const char *file);
void lm_unity_project_free(LmUnityProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUnityProject, lm_unity_project_free)
/* Lets the search of a large project be cancelled. Files that it has not reached are then not found. */
void lm_unity_project_set_progress(LmUnityProject *project, LmJobProgress *progress);

/* Whether the project's settings turn on the old Input Manager alone. False if they cannot be read. */
bool lm_unity_project_uses_input_manager(const LmUnityProject *project);

/* The project's own files of a kind, sorted, without those in the package cache. The caller frees each. */
GList *lm_unity_project_list(LmUnityProject *project, LmUnityAssetKind kind);
/* The file that `reference`, written in the file `from`, stands for. NULL if there is none of that kind once
 * links are followed. */
char *lm_unity_project_find(LmUnityProject *project, const char *from, const char *reference,
                            LmUnityAssetKind kind);
/* The file for a `path` attribute, which names it in any Resources folder and without its `extension`. */
char *lm_unity_project_find_resource(LmUnityProject *project, const char *path, const char *extension);

/* The path of a reference, decoded, for messages. */
char *lm_unity_reference_path(const char *reference);
