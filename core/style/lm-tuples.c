#include "style/lm-tuples.h"

#include "base/lm-arena.h"

#include <stdlib.h>
#include <string.h>

struct LmTuples {
    const LmTuples *base;
    GHashTable *set;
    LmArena *arena;
};

static guint hash_tuple(gconstpointer key)
{
    const LmTuple *tuple = key;
    guint64 hash = tuple->length;
    for (guint i = 0; i < tuple->length; i++)
        hash = (hash ^ (hash >> 29) ^ (guintptr)tuple->items[i]) * 0x9e3779b97f4a7c15;
    return (guint)(hash >> 32);
}

static gboolean tuples_equal(gconstpointer first, gconstpointer second)
{
    const LmTuple *a = first;
    const LmTuple *b = second;
    return a->length == b->length &&
           (a->length == 0 || memcmp(a->items, b->items, a->length * sizeof(gpointer)) == 0);
}

LmTuples *lm_tuples_new(const LmTuples *base)
{
    LmTuples *tuples = g_new(LmTuples, 1);
    *tuples = (LmTuples){base, g_hash_table_new(hash_tuple, tuples_equal), lm_arena_new()};
    return tuples;
}

void lm_tuples_free(LmTuples *tuples)
{
    g_hash_table_unref(tuples->set);
    lm_arena_free(tuples->arena);
    g_free(tuples);
}

LmTuple *lm_tuples_intern(LmTuples *tuples, gconstpointer const *items, guint length)
{
    LmTuple wanted = {NULL, length, items};
    LmTuple *found = tuples->base ? g_hash_table_lookup(tuples->base->set, &wanted) : NULL;
    if (!found)
        found = g_hash_table_lookup(tuples->set, &wanted);
    if (!found) {
        wanted.items = length ? lm_arena_copy(tuples->arena, items, length * sizeof(gpointer)) : NULL;
        found = lm_arena_copy(tuples->arena, &wanted, sizeof wanted);
        g_hash_table_add(tuples->set, found);
    }
    return found;
}

static int compare_addresses(const void *first, const void *second)
{
    guintptr a = (guintptr)(*(gconstpointer const *)first);
    guintptr b = (guintptr)(*(gconstpointer const *)second);
    return (a > b) - (a < b);
}

void lm_pointers_sort(GPtrArray *items, guint first)
{
    if (items->len <= first)
        return;
    qsort(items->pdata + first, items->len - first, sizeof(gpointer), compare_addresses);
    guint last = first;
    for (guint i = first + 1; i < items->len; i++)
        if (items->pdata[i] != items->pdata[last])
            items->pdata[++last] = items->pdata[i];
    g_ptr_array_set_size(items, (gint)last + 1);
}

bool lm_tuple_contains(const LmTuple *tuple, guint first, gconstpointer item)
{
    return bsearch(&item, tuple->items + first, tuple->length - first, sizeof(gpointer), compare_addresses) !=
           NULL;
}
