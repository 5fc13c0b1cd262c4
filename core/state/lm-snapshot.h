/* The result of one layout. Immutable once it is filled, and shared by all the steps that have it. */
#pragma once

#include "base/lm-base.h"

/* An element that has a rect. Its links are places in the snapshot's boxes. */
typedef struct {
    LmIndex element;
    LmIndex end; /* one past its last descendant */
    LmIndex last_child, previous;
    LmIndex run;  /* the run of siblings that ends with it, or none */
    LmRect reach; /* around it and all that it does not clip */
    const char *text;
} LmBox;

/* Many siblings are grouped, so that picking can pass over a whole run of them at once. */
typedef struct {
    LmRect reach;
    LmIndex previous; /* the sibling before its first */
} LmSiblingRun;

typedef struct {
    LmIndex n_boxes;
    LmBox *boxes; /* in paint order */
    LmRect *rects;
    GArray *runs;    /* those of one parent lie together, last sibling first */
    LmIndex *places; /* an open hash table of the boxes, by element */
    guint place_bits;
} LmSnapshot;

LmSnapshot *lm_snapshot_new(LmIndex n_boxes);
void lm_snapshot_free(LmSnapshot *snapshot);
/* In bytes. */
gsize lm_snapshot_size(const LmSnapshot *snapshot);

/* Call it for each box from last to first, once the rects are there. `box` gives element, end and text. */
void lm_snapshot_set_box(LmSnapshot *snapshot, LmIndex index, LmBox box, bool clips);

/* The element's box; LM_NONE where it is collapsed, covered or detached. `snapshot` may be NULL. */
LmIndex lm_snapshot_find(const LmSnapshot *snapshot, LmIndex element);
const LmRect *lm_snapshot_rect(const LmSnapshot *snapshot, LmIndex element);
