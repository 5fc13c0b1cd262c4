/* One list of all that is wrong: errors in the source, findings of the check, and messages from the import.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-checker.h"
#include "ui/session/lm-editor.h"

#define LM_TYPE_PROBLEMS_PANE (lm_problems_pane_get_type())
G_DECLARE_FINAL_TYPE(LmProblemsPane, lm_problems_pane, LM, PROBLEMS_PANE, GtkBox)

GtkWidget *lm_problems_pane_new(LmChecker *checker, LmEditor *editor);
