/* Interns short lists of pointers, so that equal lists have one address and can carry a remembered result. */
#pragma once

#include "base/lm-base.h"

typedef struct {
    gconstpointer value; /* for the caller: NULL in a new tuple */
    guint length;
    gconstpointer const *items;
} LmTuple;

typedef struct LmTuples LmTuples;

/* The table also finds the tuples of `base`, which may be NULL. It only reads `base`, so tables on several
 * threads can share one, provided that nothing adds to it any more. */
LmTuples *lm_tuples_new(const LmTuples *base);
void lm_tuples_free(LmTuples *tuples);

LmTuple *lm_tuples_intern(LmTuples *tuples, gconstpointer const *items, guint length);

static inline LmTuple *lm_tuples_intern_array(LmTuples *tuples, const GPtrArray *items)
{
    return lm_tuples_intern(tuples, (gconstpointer const *)items->pdata, items->len);
}

/* Sorts the items from `first` on by address, and drops repeats, so that equal sets give equal tuples. */
void lm_pointers_sort(GPtrArray *items, guint first);
/* Searches the items from `first` on, which lm_pointers_sort() has sorted. */
bool lm_tuple_contains(const LmTuple *tuple, guint first, gconstpointer item);
