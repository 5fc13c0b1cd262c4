/* The map of screens, with the state at the cursor highlighted. A click on a box goes there. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-checker.h"

#define LM_TYPE_STATES_PANE (lm_states_pane_get_type())
G_DECLARE_FINAL_TYPE(LmStatesPane, lm_states_pane, LM, STATES_PANE, GtkBox)

GtkWidget *lm_states_pane_new(LmChecker *checker);
/* The buttons to show at the right of the pane's tab bar. */
GtkWidget *lm_states_pane_get_tools(LmStatesPane *self);
