/* The stage of the pipeline, and one sentence on the current step. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_SENTENCE_BAR (lm_sentence_bar_get_type())
G_DECLARE_FINAL_TYPE(LmSentenceBar, lm_sentence_bar, LM, SENTENCE_BAR, LmSessionPane)
