#include "style/lm-selector-trie.h"

typedef struct {
    const char *text;
    guint64 seen; /* by which element last, so that a class given twice counts once */
} Key;

typedef struct Prefix Prefix;
struct Prefix {
    GHashTable *next;   /* Key -> Prefix, on the same element; or NULL */
    Prefix *descendant; /* after " " */
    Prefix *child;      /* after ">" */
    GPtrArray *rules;   /* whose selector ends here; or NULL */
    bool is_open;       /* it is in `for_descendants` */
};

/* The lengths of the two stacks before an element added to them. */
typedef struct {
    guint for_descendants;
    guint for_children;
} Level;

struct LmSelectorTrie {
    GPtrArray *prefixes;
    GHashTable *keys;           /* text -> Key */
    GPtrArray *for_descendants; /* prefixes that any element below may continue; the empty one is first */
    GPtrArray *for_children;    /* those that a child may continue; the current element's are on top */
    GArray *levels;
    guint64 n_entered;
    GPtrArray *own_keys; /* scratch */
    GPtrArray *pending;  /* scratch */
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
    trie->keys = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    trie->for_descendants = g_ptr_array_new();
    trie->for_children = g_ptr_array_new();
    trie->levels = g_array_new(FALSE, FALSE, sizeof(Level));
    trie->own_keys = g_ptr_array_new();
    trie->pending = g_ptr_array_new();
    g_ptr_array_add(trie->for_descendants, new_prefix(trie));
    return trie;
}

void lm_selector_trie_free(LmSelectorTrie *trie)
{
    g_ptr_array_unref(trie->prefixes);
    g_hash_table_unref(trie->keys);
    g_ptr_array_unref(trie->for_descendants);
    g_ptr_array_unref(trie->for_children);
    g_array_unref(trie->levels);
    g_ptr_array_unref(trie->own_keys);
    g_ptr_array_unref(trie->pending);
    g_free(trie);
}

static Key *intern_key(LmSelectorTrie *trie, const char *text)
{
    Key *key = g_hash_table_lookup(trie->keys, text);
    if (!key) {
        key = g_new0(Key, 1);
        key->text = text;
        g_hash_table_insert(trie->keys, (gpointer)text, key);
    }
    return key;
}

static Prefix *extend(LmSelectorTrie *trie, Prefix *prefix, const char *step)
{
    if (g_str_equal(step, " ") || g_str_equal(step, ">")) {
        Prefix **below = *step == '>' ? &prefix->child : &prefix->descendant;
        if (!*below)
            *below = new_prefix(trie);
        return *below;
    }
    Key *key = intern_key(trie, step);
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

static void find_own_keys(LmSelectorTrie *trie, const char *const *keys, guint n_keys)
{
    trie->n_entered++;
    g_ptr_array_set_size(trie->own_keys, 0);
    for (guint i = 0; i < n_keys; i++) {
        Key *key = g_hash_table_lookup(trie->keys, keys[i]);
        if (key && key->seen != trie->n_entered) {
            key->seen = trie->n_entered;
            g_ptr_array_add(trie->own_keys, key);
        }
    }
}

static void continue_prefix(LmSelectorTrie *trie, const Prefix *prefix)
{
    for (guint i = 0; prefix->next && i < trie->own_keys->len; i++) {
        Prefix *next = g_hash_table_lookup(prefix->next, trie->own_keys->pdata[i]);
        if (next)
            g_ptr_array_add(trie->pending, next);
    }
}

void lm_selector_trie_enter(LmSelectorTrie *trie, const char *const *keys, guint n_keys, GPtrArray *matches)
{
    find_own_keys(trie, keys, n_keys);
    Level level = {trie->for_descendants->len, trie->for_children->len};
    guint depth = trie->levels->len;
    guint from_parent = depth > 0 ? g_array_index(trie->levels, Level, depth - 1).for_children : 0;
    g_array_append_val(trie->levels, level);

    for (guint i = 0; i < level.for_descendants; i++)
        continue_prefix(trie, trie->for_descendants->pdata[i]);
    for (guint i = from_parent; i < level.for_children; i++)
        continue_prefix(trie, trie->for_children->pdata[i]);

    while (trie->pending->len > 0) {
        const Prefix *matched = g_ptr_array_steal_index(trie->pending, trie->pending->len - 1);
        if (matched->rules)
            g_ptr_array_add(matches, matched->rules);
        if (matched->child)
            g_ptr_array_add(trie->for_children, matched->child);
        if (matched->descendant && !matched->descendant->is_open) {
            matched->descendant->is_open = true;
            g_ptr_array_add(trie->for_descendants, matched->descendant);
        }
        continue_prefix(trie, matched);
    }
}

void lm_selector_trie_leave(LmSelectorTrie *trie)
{
    Level level = g_array_index(trie->levels, Level, trie->levels->len - 1);
    g_array_set_size(trie->levels, trie->levels->len - 1);
    for (guint i = level.for_descendants; i < trie->for_descendants->len; i++)
        ((Prefix *)trie->for_descendants->pdata[i])->is_open = false;
    g_ptr_array_set_size(trie->for_descendants, (gint)level.for_descendants);
    g_ptr_array_set_size(trie->for_children, (gint)level.for_children);
}
