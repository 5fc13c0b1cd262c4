/* History: the trace as a tree of causes, with search and filters. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_TRACE_PANE (lm_trace_pane_get_type())
G_DECLARE_FINAL_TYPE(LmTracePane, lm_trace_pane, LM, TRACE_PANE, LmSessionPane)
