/* Lists in the state's heap. A list that outgrows its cells moves, and they are never used again. */
#include "state/lm-journal.h"

enum {
    FIRST_CAPACITY = 2,
    LONG_LIST = 32
};

static void put_field(LmWorld *world, const gint32 *field, gint32 value)
{
    if (*field != value)
        lm_journal_change(world, lm_cell_of(world, field) >> LM_CELL_BITS, field, value);
}

static void put_heap(LmWorld *world, gint32 place, gint32 value)
{
    lm_put(world, LM_REGION_HEAP, &g_array_index(world->cells[LM_REGION_HEAP], gint32, place), value);
}

static void enlarge(LmWorld *world, const LmList *list)
{
    gint32 capacity = MAX(FIRST_CAPACITY, 2 * list->capacity);
    gint32 offset = lm_global(world)->heap_used;
    gint32 missing = offset + capacity - (gint32)world->cells[LM_REGION_HEAP]->len;

    if (missing > 0)
        lm_journal_grow(world, LM_REGION_HEAP, NULL, missing * sizeof(gint32));
    LM_PUT_GLOBAL(world, heap_used, offset + capacity);
    for (gint32 i = 0; i < list->length; i++)
        put_heap(world, offset + i, lm_list_get(world, list, i));
    put_field(world, &list->offset, offset);
    put_field(world, &list->capacity, capacity);
}

LmIndex lm_list_find(const LmWorld *world, const LmList *list, gint32 value)
{
    /* Lists are mostly emptied from one end or the other. */
    for (gint32 low = 0, high = list->length - 1; low <= high; low++, high--) {
        if (lm_list_get(world, list, low) == value)
            return low;
        if (lm_list_get(world, list, high) == value)
            return high;
    }
    return LM_NONE;
}

GArray *lm_list_copy(const LmWorld *world, const LmList *list)
{
    GArray *copy = g_array_sized_new(FALSE, FALSE, sizeof(gint32), list->length);

    if (list->length > 0)
        g_array_append_vals(copy, &g_array_index(world->cells[LM_REGION_HEAP], gint32, list->offset),
                            list->length);
    return copy;
}

void lm_list_put(LmWorld *world, const LmList *list, gint32 index, gint32 value)
{
    put_heap(world, list->offset + index, value);
}

void lm_list_append(LmWorld *world, const LmList *list, gint32 value)
{
    if (list->length == list->capacity)
        enlarge(world, list);
    lm_list_put(world, list, list->length, value);
    put_field(world, &list->length, list->length + 1);
}

void lm_list_truncate(LmWorld *world, const LmList *list, gint32 length)
{
    put_field(world, &list->length, length);
}

void lm_list_assign(LmWorld *world, const LmList *list, const GArray *values)
{
    gint32 length = (gint32)values->len;

    while (list->capacity < length)
        enlarge(world, list);
    for (gint32 i = 0; i < length; i++)
        lm_list_put(world, list, i, g_array_index(values, gint32, i));
    put_field(world, &list->length, length);
}

/* Advancing the offset wastes a cell for good, so only long lists do it: a short one may fill and empty for
 * ever. */
static void close_gap_from_front(LmWorld *world, const LmList *list, LmIndex place)
{
    for (gint32 i = place; i > 0; i--)
        lm_list_put(world, list, i, lm_list_get(world, list, i - 1));
    put_field(world, &list->offset, list->offset + 1);
    put_field(world, &list->capacity, list->capacity - 1);
}

void lm_list_remove(LmWorld *world, const LmList *list, gint32 value)
{
    LmIndex place = lm_list_find(world, list, value);

    if (place == LM_NONE)
        return;
    if (list->length >= LONG_LIST && place < list->length / 2) {
        close_gap_from_front(world, list, place);
    } else {
        for (gint32 i = place; i + 1 < list->length; i++)
            lm_list_put(world, list, i, lm_list_get(world, list, i + 1));
    }
    lm_list_truncate(world, list, list->length - 1);
}

void lm_list_swap_remove(LmWorld *world, const LmList *list, gint32 value)
{
    LmIndex place = lm_list_find(world, list, value);

    if (place == LM_NONE)
        return;
    lm_list_put(world, list, place, lm_list_get(world, list, list->length - 1));
    lm_list_truncate(world, list, list->length - 1);
}
