/* Draws a page of the Answer. It emits "followed" (const char *address) when the user follows a link, and its
 * buttons activate card.back, card.copy and card.close. */
#pragma once

#include <gtk/gtk.h>

#include "ui/panes/lm-answer-page.h"

#define LM_TYPE_ANSWER_VIEW (lm_answer_view_get_type())
G_DECLARE_FINAL_TYPE(LmAnswerView, lm_answer_view, LM, ANSWER_VIEW, GtkBox)

/* What is shown besides the headline. */
typedef enum {
    LM_ANSWER_DETAILS = 1 << 0, /* the page's lines and body */
    LM_ANSWER_STAGES = 1 << 1,
    LM_ANSWER_WELCOME = 1 << 2, /* the buttons for a newcomer */
    LM_ANSWER_CLOSE = 1 << 3,
    LM_ANSWER_BACK = 1 << 4,
} LmAnswerParts;

/* The page must live until the next call. */
void lm_answer_view_show(LmAnswerView *self, const LmAnswerPage *page, LmAnswerParts parts);
/* Sets what LM_ANSWER_STAGES shows. */
void lm_answer_view_show_step(LmAnswerView *self, const LmWorld *world, LmIndex step);
