/* Draws the map of screens: a button for each stop, and a line with a label for each pair that input joins.
 * It shrinks to fit its parent, a GtkViewport, as far as it can still be read. A click emits "chosen" (gint
 * stop). */
#pragma once

#include <gtk/gtk.h>

#include "check/lm-map.h"

#define LM_TYPE_MAP_VIEW (lm_map_view_get_type())
G_DECLARE_FINAL_TYPE(LmMapView, lm_map_view, LM, MAP_VIEW, GtkWidget)

/* `map` may be NULL, and is not kept. Returns how many of its boxes are drawn. */
guint lm_map_view_set_map(LmMapView *self, const LmMap *map);
/* Lights a stop, or none, with its lines, and scrolls to it. */
void lm_map_view_set_current(LmMapView *self, LmIndex box);
