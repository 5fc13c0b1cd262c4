/* The bar under the canvas: the keyboard chip, the on-screen keys and the console. */
#pragma once

#include "ui/panes/lm-answer-card.h"

#define LM_TYPE_INJECT_BAR (lm_inject_bar_get_type())
G_DECLARE_FINAL_TYPE(LmInjectBar, lm_inject_bar, LM, INJECT_BAR, LmSessionPane)

/* The console shows help and errors on `card`. */
LmInjectBar *lm_inject_bar_new(LmSession *session, LmAnswerCard *card);
void lm_inject_bar_focus_console(LmInjectBar *self);
/* A compact bar has a shorter hint in its console. */
void lm_inject_bar_set_compact(LmInjectBar *self, bool is_compact);
