/* The selected element's ancestors, each a link that selects it. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_BREADCRUMB (lm_breadcrumb_get_type())
G_DECLARE_FINAL_TYPE(LmBreadcrumb, lm_breadcrumb, LM, BREADCRUMB, LmSessionPane)
