/* Scrolls its child up and down, and asks for as much height as the child needs at the given width.
 * GtkScrolledWindow ignores the width there, so wrapped text would come out too tall. */
#pragma once

#include <gtk/gtk.h>

#define LM_TYPE_SCROLLER (lm_scroller_get_type())
G_DECLARE_FINAL_TYPE(LmScroller, lm_scroller, LM, SCROLLER, GtkWidget)

/* A child that is taller than `least` pixels may be squeezed to that. It never asks for more than `most`. */
LmScroller *lm_scroller_new(GtkWidget *child, int least, int most);
void lm_scroller_set_limits(LmScroller *self, int least, int most);
GtkAdjustment *lm_scroller_get_adjustment(LmScroller *self);
