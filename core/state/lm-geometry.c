#include "state/lm-geometry.h"

#include <math.h>

enum {
    SHORTEST_RUN = 8
};

LmGeometry *lm_geometry_new(LmIndex n_boxes)
{
    LmGeometry *geometry = g_new(LmGeometry, 1);

    geometry->n_boxes = n_boxes;
    geometry->boxes = g_new(LmBox, n_boxes);
    geometry->rects = g_new(LmRect, n_boxes);
    geometry->runs = g_array_new(FALSE, FALSE, sizeof(LmSiblingRun));
    geometry->place_bits = g_bit_storage(n_boxes) + 1;
    geometry->places = g_new0(LmIndex, (gsize)1 << geometry->place_bits);
    return geometry;
}

void lm_geometry_free(LmGeometry *geometry)
{
    g_free(geometry->boxes);
    g_free(geometry->rects);
    g_array_unref(geometry->runs);
    g_free(geometry->places);
    g_free(geometry);
}

gsize lm_geometry_size(const LmGeometry *geometry)
{
    return sizeof *geometry + geometry->n_boxes * (sizeof(LmBox) + sizeof(LmRect)) +
           geometry->runs->len * sizeof(LmSiblingRun) + (sizeof(LmIndex) << geometry->place_bits);
}

/* It holds the box's index plus one, or 0 if the element has none. */
static LmIndex *find_place(const LmGeometry *geometry, LmIndex element)
{
    guint32 slot = (guint32)element * 2654435761U >> (32 - geometry->place_bits);

    while (geometry->places[slot] && geometry->boxes[geometry->places[slot] - 1].element != element)
        slot = (slot + 1) & ((1U << geometry->place_bits) - 1);
    return &geometry->places[slot];
}

LmIndex lm_geometry_find(const LmGeometry *geometry, LmIndex element)
{
    return geometry ? *find_place(geometry, element) - 1 : LM_NONE;
}

const LmRect *lm_geometry_rect(const LmGeometry *geometry, LmIndex element)
{
    LmIndex box = lm_geometry_find(geometry, element);
    return box == LM_NONE ? NULL : &geometry->rects[box];
}

static LmRect unite(LmRect a, LmRect b)
{
    float x = MIN(a.x, b.x);
    float y = MIN(a.y, b.y);

    return (LmRect){x, y, MAX(a.x + a.width, b.x + b.width) - x, MAX(a.y + a.height, b.y + b.height) - y};
}

/* Runs as long as the square root of the count leave the fewest rects to try. */
static void group_children(LmGeometry *geometry, LmIndex last_child, gint32 n_children)
{
    gint32 length = (gint32)sqrt(n_children);

    for (LmIndex last = last_child; length >= SHORTEST_RUN && last != LM_NONE;) {
        LmSiblingRun run = {geometry->boxes[last].reach, last};

        for (gint32 i = 0; i < length && run.previous != LM_NONE; i++) {
            run.reach = unite(run.reach, geometry->boxes[run.previous].reach);
            run.previous = geometry->boxes[run.previous].previous;
        }
        geometry->boxes[last].run = (LmIndex)geometry->runs->len;
        g_array_append_val(geometry->runs, run);
        last = run.previous;
    }
}

void lm_geometry_set_box(LmGeometry *geometry, LmIndex index, LmBox box, bool clips)
{
    gint32 n_children = 0;

    box.last_child = box.previous = box.run = LM_NONE;
    box.reach = geometry->rects[index];
    for (LmIndex child = index + 1; child < box.end; child = geometry->boxes[child].end, n_children++) {
        geometry->boxes[child].previous = box.last_child;
        box.last_child = child;
        if (!clips)
            box.reach = unite(box.reach, geometry->boxes[child].reach);
    }
    group_children(geometry, box.last_child, n_children);
    geometry->boxes[index] = box;
    *find_place(geometry, box.element) = index + 1;
}
