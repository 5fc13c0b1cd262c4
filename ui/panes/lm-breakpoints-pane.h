/* The breakpoints, kept as text so that they outlive a reload. New inputs and replays stop at them. */
#pragma once

#include "ui/widgets/lm-row.h"

#define LM_TYPE_BREAKPOINTS_PANE (lm_breakpoints_pane_get_type())
G_DECLARE_FINAL_TYPE(LmBreakpointsPane, lm_breakpoints_pane, LM, BREAKPOINTS_PANE, GtkBox)

LmBreakpointsPane *lm_breakpoints_pane_new(LmSession *session);

/* Text that does not parse is left in the entry, with its error. */
void lm_breakpoints_pane_add(LmBreakpointsPane *self, const char *text);
void lm_breakpoints_pane_focus(LmBreakpointsPane *self);
void lm_breakpoints_pane_continue(LmBreakpointsPane *self, bool forward);
