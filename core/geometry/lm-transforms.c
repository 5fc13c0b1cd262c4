#include "geometry/lm-transforms.h"

#include <math.h>

static LmIndex add_transform(LmGeometry *geometry, const cairo_matrix_t *matrix)
{
    return (LmIndex)g_array_append_vals(geometry->transforms, matrix, 1)->len - 1;
}

static cairo_matrix_t matrix_at(const LmGeometry *geometry, LmIndex transform)
{
    return transform == LM_NONE ? (cairo_matrix_t){.xx = 1, .yy = 1}
                                : g_array_index(geometry->transforms, cairo_matrix_t, transform);
}

/* Quarter turns are exact, so that an edge stays on its pixel. */
static void rotate(cairo_matrix_t *matrix, float degrees)
{
    double radians = fmod(degrees, 360) * G_PI / 180;
    bool is_quarter = fmod(degrees, 90) == 0;
    double sine = is_quarter ? round(sin(radians)) : sin(radians);
    double cosine = is_quarter ? round(cos(radians)) : cos(radians);

    cairo_matrix_multiply(matrix, &(cairo_matrix_t){cosine, sine, -sine, cosine}, matrix);
}

/* The element is scaled and then rotated, both about its origin. Its layout rect already has `translate`. */
static LmIndex own_transform(LmGeometry *geometry, LmIndex box, const LmStyle *style, LmIndex outer)
{
    if (style->scale[LM_AXIS_X] == 1 && style->scale[LM_AXIS_Y] == 1 && style->rotate == 0)
        return outer;

    LmRect rect = geometry->layout_rects[box];
    double x = rect.x + lm_length_in_pixels(style->origin[LM_AXIS_X], rect.width);
    double y = rect.y + lm_length_in_pixels(style->origin[LM_AXIS_Y], rect.height);
    cairo_matrix_t matrix = matrix_at(geometry, outer);

    cairo_matrix_translate(&matrix, x, y);
    rotate(&matrix, style->rotate);
    cairo_matrix_scale(&matrix, style->scale[LM_AXIS_X], style->scale[LM_AXIS_Y]);
    cairo_matrix_translate(&matrix, -x, -y);
    return add_transform(geometry, &matrix);
}

static LmIndex transform_for_children(LmGeometry *geometry, LmIndex box, LmScroll scroll)
{
    LmIndex own = geometry->boxes[box].transform;

    if (scroll.x == 0 && scroll.y == 0)
        return own;

    cairo_matrix_t matrix = matrix_at(geometry, own);
    cairo_matrix_translate(&matrix, -scroll.x, -scroll.y);
    geometry->boxes[box].clips = true;
    return add_transform(geometry, &matrix);
}

void lm_transforms_apply(LmGeometry *geometry, const LmFlexItem *items, const LmScroll *scrolls)
{
    lm_geometry_set_transform(geometry, 0, LM_NONE);
    for (LmIndex parent = 0; parent < geometry->n_boxes; parent++) {
        LmIndex outer =
            transform_for_children(geometry, parent, scrolls ? scrolls[parent] : (LmScroll){0, 0});

        for (LmIndex child = parent + 1; child < items[parent].end; child = items[child].end)
            lm_geometry_set_transform(geometry, child,
                                      own_transform(geometry, child, items[child].style, outer));
    }
}
