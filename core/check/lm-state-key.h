/* What makes two settled states the same to the search: a hash of all that can change routing. */
#pragma once

#include "check/lm-relevance.h"
#include "state/lm-world.h"

typedef struct {
    guint64 state_group; /* a hash of everything except focus and pointer */
    guint64 whole;
    bool is_merged; /* it does not tell which one-shot buttons are used */
} LmStateKey;

/* `method` is the one being searched. `scratch` is an array of LmIndex.
 *
 * `instances` is NULL, or an array of LmIndex that holds at least every instance that is in use or differs
 * from its declaration. The others are then removed from it. */
LmStateKey lm_state_key(const LmWorld *world, const LmRelevance *relevance, LmInputMethod method,
                        GArray *instances, GArray *scratch);

/* Fills an array of LmIndex with the nodes that are active along with all their ancestors, parents first. */
void lm_list_open_nodes(const LmWorld *world, GArray *nodes);
