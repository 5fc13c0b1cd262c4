/* Finds an Unreal project, and the files in it. */
#pragma once

#include "base/lm-base.h"

/* The .uproject of the project round a folder or file, or the .uplugin of a plugin that stands alone. NULL if
 * there is neither. The result is absolute. */
char *lm_unreal_find_descriptor(const char *path);
/* The folder of that file. For an asset outside any project it is the folder above its Content, or else the
 * asset's own. NULL if the path is not Unreal's. */
char *lm_unreal_find_root(const char *path);
/* The file at `relative` below `folder`, whatever the letter case on disk. NULL if there is none, or if the
 * path would leave the folder. */
char *lm_unreal_find_file(const char *folder, const char *relative);

bool lm_unreal_has_suffix(const char *name, const char *suffix);

/* Returns false to end the walk. */
typedef bool (*LmUnrealVisitFunc)(const char *file, gpointer data);
/* Visits the files below `folder` that end in `suffix`, in no fixed order. It passes over hidden folders and
 * those in `skipped`, which ends in NULL, and enters each linked folder once. */
void lm_unreal_walk(const char *folder, const char *suffix, const char *const *skipped,
                    LmUnrealVisitFunc visit, gpointer data);
/* The same files, sorted. */
GPtrArray *lm_unreal_list_files(const char *folder, const char *suffix, const char *const *skipped);
