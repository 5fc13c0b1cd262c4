/* Bindings: those that can fire now, then the others grouped by the reason why they cannot. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_BINDINGS_PANE (lm_bindings_pane_get_type())
G_DECLARE_FINAL_TYPE(LmBindingsPane, lm_bindings_pane, LM, BINDINGS_PANE, LmSessionPane)
