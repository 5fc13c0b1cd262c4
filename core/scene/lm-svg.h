/* A scene as an SVG document. */
#pragma once

#include "scene/lm-scene.h"

/* The whole layout at the cursor, with the marks and `route`, which may be LM_NONE. */
char *lm_svg_export(LmWorld *world, LmIndex route);
