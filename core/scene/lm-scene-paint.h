/* Draws a scene with Cairo, for the canvas and for PNG files. */
#pragma once

#include "scene/lm-scene.h"

#include <cairo.h>

void lm_scene_paint(const LmScene *scene, cairo_t *cr);
/* A new ARGB image with a clear background, and `density` pixels for each of the view's. */
cairo_surface_t *lm_scene_rasterize(const LmScene *scene, const LmView *view, int density);
/* A PNG file of the whole layout at the cursor, with the debugger's marks. `path` may be NULL. */
GBytes *lm_png_export(const LmWorld *world, const LmPath *path, bool dark);
