/* The tree of all elements, above the details of the selected one. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_ELEMENTS_PANE (lm_elements_pane_get_type())
G_DECLARE_FINAL_TYPE(LmElementsPane, lm_elements_pane, LM, ELEMENTS_PANE, LmSessionPane)
