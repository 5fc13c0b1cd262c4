/* Styles: the rules that match the selected element, with values that the user can edit. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_STYLES_PANE (lm_styles_pane_get_type())
G_DECLARE_FINAL_TYPE(LmStylesPane, lm_styles_pane, LM, STYLES_PANE, LmSessionPane)
