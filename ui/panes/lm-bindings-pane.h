/* Every binding, live or not, with the reason; and the binding scope. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_BINDINGS_PANE (lm_bindings_pane_get_type())
G_DECLARE_FINAL_TYPE(LmBindingsPane, lm_bindings_pane, LM, BINDINGS_PANE, LmSessionPane)
