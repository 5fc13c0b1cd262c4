/* Scale, rotation and scrolling, which move elements on screen after flexbox has placed them. */
#pragma once

#include "geometry/lm-flex.h"
#include "state/lm-geometry.h"

/* Turns the geometry's layout rects into bounds on screen. `items` and `scrolls` have an entry for each box;
 * `scrolls` is NULL if nothing is scrolled. */
void lm_transforms_apply(LmGeometry *geometry, const LmFlexItem *items, const LmScroll *scrolls);
