/* The result of one layout. Immutable once it is filled, and shared by all the steps that have it. */
#pragma once

#include "base/lm-base.h"

/* An element that has a rect. Its links are places in the geometry's boxes. */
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
} LmGeometry;

LmGeometry *lm_geometry_new(LmIndex n_boxes);
void lm_geometry_free(LmGeometry *geometry);
/* In bytes. */
gsize lm_geometry_size(const LmGeometry *geometry);

/* Call it for each box from last to first, once the rects are there. `box` gives element, end and text. */
void lm_geometry_set_box(LmGeometry *geometry, LmIndex index, LmBox box, bool clips);

/* The element's box; LM_NONE where it is collapsed, covered or detached. `geometry` may be NULL. */
LmIndex lm_geometry_find(const LmGeometry *geometry, LmIndex element);
const LmRect *lm_geometry_rect(const LmGeometry *geometry, LmIndex element);
