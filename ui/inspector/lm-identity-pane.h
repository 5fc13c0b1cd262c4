/* The selected element's name, place, classes and states. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_IDENTITY_PANE (lm_identity_pane_get_type())
G_DECLARE_FINAL_TYPE(LmIdentityPane, lm_identity_pane, LM, IDENTITY_PANE, LmSessionPane)
