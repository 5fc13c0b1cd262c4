/* The Event Queue: the events that are being processed, that wait, and that are done. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_QUEUE_PANE (lm_queue_pane_get_type())
G_DECLARE_FINAL_TYPE(LmQueuePane, lm_queue_pane, LM, QUEUE_PANE, LmSessionPane)
