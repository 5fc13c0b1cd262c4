/* Works out each element's style during a walk of the tree from the top. Inherited properties are left to
 * the geometry, which inherits them for layouts too. */
#pragma once

#include "style/lm-uss-sheets.h"

typedef struct {
    const char *text;             /* in inline syntax; it may be empty */
    const LmStyleOrigin *origins; /* kept by the builder */
    bool has_position;
} LmCascadedStyle;

typedef struct LmCascade LmCascade;

/* Load every sheet before the walk: a template's selectors may name the elements round its instance. */
LmCascade *lm_cascade_new(LmSheets *sheets, LmBuilder *builder, LmDiagnostics *diagnostics);
void lm_cascade_free(LmCascade *cascade);

/* Goes down to a child of the current element. `keys` are the simple selectors that it satisfies, and
 * grows by those for ":root". `attached` are its own LmSheets, and `inline_style` may be NULL. */
const LmCascadedStyle *lm_cascade_enter(LmCascade *cascade, GPtrArray *keys, const GPtrArray *attached,
                                        const char *inline_style, LmPlace place);
void lm_cascade_leave(LmCascade *cascade);
