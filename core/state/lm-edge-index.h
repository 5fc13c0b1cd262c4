/* A tree of bounds over a layout's boxes, so that navigation need not look at every box. */
#pragma once

#include "base/lm-base.h"

enum {
    LM_BOXES_PER_LEAF = 8
};

/* The least and the greatest value of each edge, over a range of boxes. */
typedef struct {
    struct {
        float left, top, right, bottom;
    } least, greatest;
} LmEdgeBounds;

/* Node 1 holds every box, and the halves of node N are 2N and 2N + 1. The leaves start at node `n_leaves`,
 * and each holds LM_BOXES_PER_LEAF boxes in paint order. */
typedef struct {
    LmEdgeBounds *nodes;
    LmIndex n_leaves;
} LmEdgeIndex;

/* Free its `nodes` with g_free(). */
LmEdgeIndex lm_edge_index_build(const LmRect *rects, LmIndex n_rects);
