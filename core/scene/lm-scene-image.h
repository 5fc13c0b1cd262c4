/* An element's background image, as IMAGE shapes. */
#pragma once

#include "scene/lm-scene.h"

/* `rect` and `radius` are the element's, in the picture, and `scale` is the view's. */
void lm_scene_add_image(LmScene *scene, const LmImage *image, const LmStyle *style, LmRect rect, float radius,
                        float scale, float opacity);
/* The average colour of an IMAGE shape, with its tint. */
LmColor lm_image_shape_color(const LmShape *shape);

/* The pixels that an IMAGE shape shows, tinted, and no finer than `density` pixels for each of the picture's
 * need. The caller destroys the result. */
cairo_surface_t *lm_image_shape_pixels(const LmShape *shape, double density);
