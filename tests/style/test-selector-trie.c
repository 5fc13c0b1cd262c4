/* The trie against a matcher that simply backtracks, on random selectors and trees. */
#include "style/lm-selector-trie.h"

enum {
    N_SELECTORS = 200,
    MAX_STEPS = 9,
    MAX_DEPTH = 7,
    N_KEYS = 3,
};

typedef struct {
    const char *steps[MAX_STEPS];
    int n_steps;
} Selector;

typedef struct {
    GRand *random;
    LmSelectorTrie *trie;
    LmTuples *tuples;
    Selector selectors[N_SELECTORS];
    const char *path[MAX_DEPTH][N_KEYS + 1];
    guint n_matched;
} Trial;

static const char *random_key(Trial *trial)
{
    static const char *const keys[] = {".a", ".b", ".c", "Box"};
    return keys[g_rand_int_range(trial->random, 0, G_N_ELEMENTS(keys))];
}

static bool backtrack(const Trial *trial, const Selector *selector, int step, int depth)
{
    if (step < 0 || depth < 0)
        return step < 0;
    const char *text = selector->steps[step];
    if (*text == '>')
        return backtrack(trial, selector, step - 1, depth - 1);
    if (*text == ' ')
        return backtrack(trial, selector, step - 1, depth - 1) || backtrack(trial, selector, step, depth - 1);
    return g_strv_contains(trial->path[depth], text) && backtrack(trial, selector, step - 1, depth);
}

static void visit(Trial *trial, int depth, const LmTuple *outer)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (int i = 0; i < N_KEYS; i++) {
        trial->path[depth][i] = random_key(trial);
        g_ptr_array_add(keys, (gpointer)lm_selector_trie_find_key(trial->trie, trial->path[depth][i]));
    }
    lm_pointers_sort(keys, 0);
    g_autoptr(GPtrArray) matches = g_ptr_array_new();
    const LmTuple *inner = lm_selector_trie_match(trial->trie, trial->tuples, outer,
                                                  (gconstpointer const *)keys->pdata, keys->len, matches);

    int times[N_SELECTORS] = {0};
    for (guint i = 0; i < matches->len; i++)
        times[(Selector *)matches->pdata[i] - trial->selectors]++;
    for (int i = 0; i < N_SELECTORS; i++)
        g_assert_cmpint(times[i], ==,
                        backtrack(trial, &trial->selectors[i], trial->selectors[i].n_steps - 1, depth));
    trial->n_matched += matches->len;

    for (int child = 0; child < 2 && depth + 1 < MAX_DEPTH; child++)
        visit(trial, depth + 1, inner);
}

static void test_agrees_with_backtracking(void)
{
    Trial trial = {g_rand_new_with_seed(4), lm_selector_trie_new(), lm_tuples_new(NULL)};
    for (int i = 0; i < N_SELECTORS; i++) {
        Selector *selector = &trial.selectors[i];
        selector->steps[selector->n_steps++] = random_key(&trial);
        while (selector->n_steps + 2 <= MAX_STEPS && g_rand_int_range(trial.random, 0, 5) > 0) {
            int joint = g_rand_int_range(trial.random, 0, 3);
            if (joint > 0)
                selector->steps[selector->n_steps++] = joint == 1 ? " " : ">";
            selector->steps[selector->n_steps++] = random_key(&trial);
        }
        lm_selector_trie_add(trial.trie, selector->steps, selector->n_steps, selector);
    }
    for (int tree = 0; tree < 4; tree++)
        visit(&trial, 0, NULL);
    g_assert_cmpuint(trial.n_matched, >, 0);
    lm_selector_trie_free(trial.trie);
    lm_tuples_free(trial.tuples);
    g_rand_free(trial.random);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/selector-trie/agrees-with-backtracking", test_agrees_with_backtracking);
    return g_test_run();
}
