/* One-shot buttons, such as a shop's Buy: pressing one disables, hides or removes it, and changes nothing
 * else that the UI depends on. Sixteen of them can be used in 65,536 combinations, which the search need not
 * tell apart. */
#pragma once

#include "document/lm-document.h"

/* The one-shot buttons of one activatable, or of a screen that is none. */
typedef struct {
    LmIndex owner;
    GArray *buttons;   /* LmIndex */
    bool has_back;     /* Back closes the owner under either input method, wherever focus is */
    bool moves_others; /* using one can change the layout */
} LmOneShots;

/* An array of LmOneShots. `flags` and `variables` are those of an LmRelevance. */
GArray *lm_one_shots_find(const LmDocument *document, const guint8 *flags, const bool *variables);
