/* For this folder only. */
#pragma once

#include "layout/lm-names.h"
#include "layout/lm-scope.h"

struct LmScope {
    LmDocument *document;
    LmNames names;
    LmArena *arena;
    const char *file; /* the last name that places were given */
};
