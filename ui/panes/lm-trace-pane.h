/* The trace as a tree by cause, with a scrubber, search and filters. */
#pragma once

#include "ui/session/lm-session.h"

#include <adwaita.h>

#define LM_TYPE_TRACE_PANE (lm_trace_pane_get_type())
G_DECLARE_FINAL_TYPE(LmTracePane, lm_trace_pane, LM, TRACE_PANE, AdwBin)

GtkWidget *lm_trace_pane_new(LmSession *session);
/* The search, filter and copy buttons, for the pane's heading. The pane owns them. */
GtkWidget *lm_trace_pane_get_tools(LmTracePane *self);
