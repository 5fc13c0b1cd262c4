/* The element tree, with its search box. */
#pragma once

#include "ui/session/lm-checker.h"
#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_ELEMENTS_PANE (lm_elements_pane_get_type())
G_DECLARE_FINAL_TYPE(LmElementsPane, lm_elements_pane, LM, ELEMENTS_PANE, LmSessionPane)

/* Makes the tree mark the elements that the check finds a problem with. */
void lm_elements_pane_watch_checker(LmElementsPane *self, LmChecker *checker);
