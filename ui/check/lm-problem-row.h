/* One finding: what the player sees, how to fix it, and where it is written. */
#pragma once

#include <gtk/gtk.h>

#include "check/lm-finding.h"
#include "check/lm-withheld.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_PROBLEM_ROW (lm_problem_row_get_type())
G_DECLARE_FINAL_TYPE(LmProblemRow, lm_problem_row, LM, PROBLEM_ROW, GtkListBoxRow)

/* The session and the finding have to outlast the row. */
GtkWidget *lm_problem_row_new(LmSession *session, const LmFinding *finding);
/* For a message from reading the file. */
GtkWidget *lm_problem_row_new_for_message(LmSession *session, const LmDiagnostic *message);
GtkWidget *lm_problem_row_new_for_withheld(LmSession *session, const LmWithheld *withheld);
/* `index` is a position in the unknowns of the session's document. */
GtkWidget *lm_problem_row_new_for_unknown(LmSession *session, LmIndex index);
/* For a row that is not a finding: selects its element if it has one, and otherwise shows its source. */
void lm_problem_row_reveal(LmProblemRow *self);
void lm_problem_row_show_source(LmProblemRow *self);
/* NULL unless the row is a finding. */
const LmFinding *lm_problem_row_get_finding(LmProblemRow *self);
