/* The buttons that move through History, its slider, and the Live button. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_TRANSPORT (lm_transport_get_type())
G_DECLARE_FINAL_TYPE(LmTransport, lm_transport, LM, TRANSPORT, LmSessionPane)
