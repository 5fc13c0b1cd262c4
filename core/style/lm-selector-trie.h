/* Matches all selectors at once against the elements of a tree, as it is walked from the top.
 *
 * Selectors share their prefixes in a trie. An element continues only the prefixes that its ancestors
 * have matched, so nothing backtracks and rules that cannot apply cost nothing. */
#pragma once

#include "base/lm-base.h"

typedef struct LmSelectorTrie LmSelectorTrie;

LmSelectorTrie *lm_selector_trie_new(void);
void lm_selector_trie_free(LmSelectorTrie *trie);

/* `steps` are as in LmUssRule, and must outlive the trie. Add every selector before the walk. */
void lm_selector_trie_add(LmSelectorTrie *trie, const char *const *steps, guint n_steps, gpointer rule);

/* Goes down to a child of the current element. `keys` are the simple selectors that it satisfies.
 * For each distinct selector that matches, the GPtrArray of its rules is appended to `matches`. */
void lm_selector_trie_enter(LmSelectorTrie *trie, const char *const *keys, guint n_keys, GPtrArray *matches);
void lm_selector_trie_leave(LmSelectorTrie *trie);
