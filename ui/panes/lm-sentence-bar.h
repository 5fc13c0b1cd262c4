/* The stage of the pipeline, and one sentence on the current step. */
#pragma once

#include "ui/session/lm-session.h"

#include <adwaita.h>

#define LM_TYPE_SENTENCE_BAR (lm_sentence_bar_get_type())
G_DECLARE_FINAL_TYPE(LmSentenceBar, lm_sentence_bar, LM, SENTENCE_BAR, AdwBin)

GtkWidget *lm_sentence_bar_new(LmSession *session);
