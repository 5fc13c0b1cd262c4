/* The check's findings, the most severe first. A click replays one. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-checker.h"

#define LM_TYPE_PROBLEMS_PANE (lm_problems_pane_get_type())
G_DECLARE_FINAL_TYPE(LmProblemsPane, lm_problems_pane, LM, PROBLEMS_PANE, GtkBox)

GtkWidget *lm_problems_pane_new(LmChecker *checker);
