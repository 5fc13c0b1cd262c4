/* One finding: what the player sees, how to fix it, and where it is written. */
#pragma once

#include <gtk/gtk.h>

#include "check/lm-finding.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_PROBLEM_ROW (lm_problem_row_get_type())
G_DECLARE_FINAL_TYPE(LmProblemRow, lm_problem_row, LM, PROBLEM_ROW, GtkListBoxRow)

/* The session and the finding have to outlast the row. */
GtkWidget *lm_problem_row_new(LmSession *session, const LmFinding *finding);
/* For a message from reading the file. */
GtkWidget *lm_problem_row_new_for_message(LmSession *session, const LmDiagnostic *message);
void lm_problem_row_show_source(LmProblemRow *self);
/* NULL for a message. */
const LmFinding *lm_problem_row_get_finding(LmProblemRow *self);
