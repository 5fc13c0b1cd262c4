/* The element tree, with its search box. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_ELEMENTS_PANE (lm_elements_pane_get_type())
G_DECLARE_FINAL_TYPE(LmElementsPane, lm_elements_pane, LM, ELEMENTS_PANE, LmSessionPane)
