/* Draws a scene with Cairo. */
#pragma once

#include "scene/lm-scene.h"

#include <gtk/gtk.h>

void lm_scene_paint(const LmScene *scene, cairo_t *cr);
/* On a clear background, with `density` pixels for each of the view's. */
GdkTexture *lm_scene_render(const LmScene *scene, const LmView *view, int density);
