/* The shortest way to a state in which a fact has a value. */
#pragma once

#include "check/lm-coverage.h"

typedef struct {
    char *scenario; /* NULL if none was found; empty if the goal holds as soon as the layout has loaded */
    LmCoverage coverage;
} LmReach;

/* `goal` is "FACT [ARG] = VALUE", or with !=. `progress` may be NULL. Returns NULL after an error in the
 * goal. */
LmReach *lm_reach(LmDocument *document, const char *goal, const LmLimits *limits, LmJobProgress *progress,
                  LmDiagnostics *diagnostics);
void lm_reach_free(LmReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmReach, lm_reach_free)
