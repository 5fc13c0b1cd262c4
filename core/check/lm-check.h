/* Searches a layout for the inputs that strand a player. Safe to call from any thread. */
#pragma once

#include "check/lm-coverage.h"
#include "check/lm-finding.h"
#include "check/lm-map.h"
#include "check/lm-withheld.h"

typedef struct {
    char *file;
    GPtrArray *findings; /* LmFinding, in the order of their places */
    GPtrArray *withheld; /* LmWithheld: findings that would rest on something unknown */
    guint n_unknowns;    /* of the document */
    LmCoverage coverage;
    LmMap *map;
} LmCheck;

/* `progress` counts states, and may be NULL. A cancelled search still returns what it has found. */
LmCheck *lm_check_run(LmDocument *document, const LmLimits *limits, LmJobProgress *progress);
/* The same, with a search that has been made and has not run yet. */
LmCheck *lm_check_search(LmSearch *search);
void lm_check_free(LmCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmCheck, lm_check_free)

guint lm_check_count(const LmCheck *check, LmSeverity severity);
