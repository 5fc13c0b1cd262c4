/* How much a search saw, and the sentences that say so. */
#pragma once

#include "check/lm-search.h"

typedef struct {
    guint states;
    guint cuts;           /* LmCut; 0 if the search is complete */
    char *crowded_screen; /* the first that came to three instances, or NULL */
} LmCoverage;

LmCoverage lm_coverage_of(const LmSearch *search);
void lm_coverage_clear(LmCoverage *coverage);

/* How many states it saw, and whether it finished; if not, why. */
char *lm_coverage_describe(const LmCoverage *coverage);
