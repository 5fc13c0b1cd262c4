/* The card over the trace, for whatever the user asked to read: why, a rule, a place in the source, help,
 * or a file's errors. It stays open while its links move the cursor. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_ANSWER_CARD (lm_answer_card_get_type())
G_DECLARE_FINAL_TYPE(LmAnswerCard, lm_answer_card, LM, ANSWER_CARD, GtkBox)

/* It answers the session's "show-why", "show-query", "show-rule" and "refused". */
LmAnswerCard *lm_answer_card_new(LmSession *session);

/* The text is plain. A table is set in a fixed font. */
void lm_answer_card_show_text(LmAnswerCard *self, const char *title, const char *text, bool is_table);
void lm_answer_card_show_diagnostics(LmAnswerCard *self, const char *title, const LmDiagnostics *diagnostics);
/* The lines round a place. */
void lm_answer_card_show_source(LmAnswerCard *self, LmPlace place);
void lm_answer_card_close(LmAnswerCard *self);
