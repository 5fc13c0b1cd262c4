/* One-shot buttons, such as a shop's Buy: pressing one disables, hides or removes it, and changes nothing
 * else that the UI depends on. Sixteen of them can be used in 65,536 combinations, which the search need not
 * tell apart. */
#pragma once

#include "state/lm-world.h"

enum {
    /* While a screen with up to this many is shown, the search tries every combination. */
    LM_MAX_EXACT_ONE_SHOTS = 4
};

/* The one-shot buttons of one activatable, or of a screen that is none. */
typedef struct {
    LmIndex owner;
    GArray *buttons;   /* LmIndex */
    bool has_back;     /* Back closes the owner under either input method, wherever focus is */
    bool moves_others; /* using one can change the layout */
    LmIndex focus;     /* where the first button sends focus, or LM_NONE */
    bool differ;       /* not all of them send it there */
} LmOneShots;

/* An array of LmOneShots. `flags` and `variables` are those of an LmRelevance. */
GArray *lm_one_shots_find(const LmDocument *document, const guint8 *flags, const bool *variables);

/* Whether it cannot matter which of the buttons are used, only how many. They must be drawn; `shift` is the
 * `element_shift` of their instance. */
bool lm_one_shots_are_interchangeable(const LmWorld *world, const LmOneShots *shots, LmIndex shift);
