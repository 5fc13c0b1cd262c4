#include "state/lm-edge-index.h"

#include <math.h>

static void extend(LmEdgeBounds *bounds, const LmEdgeBounds *other)
{
    bounds->least.left = MIN(bounds->least.left, other->least.left);
    bounds->least.top = MIN(bounds->least.top, other->least.top);
    bounds->least.right = MIN(bounds->least.right, other->least.right);
    bounds->least.bottom = MIN(bounds->least.bottom, other->least.bottom);
    bounds->greatest.left = MAX(bounds->greatest.left, other->greatest.left);
    bounds->greatest.top = MAX(bounds->greatest.top, other->greatest.top);
    bounds->greatest.right = MAX(bounds->greatest.right, other->greatest.right);
    bounds->greatest.bottom = MAX(bounds->greatest.bottom, other->greatest.bottom);
}

LmEdgeIndex lm_edge_index_build(const LmRect *rects, LmIndex n_rects)
{
    static const LmEdgeBounds empty = {{INFINITY, INFINITY, INFINITY, INFINITY},
                                       {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    LmEdgeIndex index = {.n_leaves = 1};

    while (index.n_leaves * LM_BOXES_PER_LEAF < n_rects)
        index.n_leaves *= 2;
    index.nodes = g_new(LmEdgeBounds, 2 * (gsize)index.n_leaves);
    for (LmIndex node = 0; node < 2 * index.n_leaves; node++)
        index.nodes[node] = empty;
    for (LmIndex i = 0; i < n_rects; i++) {
        const LmRect *rect = &rects[i];
        LmEdgeBounds own = {.least = {rect->x, rect->y, rect->x + rect->width, rect->y + rect->height}};

        own.greatest = own.least;
        extend(&index.nodes[index.n_leaves + i / LM_BOXES_PER_LEAF], &own);
    }
    for (LmIndex node = 2 * index.n_leaves - 1; node > 1; node--)
        extend(&index.nodes[node / 2], &index.nodes[node]);
    return index;
}
