#include "state/lm-snapshot.h"

#include <math.h>

enum {
    SHORTEST_RUN = 8
};

LmSnapshot *lm_snapshot_new(LmIndex n_boxes)
{
    LmSnapshot *snapshot = g_new(LmSnapshot, 1);

    snapshot->n_boxes = n_boxes;
    snapshot->boxes = g_new(LmBox, n_boxes);
    snapshot->rects = g_new(LmRect, n_boxes);
    snapshot->runs = g_array_new(FALSE, FALSE, sizeof(LmSiblingRun));
    snapshot->place_bits = g_bit_storage(n_boxes) + 1;
    snapshot->places = g_new0(LmIndex, (gsize)1 << snapshot->place_bits);
    return snapshot;
}

void lm_snapshot_free(LmSnapshot *snapshot)
{
    g_free(snapshot->boxes);
    g_free(snapshot->rects);
    g_array_unref(snapshot->runs);
    g_free(snapshot->places);
    g_free(snapshot);
}

gsize lm_snapshot_size(const LmSnapshot *snapshot)
{
    return sizeof *snapshot + snapshot->n_boxes * (sizeof(LmBox) + sizeof(LmRect)) +
           snapshot->runs->len * sizeof(LmSiblingRun) + (sizeof(LmIndex) << snapshot->place_bits);
}

/* It holds the box's index plus one, or 0 if the element has none. */
static LmIndex *find_place(const LmSnapshot *snapshot, LmIndex element)
{
    guint32 slot = (guint32)element * 2654435761U >> (32 - snapshot->place_bits);

    while (snapshot->places[slot] && snapshot->boxes[snapshot->places[slot] - 1].element != element)
        slot = (slot + 1) & ((1U << snapshot->place_bits) - 1);
    return &snapshot->places[slot];
}

LmIndex lm_snapshot_find(const LmSnapshot *snapshot, LmIndex element)
{
    return snapshot ? *find_place(snapshot, element) - 1 : LM_NONE;
}

const LmRect *lm_snapshot_rect(const LmSnapshot *snapshot, LmIndex element)
{
    LmIndex box = lm_snapshot_find(snapshot, element);
    return box == LM_NONE ? NULL : &snapshot->rects[box];
}

static LmRect unite(LmRect a, LmRect b)
{
    float x = MIN(a.x, b.x);
    float y = MIN(a.y, b.y);

    return (LmRect){x, y, MAX(a.x + a.width, b.x + b.width) - x, MAX(a.y + a.height, b.y + b.height) - y};
}

/* Runs as long as the square root of the count leave the fewest rects to try. */
static void group_children(LmSnapshot *snapshot, LmIndex last_child, gint32 n_children)
{
    gint32 length = (gint32)sqrt(n_children);

    for (LmIndex last = last_child; length >= SHORTEST_RUN && last != LM_NONE;) {
        LmSiblingRun run = {snapshot->boxes[last].reach, last};

        for (gint32 i = 0; i < length && run.previous != LM_NONE; i++) {
            run.reach = unite(run.reach, snapshot->boxes[run.previous].reach);
            run.previous = snapshot->boxes[run.previous].previous;
        }
        snapshot->boxes[last].run = (LmIndex)snapshot->runs->len;
        g_array_append_val(snapshot->runs, run);
        last = run.previous;
    }
}

void lm_snapshot_set_box(LmSnapshot *snapshot, LmIndex index, LmBox box, bool clips)
{
    gint32 n_children = 0;

    box.last_child = box.previous = box.run = LM_NONE;
    box.reach = snapshot->rects[index];
    for (LmIndex child = index + 1; child < box.end; child = snapshot->boxes[child].end, n_children++) {
        snapshot->boxes[child].previous = box.last_child;
        box.last_child = child;
        if (!clips)
            box.reach = unite(box.reach, snapshot->boxes[child].reach);
    }
    group_children(snapshot, box.last_child, n_children);
    snapshot->boxes[index] = box;
    *find_place(snapshot, box.element) = index + 1;
}
