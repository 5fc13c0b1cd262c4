/* The command line, with history, completion and help. Queries are answered at the cursor and not recorded.
 */
#pragma once

#include "ui/panes/lm-answer-card.h"

#define LM_TYPE_CONSOLE (lm_console_get_type())
G_DECLARE_FINAL_TYPE(LmConsole, lm_console, LM, CONSOLE, GtkWidget)

GtkWidget *lm_console_new(LmSession *session, LmAnswerCard *card);
