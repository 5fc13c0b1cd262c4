/* The line under Problems and States that says how far the search got, with a button to cancel or repeat it.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-checker.h"

#define LM_TYPE_CHECK_STATUS (lm_check_status_get_type())
G_DECLARE_FINAL_TYPE(LmCheckStatus, lm_check_status, LM, CHECK_STATUS, GtkBox)

GtkWidget *lm_check_status_new(LmChecker *checker);
