/* Decides which findings would rest on something that the document does not know. */
#pragma once

#include "state/lm-history.h"

/* A finding that `check` does not make. It owns its strings. */
typedef struct {
    LmCheckCode code;
    char *element; /* its id */
    char *file;
    guint32 line, column;
    char *reason; /* sentences on what is not known, and where to look */
} LmWithheld;

void lm_withheld_free(LmWithheld *withheld);

/* The unknown that every finding of this code about the element would rest on, or NULL. `element` is a
 * position in the document's elements. */
const LmUnknownDecl *lm_find_lasting_unknown(const LmDocument *document, LmCheckCode code, LmIndex element);
/* Unknown code near the element that may move focus, or operate it, for a gamepad; or NULL. */
const LmUnknownDecl *lm_find_unknown_gamepad_code(const LmDocument *document, LmIndex element);
/* The opaque script that ran in the world's history and could have prevented such a finding, or NULL. */
const LmUnknownDecl *lm_find_unknown_in_trial(const LmWorld *world, LmCheckCode code);
