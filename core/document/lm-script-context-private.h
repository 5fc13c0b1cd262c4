/* For this folder only. */
#pragma once

#include "document/lm-names.h"
#include "document/lm-script-context.h"

struct LmScriptContext {
    LmDocument *document;
    LmNames names;
    LmArena *arena;
    const char *file; /* the last name that places were given */
};
