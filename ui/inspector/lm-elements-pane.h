/* The tree of all elements, above the details of the selected one. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_ELEMENTS_PANE (lm_elements_pane_get_type())
G_DECLARE_FINAL_TYPE(LmElementsPane, lm_elements_pane, LM, ELEMENTS_PANE, GtkBox)

GtkWidget *lm_elements_pane_new(LmSession *session);
