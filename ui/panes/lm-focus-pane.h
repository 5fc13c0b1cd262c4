/* Focus and Pointer: the focused element, the one under the pointer, and the one that holds the pointer. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_FOCUS_PANE (lm_focus_pane_get_type())
G_DECLARE_FINAL_TYPE(LmFocusPane, lm_focus_pane, LM, FOCUS_PANE, LmSessionPane)
