/* An element's margin, border and padding, and why it has its size. For the inspector. */
#pragma once

#include "geometry/lm-size-reason.h"
#include "state/lm-world.h"

/* In pixels and by LmEdge, before scale and rotation. */
typedef struct {
    LmRect rect; /* its layout rect, which takes in padding and border */
    float margin[4];
    float border[4];
    float padding[4];
    bool margin_is_auto[4]; /* such a margin takes up free space, and is given as 0 */
    float content_width, content_height;
} LmBoxModel;

/* Each of these is false where the element has no rect. */
bool lm_element_box_model(const LmWorld *world, LmIndex element, LmBoxModel *model);
/* By LmAxis. It lays the whole screen out again, so keep the result while lm_global()->geometry is the same.
 */
bool lm_element_explain_size(const LmWorld *world, LmIndex element, LmSizeReason reasons[2]);
