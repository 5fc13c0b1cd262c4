/* Works out an element's style from the sheets, its inline style and its parent's result.
 *
 * Results are interned in a table that only grows, and are named by their index: elements that are styled
 * alike share one. Inherited properties are left to the geometry and the scene, which walk the tree anyway.
 */
#pragma once

#include "style/lm-sheets.h"

typedef struct LmCascade LmCascade;

/* The result for an element with no rules and no inline style. */
#define LM_PLAIN_STYLE 0

/* A document's cascade. Add every sheet to lm_cascade_sheets() before styling any element. */
LmCascade *lm_cascade_new(void);
/* A cascade that has all of `base`'s results, under the same indices, and keeps further ones to itself. So
 * each world adds to its own, while threads share the document's. */
LmCascade *lm_cascade_extend(const LmCascade *base);
void lm_cascade_free(LmCascade *cascade);

LmSheets *lm_cascade_sheets(const LmCascade *cascade);
/* Whether any element's style may differ from its inline style alone: there is a sheet, or a var(). */
bool lm_cascade_has_work(const LmCascade *cascade);
/* Where to warn of variables that cannot be resolved, or NULL. */
void lm_cascade_set_diagnostics(LmCascade *cascade, LmDiagnostics *diagnostics);

/* The result for this inline style and no rules. Its faults are reported the first time, as by
 * lm_style_parse(). */
LmIndex lm_cascade_add_inline(LmCascade *cascade, const char *text, LmPlace place, LmSeverity severity,
                              LmDiagnostics *diagnostics);

typedef struct {
    LmStyleSubject subject;
    LmIndex inline_style; /* from lm_cascade_add_inline() */
    /* Results, or LM_NONE for the root. Sheets and variables come from the parent. Selectors see the logical
     * parent, which for the content of a control is the control, and not the part that holds it. */
    LmIndex parent, logical_parent;
    LmPlace place;
} LmCascadeInput;

LmIndex lm_cascade_compute(LmCascade *cascade, const LmCascadeInput *input);

const LmStyle *lm_cascade_style(const LmCascade *cascade, LmIndex result);
/* The text of the result's inline style; it may be empty. */
const char *lm_cascade_inline_text(const LmCascade *cascade, LmIndex result);
/* Whether descendants are styled the same under either result, so that a change need not go down to them. */
bool lm_cascade_same_below(const LmCascade *cascade, LmIndex a, LmIndex b);

/* The result's LmSheetRules, strongest first, or NULL. */
const LmTuple *lm_cascade_rules(const LmCascade *cascade, LmIndex result);
/* A value of one of the result's declarations, with each var() replaced. NULL where that fails. */
char *lm_cascade_resolve(const LmCascade *cascade, LmIndex result, const char *value, bool is_inline);
