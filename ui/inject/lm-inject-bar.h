/* The on-screen keys and gamepad, key capture, Tick and the console. */
#pragma once

#include "ui/panes/lm-answer-card.h"

#define LM_TYPE_INJECT_BAR (lm_inject_bar_get_type())
G_DECLARE_FINAL_TYPE(LmInjectBar, lm_inject_bar, LM, INJECT_BAR, GtkBox)

LmInjectBar *lm_inject_bar_new(LmSession *session, LmAnswerCard *card);
GtkToggleButton *lm_inject_bar_get_capture_button(LmInjectBar *self);
void lm_inject_bar_focus_console(LmInjectBar *self);
