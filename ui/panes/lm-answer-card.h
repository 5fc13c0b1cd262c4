/* The Answer. Unasked, it says what the last input or the current step did. It also shows what the user asks
 * for: a why, a rule, a place in the source, help, or a file's errors.
 *
 * It emits "asked" when such a page opens or closes. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_ANSWER_CARD (lm_answer_card_get_type())
G_DECLARE_FINAL_TYPE(LmAnswerCard, lm_answer_card, LM, ANSWER_CARD, LmSessionPane)

/* It responds to the session's "show-why", "show-query", "show-rule" and "refused". */
LmAnswerCard *lm_answer_card_new(LmSession *session);
/* A brief card leaves out the causes, unless the user asked for the page. */
void lm_answer_card_set_brief(LmAnswerCard *self, bool is_brief);

/* Both texts are plain. A table is set in a fixed-width font. */
void lm_answer_card_show_text(LmAnswerCard *self, const char *headline, const char *text, bool is_table);
void lm_answer_card_show_diagnostics(LmAnswerCard *self, const char *headline,
                                     const LmDiagnostics *diagnostics);
/* Shows the lines around a place. */
void lm_answer_card_show_source(LmAnswerCard *self, LmPlace place);

bool lm_answer_card_is_asked(LmAnswerCard *self);
/* Closes the page that was asked for. */
void lm_answer_card_close(LmAnswerCard *self);
