#include "state/lm-history-search.h"

/* No step after `found` and before `end` matches. */
typedef struct {
    LmIndex found, end;
} Gap;

/* An answer often looks at one old step as well as at the present, so each has a gap of its own. */
typedef struct {
    LmStepSearch search;
    Gap newest, older;
} Memo;

static guint hash_search(gconstpointer data)
{
    const LmStepSearch *search = data;

    return (((guint)search->a * 8191 + (guint)search->b) * 8191 + (guint)search->c) * 31 +
           (guint)(guintptr)search->matches;
}

static gboolean searches_equal(gconstpointer first, gconstpointer second)
{
    const LmStepSearch *one = first;
    const LmStepSearch *other = second;

    return one->matches == other->matches && one->a == other->a && one->b == other->b && one->c == other->c;
}

GHashTable *lm_history_searches_new(void)
{
    return g_hash_table_new_full(hash_search, searches_equal, g_free, NULL);
}

static Memo *find_memo(const LmWorld *world, const LmStepSearch *search)
{
    Memo *memo = g_hash_table_lookup(world->history.searches, search);

    if (!memo) {
        memo = g_new(Memo, 1);
        *memo = (Memo){*search, {LM_NONE, 0}, {LM_NONE, 0}};
        g_hash_table_add(world->history.searches, memo);
    }
    return memo;
}

static LmIndex skip_gap(Gap gap, LmIndex step)
{
    return step > gap.found && step < gap.end ? gap.found : step;
}

LmIndex lm_history_search(const LmWorld *world, LmStepSearch search, LmIndex step)
{
    Memo *memo = find_memo(world, &search);
    /* The gap ends before the first step read, as the newest step can still gain changes. */
    Gap gap = {step, step};

    for (;; gap.found--) {
        gap.found = skip_gap(memo->older, skip_gap(memo->newest, gap.found));
        if (gap.found < world->history.first || search.matches(world, gap.found, &search))
            break;
    }
    if (gap.found < world->history.first)
        gap.found = LM_NONE;
    if (gap.end >= memo->newest.end)
        memo->newest = gap;
    else if (gap.found != memo->newest.found)
        memo->older = gap;
    return gap.found;
}
