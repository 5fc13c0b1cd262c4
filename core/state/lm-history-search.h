/* Searches the trace backwards. The history remembers what each search found, so asking again reads only the
 * steps that have been added since. */
#pragma once

#include "state/lm-history.h"

typedef struct LmStepSearch LmStepSearch;

struct LmStepSearch {
    /* The result must follow from the operands and from the trace, not from the present state. */
    bool (*matches)(const LmWorld *world, LmIndex step, const LmStepSearch *search);
    gint32 a, b, c;
    gpointer data; /* for `matches`; it does not tell searches apart */
};

/* The last step up to and including `step` that matches, or LM_NONE. */
LmIndex lm_history_search(const LmWorld *world, LmStepSearch search, LmIndex step);

/* The table for LmHistory's `searches`. Empty it whenever steps are replaced. */
GHashTable *lm_history_searches_new(void);
