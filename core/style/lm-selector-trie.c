/* What an element hands to its children is a tuple: a chain, then the prefixes that only a child may
 * continue. The chain holds those that any descendant may continue. Each of its links is a tuple too: the
 * next link, then the prefixes that one ancestor added. */
#include "style/lm-selector-trie.h"

typedef struct Prefix Prefix;
struct Prefix {
    GHashTable *next;   /* key -> Prefix, on the same element; or NULL */
    Prefix *descendant; /* after " " */
    Prefix *child;      /* after ">" */
    GPtrArray *rules;   /* whose selector ends here; or NULL */
};

struct LmSelectorTrie {
    GPtrArray *prefixes; /* the empty one is first */
    GHashTable *keys;    /* a set of simple selectors; a key is the address of one */
};

static void free_prefix(gpointer data)
{
    Prefix *prefix = data;
    g_clear_pointer(&prefix->next, g_hash_table_unref);
    g_clear_pointer(&prefix->rules, g_ptr_array_unref);
    g_free(prefix);
}

static Prefix *new_prefix(LmSelectorTrie *trie)
{
    Prefix *prefix = g_new0(Prefix, 1);
    g_ptr_array_add(trie->prefixes, prefix);
    return prefix;
}

LmSelectorTrie *lm_selector_trie_new(void)
{
    LmSelectorTrie *trie = g_new0(LmSelectorTrie, 1);
    trie->prefixes = g_ptr_array_new_with_free_func(free_prefix);
    trie->keys = g_hash_table_new(g_str_hash, g_str_equal);
    new_prefix(trie);
    return trie;
}

void lm_selector_trie_free(LmSelectorTrie *trie)
{
    g_ptr_array_unref(trie->prefixes);
    g_hash_table_unref(trie->keys);
    g_free(trie);
}

gconstpointer lm_selector_trie_find_key(const LmSelectorTrie *trie, const char *simple_selector)
{
    return g_hash_table_lookup(trie->keys, simple_selector);
}

static Prefix *extend(LmSelectorTrie *trie, Prefix *prefix, const char *step)
{
    if (g_str_equal(step, " ") || g_str_equal(step, ">")) {
        Prefix **below = *step == '>' ? &prefix->child : &prefix->descendant;
        if (!*below)
            *below = new_prefix(trie);
        return *below;
    }
    if (!g_hash_table_contains(trie->keys, step))
        g_hash_table_add(trie->keys, (gpointer)step);
    gpointer key = g_hash_table_lookup(trie->keys, step);
    if (!prefix->next)
        prefix->next = g_hash_table_new(NULL, NULL);
    Prefix *next = g_hash_table_lookup(prefix->next, key);
    if (!next) {
        next = new_prefix(trie);
        g_hash_table_insert(prefix->next, key, next);
    }
    return next;
}

void lm_selector_trie_add(LmSelectorTrie *trie, const char *const *steps, guint n_steps, gpointer rule)
{
    Prefix *prefix = trie->prefixes->pdata[0];
    for (guint i = 0; i < n_steps; i++)
        prefix = extend(trie, prefix, steps[i]);
    if (!prefix->rules)
        prefix->rules = g_ptr_array_new();
    g_ptr_array_add(prefix->rules, rule);
}

typedef struct {
    gconstpointer const *keys;
    guint n_keys;
    GPtrArray *matched; /* prefixes that are still to be looked at */
} Matcher;

static void continue_prefix(const Matcher *matcher, const Prefix *prefix)
{
    for (guint i = 0; prefix->next && i < matcher->n_keys; i++) {
        Prefix *next = g_hash_table_lookup(prefix->next, matcher->keys[i]);
        if (next)
            g_ptr_array_add(matcher->matched, next);
    }
}

static void continue_prefixes(const Matcher *matcher, const LmTuple *tuple)
{
    for (guint i = 1; i < tuple->length; i++)
        continue_prefix(matcher, tuple->items[i]);
}

static bool chain_contains(const LmTuple *chain, const Prefix *prefix)
{
    for (const LmTuple *link = chain; link; link = link->items[0])
        if (lm_tuple_contains(link, 1, prefix))
            return true;
    return false;
}

static const LmTuple *intern_set(LmTuples *tuples, GPtrArray *items, const LmTuple *chain)
{
    items->pdata[0] = (gpointer)chain;
    lm_pointers_sort(items, 1);
    return lm_tuples_intern_array(tuples, items);
}

const LmTuple *lm_selector_trie_match(const LmSelectorTrie *trie, LmTuples *tuples, const LmTuple *outer,
                                      gconstpointer const *keys, guint n_keys, GPtrArray *rules)
{
    g_autoptr(GPtrArray) matched = g_ptr_array_new();
    Matcher matcher = {keys, n_keys, matched};
    const LmTuple *chain = outer ? outer->items[0] : NULL;
    continue_prefix(&matcher, trie->prefixes->pdata[0]);
    for (const LmTuple *link = chain; link; link = link->items[0])
        continue_prefixes(&matcher, link);
    if (outer)
        continue_prefixes(&matcher, outer);

    g_autoptr(GPtrArray) for_children = g_ptr_array_new();
    g_autoptr(GPtrArray) for_descendants = g_ptr_array_new();
    g_ptr_array_set_size(for_children, 1);
    g_ptr_array_set_size(for_descendants, 1);
    while (matched->len > 0) {
        const Prefix *prefix = g_ptr_array_steal_index(matched, matched->len - 1);
        if (prefix->rules)
            g_ptr_array_extend(rules, prefix->rules, NULL, NULL);
        if (prefix->child)
            g_ptr_array_add(for_children, prefix->child);
        if (prefix->descendant && !chain_contains(chain, prefix->descendant))
            g_ptr_array_add(for_descendants, prefix->descendant);
        continue_prefix(&matcher, prefix);
    }
    if (for_descendants->len > 1)
        chain = intern_set(tuples, for_descendants, chain);
    return intern_set(tuples, for_children, chain);
}
