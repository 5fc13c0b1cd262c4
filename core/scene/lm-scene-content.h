/* What an element shows inside its box: text, a check box or a key cap. */
#pragma once

#include "geometry/lm-flex-text.h"
#include "scene/lm-scene-private.h"

typedef struct {
    LmIndex element;
    const char *text; /* or NULL */
    const LmStyle *style;
    LmRect rect; /* in the picture */
    LmTextStyle font;
    LmColor ink;
    LmColor paper; /* the opaque colour behind it */
    float opacity;
} LmContent;

void lm_scene_add_content(LmScene *scene, const LmWorld *world, const LmView *view, const LmContent *content);
