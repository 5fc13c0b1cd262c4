/* The element tree as a list of rows, with folds and a search. */
#pragma once

#include "state/lm-world.h"

typedef struct {
    LmIndex element; /* LM_NONE for the heading of the screens that are not open */
    gint16 depth;
    bool has_children : 1;
    bool is_open : 1;
    bool is_match : 1; /* during a search, the other rows are the matches' ancestors */
} LmElementRow;

typedef struct LmElementTree LmElementTree;

LmElementTree *lm_element_tree_new(void);
void lm_element_tree_free(LmElementTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmElementTree, lm_element_tree_free)

/* These four take effect at the next lm_element_tree_update(). */

/* Forgets the folds, and opens as many levels as make a short list, but at least two. */
void lm_element_tree_reset(LmElementTree *tree, const LmWorld *world);
/* An element must match every word, in any letter case. A word is looked for in the name, classes, type and
 * text; #word only in the name, and .word only in the classes. An empty search shows all. */
void lm_element_tree_set_search(LmElementTree *tree, const char *search);
void lm_element_tree_show_parts(LmElementTree *tree, bool shows_parts);
void lm_element_tree_set_open(LmElementTree *tree, LmIndex element, bool is_open);

/* Lists the rows for the state at the cursor. Only a search reads the elements inside closed folds. */
void lm_element_tree_update(LmElementTree *tree, const LmWorld *world);
/* Opens the element's ancestors and updates. Gives its row, or LM_NONE if the search or the switch for
 * control parts leaves it out. */
LmIndex lm_element_tree_reveal(LmElementTree *tree, const LmWorld *world, LmIndex element);

guint lm_element_tree_length(const LmElementTree *tree);
const LmElementRow *lm_element_tree_row(const LmElementTree *tree, guint position);
/* LM_NONE if the element has no row. */
LmIndex lm_element_tree_find(const LmElementTree *tree, LmIndex element);
bool lm_element_tree_is_searching(const LmElementTree *tree);
guint lm_element_tree_count_matches(const LmElementTree *tree);

/* The element itself or, for a part of a control, that control. */
LmIndex lm_element_outside_parts(const LmWorld *world, LmIndex element);
