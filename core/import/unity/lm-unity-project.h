/* Finds the files that UXML and USS refer to, as Unity does: by guid first, then by path. */
#pragma once

#include "base/lm-base.h"

typedef struct LmUnityProject LmUnityProject;

/* The project that holds `file`. Nothing is read until a reference needs it. */
LmUnityProject *lm_unity_project_new(const char *file);
void lm_unity_project_free(LmUnityProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUnityProject, lm_unity_project_free)

/* The file that `reference`, written in the file `from`, stands for; NULL if there is none. */
char *lm_unity_project_resolve(LmUnityProject *project, const char *from, const char *reference);
/* The same for a `path` attribute, which names a file in any Resources folder without its `extension`. */
char *lm_unity_project_find_resource(LmUnityProject *project, const char *path, const char *extension);

/* The path of a reference, decoded, for messages. */
char *lm_unity_reference_path(const char *reference);
