/* A page of the answer card: a title, and markup whose links lead to steps, rules and places in the source.
 */
#pragma once

#include "ui/session/lm-session.h"
#include "why/lm-why.h"

typedef struct {
    char *title;
    GString *markup;
    GString *text;   /* the same, to copy */
    GArray *targets; /* the address of a link is its place in these */
    GStringChunk *files;
} LmAnswerPage;

void lm_answer_page_free(LmAnswerPage *page);
void lm_answer_page_follow_link(const LmAnswerPage *page, LmSession *session, const char *address);

LmAnswerPage *lm_answer_page_of_text(const char *title, const char *text, bool is_table);
/* `last_change` is the step that gave a fact its value, or LM_NONE. */
LmAnswerPage *lm_answer_page_of_answer(const char *title, const LmAnswer *answer, LmIndex last_change);
LmAnswerPage *lm_answer_page_of_rule(LmRule rule);
LmAnswerPage *lm_answer_page_of_source(LmSession *session, LmPlace place);
/* Only the places of what is open can be links. */
LmAnswerPage *lm_answer_page_of_diagnostics(const char *title, const LmDiagnostics *diagnostics,
                                            bool has_links);
