/* Matches all selectors at once against an element, given what its ancestors matched.
 *
 * Selectors share their prefixes in a trie. An element continues only the prefixes that its ancestors
 * have matched, so nothing backtracks and rules that cannot apply cost nothing. */
#pragma once

#include "style/lm-tuples.h"

typedef struct LmSelectorTrie LmSelectorTrie;

LmSelectorTrie *lm_selector_trie_new(void);
void lm_selector_trie_free(LmSelectorTrie *trie);

/* `steps` are as in LmUssRule, and must outlive the trie. Add every selector before matching any element. */
void lm_selector_trie_add(LmSelectorTrie *trie, const char *const *steps, guint n_steps, gpointer rule);

/* The key that stands for a simple selector such as ".row", or NULL if no selector has it. */
gconstpointer lm_selector_trie_find_key(const LmSelectorTrie *trie, const char *simple_selector);

/* Matches an element that satisfies `keys`, which has no key twice, and appends its rules to `rules`.
 * Returns the prefixes that its children may continue: pass that as their `outer`, and NULL for the root.
 * Where two elements return the same, their descendants match alike. */
const LmTuple *lm_selector_trie_match(const LmSelectorTrie *trie, LmTuples *tuples, const LmTuple *outer,
                                      gconstpointer const *keys, guint n_keys, GPtrArray *rules);
