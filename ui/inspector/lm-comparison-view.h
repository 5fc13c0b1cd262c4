/* Replays the inputs on two versions of a layout, and says whether they now do something else. It shows one
 * difference at a time, and is hidden while it has nothing to say. */
#pragma once

#include <gtk/gtk.h>

#include "debug/lm-comparison.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_COMPARISON_VIEW (lm_comparison_view_get_type())
G_DECLARE_FINAL_TYPE(LmComparisonView, lm_comparison_view, LM, COMPARISON_VIEW, GtkBox)

/* Takes over the comparison, and runs it on another thread. The session must outlive the view. */
void lm_comparison_view_run(LmComparisonView *self, LmSession *session, LmComparison *comparison,
                            const char *inputs);
void lm_comparison_view_clear(LmComparisonView *self);
