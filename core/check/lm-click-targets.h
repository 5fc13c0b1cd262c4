/* The places worth clicking. Elements that do nothing themselves all act as their nearest ancestor that does,
 * so one click stands for each such group. */
#pragma once

#include "check/lm-budget.h"
#include "check/lm-relevance.h"
#include "state/lm-world.h"

typedef struct {
    LmIndex element;
    bool at_centre; /* if false, its centre is covered, and a click at (x, y) hits it */
    float x, y;
} LmClickTarget;

/* An array of LmClickTarget, which is cut short once the budget is spent. */
GArray *lm_click_targets(const LmWorld *world, const LmRelevance *relevance, LmBudget *budget);
