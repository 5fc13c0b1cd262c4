/* A toolbar of two parts. The second moves to a line of its own when both do not fit on one. */
#pragma once

#include <gtk/gtk.h>

#define LM_TYPE_BAR (lm_bar_get_type())
G_DECLARE_FINAL_TYPE(LmBar, lm_bar, LM, BAR, GtkWidget)

/* `start` gets its natural width, and `end` the rest. They share a line while `end` gets its minimum. */
GtkWidget *lm_bar_new(GtkWidget *start, GtkWidget *end);
/* A part that stands at the left of the line that `end` is on. */
void lm_bar_set_lead(LmBar *self, GtkWidget *lead);
