/* Why a box has its size. It is read from a finished layout, so the solver records nothing for it. */
#include "geometry/lm-flex-box.h"

static bool is_about(float a, float b)
{
    return fabsf(a - b) < 0.01F;
}

static float size_of(const LmSolver *solver, LmIndex index, LmAxis axis)
{
    return axis == LM_AXIS_X ? solver->rects[index].width : solver->rects[index].height;
}

/* The item's parent, with the fields that say how it treats its children. */
static LmContainer find_container(const LmSolver *solver, LmIndex index)
{
    LmContainer container = {.inner = {size_of(solver, 0, LM_AXIS_X), size_of(solver, 0, LM_AXIS_Y)}};
    for (LmIndex parent = 0; parent != index;) {
        float outer_width = container.inner[LM_AXIS_X];
        container.box = &solver->boxes[parent];
        container.main = lm_flow_axis(lm_flex_flow(&solver->items[parent]));
        container.cross = container.main == LM_AXIS_X ? LM_AXIS_Y : LM_AXIS_X;
        for (LmAxis axis = LM_AXIS_X; axis <= LM_AXIS_Y; axis++)
            container.inner[axis] =
                size_of(solver, parent, axis) - lm_box_frame(container.box, axis, outer_width);
        for (parent++; solver->items[parent].end <= index;)
            parent = solver->items[parent].end;
    }
    return container;
}

static bool has_inset(const LmBox *box, LmEdge edge)
{
    LmLength inset = box->style->inset[edge];
    return lm_length_is_given(inset) || (box->fills_parent && inset.unit == LM_UNIT_UNSET);
}

/* What sizes the box before flexing and limits. Returns the size that this gives, or NAN if it is not known.
 */
static float find_source(const LmContainer *container, const LmBox *box, LmAxis axis, LmSizeReason *reason)
{
    const LmStyle *style = box->style;
    if (!box->absolute && axis == container->main && lm_length_is_given(style->basis)) {
        reason->kind = LM_SIZE_BASIS;
        reason->length = style->basis;
    } else if (lm_length_resolve(style->size[axis], reason->whole) >= 0) {
        reason->kind = LM_SIZE_FIXED;
        reason->length = style->size[axis];
    } else if (box->absolute && has_inset(box, lm_edge(axis, false)) && has_inset(box, lm_edge(axis, true))) {
        reason->kind = LM_SIZE_INSETS;
    } else if (!box->absolute && axis == container->cross && lm_container_stretches(container, box)) {
        reason->kind = LM_SIZE_STRETCHED;
        return reason->whole - reason->margins;
    } else {
        reason->kind = LM_SIZE_CONTENT;
    }
    return lm_length_resolve(reason->length, reason->whole);
}

static void note_flexing(const LmBox *box, LmSizeReason *reason)
{
    reason->basis = box->basis;
    if (!lm_known(box->basis) || is_about(reason->size, box->basis))
        return;
    bool has_grown = reason->size > box->basis;
    reason->factor = has_grown ? box->style->grow : box->style->shrink;
    if (reason->factor > 0)
        reason->kind = has_grown ? LM_SIZE_GROWN : LM_SIZE_SHRUNK;
}

static void note_limits(const LmBox *box, LmAxis axis, float frame, LmSizeReason *reason)
{
    const LmStyle *style = box->style;
    if (is_about(reason->size, lm_length_resolve(style->max_size[axis], reason->whole))) {
        reason->kind = LM_SIZE_AT_MAXIMUM;
        reason->length = style->max_size[axis];
    } else if (reason->size > 0 &&
               is_about(reason->size, lm_length_resolve(style->min_size[axis], reason->whole))) {
        reason->kind = LM_SIZE_AT_MINIMUM;
        reason->length = style->min_size[axis];
    } else if (frame > 0 && is_about(reason->size, frame) && reason->kind != LM_SIZE_CONTENT) {
        reason->kind = LM_SIZE_AT_FRAME;
    }
}

static LmSizeReason find_reason(const LmSolver *solver, const LmContainer *container, LmIndex index,
                                LmAxis axis)
{
    const LmBox *box = &solver->boxes[index];
    const LmFlexItem *item = &solver->items[index];
    float frame = lm_box_frame(box, axis, container->inner[LM_AXIS_X]);
    LmSizeReason reason = {
        .size = size_of(solver, index, axis),
        .whole = container->inner[axis],
        .margins = lm_box_margins(box, axis, container->inner[LM_AXIS_X]),
        .has_children = item->end > index + 1,
        .fills_parent = box->fills_parent,
    };
    if (is_about(find_source(container, box, axis, &reason), reason.size))
        return reason;

    bool is_by_text = reason.kind == LM_SIZE_CONTENT && !reason.has_children && item->text && *item->text;
    if (!box->absolute && axis == container->main) {
        note_flexing(box, &reason);
    } else if (is_by_text && reason.size < box->content[axis] + frame - 0.01F) {
        reason.kind = LM_SIZE_SHRUNK;
        reason.basis = box->content[axis] + frame;
    }
    note_limits(box, axis, frame, &reason);
    reason.is_by_text = is_by_text && (reason.kind == LM_SIZE_CONTENT || reason.basis > 0);
    reason.is_text_estimated = reason.is_by_text && !item->font;
    return reason;
}

void lm_flex_find_reasons(const LmSolver *solver, LmIndex index, LmSizeReason reasons[2])
{
    LmContainer container = find_container(solver, index);
    for (LmAxis axis = LM_AXIS_X; axis <= LM_AXIS_Y; axis++)
        reasons[axis] = index == 0 ? (LmSizeReason){LM_SIZE_VIEWPORT, size_of(solver, 0, axis)}
                                   : find_reason(solver, &container, index, axis);
}
