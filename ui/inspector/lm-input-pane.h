/* Input: the selected element's switches, state, handlers and bindings. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_INPUT_PANE (lm_input_pane_get_type())
G_DECLARE_FINAL_TYPE(LmInputPane, lm_input_pane, LM, INPUT_PANE, LmSessionPane)
