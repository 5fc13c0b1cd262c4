/* Says whether an edit has changed what the same inputs do, and shows each difference from both sides. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-editor.h"

#define LM_TYPE_COMPARE_PANE (lm_compare_pane_get_type())
G_DECLARE_FINAL_TYPE(LmComparePane, lm_compare_pane, LM, COMPARE_PANE, GtkBox)

/* It emits "compared" when it has something new to say, and goes to the first difference. */
LmComparePane *lm_compare_pane_new(LmSession *session, LmEditor *editor);
GtkWidget *lm_compare_pane_get_tools(LmComparePane *self);
