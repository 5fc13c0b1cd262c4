/* Draws a path: trickle runs down the left rail and bubble up the right. The router and the game follow. */
#pragma once

#include <gtk/gtk.h>

#include "trace/lm-path.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_PATH_DIAGRAM (lm_path_diagram_get_type())
G_DECLARE_FINAL_TYPE(LmPathDiagram, lm_path_diagram, LM, PATH_DIAGRAM, GtkBox)

/* `path` may be NULL. The session must outlive the diagram. */
void lm_path_diagram_build(LmPathDiagram *self, LmSession *session, const LmPath *path);
/* Shows how far the cursor has come along the route that was built. */
void lm_path_diagram_update(LmPathDiagram *self, const LmPath *path, LmIndex selected);
/* The line of the last visit that has begun, or NULL. */
GtkWidget *lm_path_diagram_get_latest(LmPathDiagram *self);
