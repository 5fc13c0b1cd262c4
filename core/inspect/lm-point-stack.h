/* What lies under a point: the element to select there, and the whole stack. */
#pragma once

#include "why/lm-summary.h"

/* The front element that shows at the point, even one that ignores the pointer. Clear boxes that merely
 * cover it are passed over. LM_NONE outside the screen. It reads only the elements near the point. */
LmIndex lm_point_front_element(const LmWorld *world, float x, float y);
/* The next element behind `element` at the point, and after the last one the first again. Parts of controls
 * count only `with_parts`. LM_NONE if `element` is not there. */
LmIndex lm_point_element_behind(const LmWorld *world, float x, float y, LmIndex element, bool with_parts);

typedef struct {
    LmIndex element;
    char *note; /* "gets the click", "parent", "lets clicks through" */
    bool gets_click;
    bool is_passed_over; /* it could not get a click here even if nothing were in front of it */
} LmPointRow;

/* Every element at the point, front first, as an array of LmPointRow. It includes those that the user's
 * changes hide. It seeks as it needs, and then puts the cursor back. */
GArray *lm_point_stack(LmSim *sim, float x, float y, bool with_parts);

/* The element that one of the user's changes hides, and that took a click at the point before the changes.
 * LM_NONE if there is none. */
LmIndex lm_point_former_cover(LmSim *sim, float x, float y);

/* What a click at the point would reach or, if the selected element is not on screen, why it is not. */
LmSummary *lm_point_summary(LmSim *sim, float x, float y, LmIndex selected);
