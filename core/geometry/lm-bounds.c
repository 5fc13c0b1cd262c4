#include "geometry/lm-bounds.h"

#include "state/lm-tree.h"

bool lm_element_contains(const LmWorld *world, LmIndex element, float x, float y)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    LmIndex box = lm_geometry_find(geometry, element);

    return box != LM_NONE && lm_geometry_contains(geometry, box, x, y);
}

bool lm_element_centre(const LmWorld *world, LmIndex element, float *x, float *y)
{
    const LmRect *bounds = lm_world_rect(world, element);

    if (bounds)
        lm_rect_centre(bounds, x, y);
    return bounds != NULL;
}

bool lm_element_to_local(const LmWorld *world, LmIndex element, float *x, float *y)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    LmIndex box = lm_geometry_find(geometry, element);

    if (box == LM_NONE || !lm_geometry_to_layout(geometry, box, x, y))
        return false;
    *x -= geometry->layout_rects[box].x;
    *y -= geometry->layout_rects[box].y;
    return true;
}

const LmRect *lm_element_layout_rect(const LmWorld *world, LmIndex element)
{
    return lm_geometry_layout_rect(lm_world_geometry(world), element);
}

LmRect lm_rect_intersect(LmRect a, LmRect b)
{
    float x = MAX(a.x, b.x);
    float y = MAX(a.y, b.y);

    return (LmRect){x, y, MIN(a.x + a.width, b.x + b.width) - x, MIN(a.y + a.height, b.y + b.height) - y};
}

LmRect lm_element_unclipped_bounds(const LmWorld *world, LmIndex element)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    const LmRect *bounds = lm_geometry_rect(geometry, element);

    if (!bounds)
        return (LmRect){0};

    LmRect area = *bounds;
    LM_FOR_ANCESTRY (world, each, element) {
        LmIndex box = lm_geometry_find(geometry, each);

        if (box != LM_NONE && (each == LM_ROOT || geometry->boxes[box].clips))
            area = lm_rect_intersect(area, geometry->rects[box]);
    }
    return (LmRect){area.x, area.y, MAX(area.width, 0), MAX(area.height, 0)};
}

LmScroll lm_element_scroll_range(const LmWorld *world, LmIndex element)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    LmIndex box = lm_geometry_find(geometry, element);
    LmScroll range = {0, 0};

    if (box == LM_NONE)
        return range;

    LmRect own = geometry->layout_rects[box];
    for (LmIndex child = box + 1; child < geometry->boxes[box].end; child = geometry->boxes[child].end) {
        LmRect rect = geometry->layout_rects[child];

        range.x = MAX(range.x, rect.x + rect.width - own.x - own.width);
        range.y = MAX(range.y, rect.y + rect.height - own.y - own.height);
    }
    return range;
}
