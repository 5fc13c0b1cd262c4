/* A short key that describes one layout. Every layout's key is kept, so that its rects can be worked out
 * again. */
#pragma once

#include "geometry/lm-flex.h"
#include "state/lm-world.h"

typedef struct LmBoxes LmBoxes;

LmBoxes *lm_boxes_new(const LmWorld *world);
/* Call it for each element that has a box, parents first. */
void lm_boxes_add(LmBoxes *boxes, LmIndex element);
/* Call it after the element's last descendant, if it has collapsed children. `noted` has noted them. */
void lm_boxes_note_collapsed(LmBoxes *boxes, LmIndex element, const LmFlexItem *noted);
/* Frees the boxes, and returns the index of their geometry. Equal keys get the same index. */
LmIndex lm_boxes_finish(LmBoxes *boxes);

/* Runs the world's last layout again, to explain the size of one of its boxes. */
void lm_boxes_explain(const LmWorld *world, LmIndex box, LmSizeReason reasons[2]);
