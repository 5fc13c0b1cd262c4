/* Where each of the four directions leads from every element that can take focus. It asks the engine's
 * navigator, so it does not know of handlers or controls that take a direction for themselves. */
#pragma once

#include "trace/lm-sentence.h"

enum {
    LM_N_ARROWS = 4 /* LM_DIRECTION_UP and the three after it */
};

typedef struct {
    LmIndex element;
    LmIndex destinations[LM_N_ARROWS]; /* each LM_NONE where focus does not move */
    bool wraps[LM_N_ARROWS];           /* the search began again from the far side of the screen */
    bool is_unreachable;               /* no run of directions leads here from where focus is now */
} LmNavigationNode;

typedef struct {
    GArray *nodes; /* LmNavigationNode */
    /* The layout is too large to search from everywhere. The one node is the subject's, and nothing is known
     * to be unreachable. */
    bool is_partial;
} LmNavigationMap;

/* `subject` is the element that a partial map is for; LM_NONE stands for the focused one. */
LmNavigationMap *lm_navigation_map_new(const LmWorld *world, LmIndex subject);
void lm_navigation_map_free(LmNavigationMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmNavigationMap, lm_navigation_map_free)

/* The nearest element at or above this one that is flagged focusable, or LM_NONE. For one that delegates
 * focus, it is the first navigable element inside it. */
LmIndex lm_navigation_subject(const LmWorld *world, LmIndex element);
/* A sentence on which direction leads from `origin` to `candidate` or, if none does, why the direction in
 * which it lies passes it over. NULL unless they are two elements on screen. */
char *lm_navigation_explain(const LmWorld *world, LmIndex origin, LmIndex candidate, LmTextForm form);
