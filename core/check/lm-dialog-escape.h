/* Tells whether navigation has taken focus from a dialog to what lies behind it. */
#pragma once

#include "state/lm-history.h"

typedef struct {
    LmIndex dialog; /* LM_NONE if focus did not leave one */
    LmIndex destination;
} LmDialogEscape;

/* For the move whose steps are in the history. */
LmDialogEscape lm_find_dialog_escape(const LmWorld *world);
