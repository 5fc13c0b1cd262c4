/* A slider over all the steps of the trace, with a mark where each input ends. Dragging it moves the cursor.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_SCRUBBER (lm_scrubber_get_type())
G_DECLARE_FINAL_TYPE(LmScrubber, lm_scrubber, LM, SCRUBBER, GtkScale)

/* The session must outlive it. */
LmScrubber *lm_scrubber_new(LmSession *session);
void lm_scrubber_update(LmScrubber *self);
