/* Arranges a map from the top down, in rows of boxes with the labels between them. */
#pragma once

#include "check/lm-map.h"

typedef struct {
    float x, y;
} LmMapPoint;

/* One line for the arrows between two boxes. */
typedef struct {
    LmIndex upper, lower; /* boxes */
    LmIndex down, up;     /* arrows; one may be LM_NONE */
    LmRect label;
    GArray *points; /* LmMapPoint, downward; the line is vertical at each */
} LmMapLink;

typedef struct {
    guint n_boxes; /* how many are drawn: those nearest the start, up to a limit */
    LmRect *boxes;
    GArray *links; /* LmMapLink */
    float width, height;
} LmMapLayout;

/* The caller then gives each box and label its width and height. */
LmMapLayout *lm_map_layout_new(const LmMap *map);
void lm_map_layout_free(LmMapLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmMapLayout, lm_map_layout_free)

void lm_map_layout_arrange(LmMapLayout *layout);

static inline LmMapLink *lm_map_layout_link(const LmMapLayout *layout, guint link)
{
    return &g_array_index(layout->links, LmMapLink, link);
}
