/* Layout and paint: gives elements their rects, and nodes their layers (P4). */
#pragma once

#include "state/lm-world.h"

/* Returns the LAYOUT step, entered, or LM_NONE if nothing changed. */
LmIndex lm_paint(LmWorld *world);
