/* The result of one layout. Immutable once it is filled, and shared by all the steps that have it. */
#pragma once

#include "state/lm-edge-index.h"

#include <cairo.h>

/* How far an element's children are scrolled, in pixels. Positive values move them left and up. */
typedef struct {
    float x, y;
} LmScroll;

/* An element that has a rect. Its links are indices into the geometry's boxes. */
typedef struct {
    LmIndex element;
    LmIndex end; /* one past its last descendant */
    LmIndex last_child, previous;
    LmIndex run; /* the run of siblings that ends with it, or none */
    LmIndex
        transform : 31; /* in the geometry's transforms, or none if its layout rect is its place on screen */
    bool clips : 1;
    LmRect reach; /* the bounds of the element and of the descendants that it does not clip */
    const char *text;
} LmBox;

/* Many siblings are grouped, so that picking can pass over a whole run of them at once. */
typedef struct {
    LmRect reach;
    LmIndex previous; /* the sibling before its first */
} LmSiblingRun;

typedef struct {
    LmIndex n_boxes;
    LmBox *boxes;         /* in paint order */
    LmRect *rects;        /* the bounds of each on screen */
    LmRect *layout_rects; /* before scale, rotation and scrolling; the same array where there is none */
    GArray *transforms;   /* cairo_matrix_t, each from layout rects to the screen */
    GArray *runs;         /* those of one parent lie together, first sibling first */
    LmIndex *places;      /* an open hash table of the boxes, by element */
    guint place_bits;
    LmEdgeIndex edges; /* of `rects` */
} LmGeometry;

/* Takes `layout_rects`. The caller fills in the boxes. */
LmGeometry *lm_geometry_new(LmIndex n_boxes, LmRect *layout_rects);
void lm_geometry_free(LmGeometry *geometry);
/* In bytes. */
gsize lm_geometry_size(const LmGeometry *geometry);

/* Gives a box, whose layout rect is in `rects`, its place on screen. Call it for parents first. */
void lm_geometry_set_transform(LmGeometry *geometry, LmIndex box, LmIndex transform);
/* Links the boxes for picking and lookup, once each has its element, end, text, clips and transform. */
void lm_geometry_finish(LmGeometry *geometry);

/* The element's box; LM_NONE where it is collapsed, covered or detached. `geometry` may be NULL. */
LmIndex lm_geometry_find(const LmGeometry *geometry, LmIndex element);
/* Its bounds on screen, and its layout rect. Each is NULL where it has no box. */
const LmRect *lm_geometry_rect(const LmGeometry *geometry, LmIndex element);
const LmRect *lm_geometry_layout_rect(const LmGeometry *geometry, LmIndex element);

/* From the box's layout rect to the screen. */
const cairo_matrix_t *lm_geometry_matrix(const LmGeometry *geometry, LmIndex box);
/* Turns a point on screen into the space of the box's layout rect. False if the box is scaled to nothing. */
bool lm_geometry_to_layout(const LmGeometry *geometry, LmIndex box, float *x, float *y);
/* Whether the point on screen is inside the box itself, which may be rotated within its bounds. */
bool lm_geometry_contains(const LmGeometry *geometry, LmIndex box, float x, float y);

static inline bool lm_rect_contains(const LmRect *rect, float x, float y)
{
    return x >= rect->x && x < rect->x + rect->width && y >= rect->y && y < rect->y + rect->height;
}

/* The centre of an element's bounds is the centre of the element, however it is transformed. */
static inline void lm_rect_centre(const LmRect *rect, float *x, float *y)
{
    *x = rect->x + rect->width / 2;
    *y = rect->y + rect->height / 2;
}
