/* The layout drawn to scale, with the route on it. */
#pragma once

#include "ui/session/lm-session.h"

#include <adwaita.h>

#define LM_TYPE_CANVAS (lm_canvas_get_type())
G_DECLARE_FINAL_TYPE(LmCanvas, lm_canvas, LM, CANVAS, AdwBin)

GtkWidget *lm_canvas_new(LmSession *session);
/* A notice, the Inject/Pick switch and the zoom menu, for the canvas's heading. The canvas owns them. */
GtkWidget *lm_canvas_get_tools(LmCanvas *self);
/* The whole layout with its marks and route, whatever the zoom. */
GBytes *lm_canvas_render_png(LmCanvas *self);
