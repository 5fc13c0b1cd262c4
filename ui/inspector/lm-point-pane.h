/* At This Point: every element at the picked point, and which of them gets a click. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_POINT_PANE (lm_point_pane_get_type())
G_DECLARE_FINAL_TYPE(LmPointPane, lm_point_pane, LM, POINT_PANE, LmSessionPane)
