/* What Leafmost knows of the engine's own modules and classes, which are not among a project's files. */
#pragma once

#include "base/lm-base.h"

/* Whether a path such as "/Script/UMG.Button" is in one of the engine's modules. */
bool lm_unreal_engine_has_path(const char *path);
/* The parent of an engine class, as far as it matters here: "" for one that has none, and NULL for a class
 * that is not listed. */
const char *lm_unreal_engine_parent(const char *name);
