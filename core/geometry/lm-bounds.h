/* Where an element is on screen, after the last layout and with its transforms and its ancestors' scrolling.
 * lm_world_rect() gives its bounds: the upright rect that encloses it. */
#pragma once

#include "geometry/lm-transforms.h"
#include "state/lm-world.h"

/* Whether the point is inside the element. Clipping and covering play no part; lm_pick() knows of those. */
bool lm_element_contains(const LmWorld *world, LmIndex element, float x, float y);
/* False where the element has no rect. */
bool lm_element_centre(const LmWorld *world, LmIndex element, float *x, float *y);
/* Turns a point on screen into an offset from the element's top left corner, in the element's own pixels.
 * False where the element has no rect, or is scaled to nothing. */
bool lm_element_to_local(const LmWorld *world, LmIndex element, float *x, float *y);

/* The rect that flexbox and `translate` gave it, before scale, rotation and scrolling. NULL if it has none.
 */
const LmRect *lm_element_layout_rect(const LmWorld *world, LmIndex element);
/* The part of its bounds that the viewport and its clipping ancestors leave. It may be empty. */
LmRect lm_element_unclipped_bounds(const LmWorld *world, LmIndex element);
/* How far its children reach past its right and bottom edges: the largest useful scroll offset. */
LmScroll lm_element_scroll_range(const LmWorld *world, LmIndex element);

/* The part of `a` that is in `b`. Where they do not meet, its width or height is negative. */
LmRect lm_rect_intersect(LmRect a, LmRect b);
