/* Draws the map of screens: a button for each box, and a labelled line between boxes that an input joins.
 * It shrinks to fit its parent, a GtkViewport, as far as it can still be read. A click emits "chosen" (gint
 * box). */
#pragma once

#include <gtk/gtk.h>

#include "check/lm-map.h"

#define LM_TYPE_MAP_VIEW (lm_map_view_get_type())
G_DECLARE_FINAL_TYPE(LmMapView, lm_map_view, LM, MAP_VIEW, GtkWidget)

/* `map` may be NULL, and is not kept. Returns how many of its boxes are drawn. */
guint lm_map_view_set_map(LmMapView *self, const LmMap *map);
/* Highlights a box and its lines, and scrolls to it. `box` may be LM_NONE. */
void lm_map_view_set_current(LmMapView *self, LmIndex box);
