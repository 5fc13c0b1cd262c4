/* Checks one file at several screen sizes, and reports each finding once. */
#pragma once

#include "check/lm-check.h"
#include "import/lm-load-options.h"

/* `document` has just been loaded from `path`, at the first size of `limits`, and gets its devices. The map
 * is that of the first size. A finding that only some sizes have says which. Errors of loading at the others
 * are added to `loading`. */
LmCheck *lm_check_sizes(LmDocument *document, const char *path, const LmLoadOptions *options,
                        const LmLimits *limits, LmJobProgress *progress, LmDiagnostics *loading);
