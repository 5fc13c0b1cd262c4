#include "geometry/lm-box-model.h"

#include "geometry/lm-bounds.h"
#include "geometry/lm-boxes.h"
#include "state/lm-element-style.h"

bool lm_element_box_model(const LmWorld *world, LmIndex element, LmBoxModel *model)
{
    const LmRect *rect = lm_element_layout_rect(world, element);

    if (!rect)
        return false;

    /* Percentages refer to the width of the parent's content, on both axes. */
    LmIndex parent = lm_element_state(world, element)->parent;
    LmBoxModel outer = {.content_width = rect->width};
    const LmStyle *style = lm_element_style(world, element);

    *model = (LmBoxModel){*rect, .content_width = rect->width, .content_height = rect->height};
    if (parent != LM_NONE)
        lm_element_box_model(world, parent, &outer);
    for (LmEdge edge = LM_EDGE_LEFT; edge <= LM_EDGE_BOTTOM; edge++) {
        float *content = edge % 2 == LM_AXIS_X ? &model->content_width : &model->content_height;

        model->margin[edge] =
            parent == LM_NONE ? 0 : lm_length_in_pixels(style->margin[edge], outer.content_width);
        model->margin_is_auto[edge] = style->margin[edge].unit == LM_UNIT_AUTO;
        model->border[edge] = style->border[edge];
        model->padding[edge] = MAX(0, lm_length_in_pixels(style->padding[edge], outer.content_width));
        *content = MAX(0, *content - model->border[edge] - model->padding[edge]);
    }
    return true;
}

bool lm_element_explain_size(const LmWorld *world, LmIndex element, LmSizeReason reasons[2])
{
    LmIndex box = lm_geometry_find(lm_world_geometry(world), element);

    if (box != LM_NONE)
        lm_boxes_explain(world, box, reasons);
    return box != LM_NONE;
}
