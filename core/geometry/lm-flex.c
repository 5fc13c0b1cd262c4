#include "geometry/lm-flex-box.h"
#include "geometry/lm-flex-text.h"

/* Nested percentages can overflow a float. No rect lies further out than this. */
#define MAX_COORDINATE 1e9F

/* See may_compute() in lm-flex-ask.c. */
enum {
    SPARE_WORK = 100000
};

void lm_flex_note_collapsed_child(LmFlexItem *parent, const LmStyle *child_style)
{
    parent->has_collapsed_child = true;
    if (!child_style ||
        (child_style->position != LM_POSITION_ABSOLUTE && (child_style->grow > 0 || child_style->shrink > 0)))
        parent->has_collapsed_flexible_child = true;
}

static bool has_percentage(const LmLength *lengths, int count)
{
    for (int i = 0; i < count; i++)
        if (lengths[i].unit == LM_UNIT_PERCENT)
            return true;
    return false;
}

/* A childless box is quicker to size than to look up. But Yoga: an answer is reused even if what its
 * percentages refer to has changed since. */
static bool needs_memory(const LmFlexItem *item, LmIndex index, const LmStyle *style)
{
    return item->end > index + 1 || has_percentage(style->min_size, 2) ||
           has_percentage(style->max_size, 2) || has_percentage(style->margin, 4) ||
           has_percentage(style->padding, 4);
}

static LmBox make_box(const LmFlexItem *item, LmIndex index, const LmStyle *style, const LmBox *parent)
{
    LmTextStyle text = LM_DEFAULT_TEXT_STYLE;
    if (parent)
        text = (LmTextStyle){.font_size = parent->font_size, .wraps = parent->wraps_text};
    text = lm_text_style_inherit(text, style);
    bool fills = item->fills_parent && style->position == LM_POSITION_UNSET &&
                 style->size[LM_AXIS_X].unit == LM_UNIT_UNSET && style->size[LM_AXIS_Y].unit == LM_UNIT_UNSET;
    return (LmBox){
        .style = style,
        .basis = NAN,
        .font_size = text.font_size,
        .answers = LM_NONE,
        .placed = LM_NONE,
        .postponed = LM_NONE,
        .absolute = fills || style->position == LM_POSITION_ABSOLUTE,
        .fills_parent = fills,
        .wraps_text = text.wraps,
        .remembers = needs_memory(item, index, style),
    };
}

/* The panel root is the viewport, whatever its style says of its own size and place. */
static LmStyle root_style(const LmStyle *given)
{
    LmStyle style = *given;
    for (LmAxis axis = LM_AXIS_X; axis <= LM_AXIS_Y; axis++) {
        style.size[axis] = style.min_size[axis] = style.max_size[axis] = (LmLength){0};
        style.margin[lm_edge(axis, false)] = style.margin[lm_edge(axis, true)] = (LmLength){0};
    }
    return style;
}

static float finite_coordinate(float value)
{
    return lm_known(value) ? CLAMP(value, -MAX_COORDINATE, MAX_COORDINATE) : 0;
}

static void move_into_viewport(LmRect *rect, const LmBox *box, const LmRect *parent)
{
    rect->width = finite_coordinate(rect->width);
    rect->height = finite_coordinate(rect->height);
    rect->x = finite_coordinate(parent->x + box->position[LM_AXIS_X] +
                                lm_length_or_zero(box->style->translate[LM_AXIS_X], rect->width));
    rect->y = finite_coordinate(parent->y + box->position[LM_AXIS_Y] +
                                lm_length_or_zero(box->style->translate[LM_AXIS_Y], rect->height));
}

void lm_flex_layout(const LmFlexItem *items, LmIndex n_items, float width, float height, LmRect *rects)
{
    LmStyle plain;
    lm_style_init(&plain);
    LmStyle root = root_style(items[0].style ? items[0].style : &plain);

    g_autofree LmBox *boxes = g_new(LmBox, n_items);
    boxes[0] = make_box(&items[0], 0, &root, NULL);
    for (LmIndex parent = 0; parent < n_items; parent++)
        for (LmIndex i = parent + 1; i < items[parent].end; i = items[i].end)
            boxes[i] = make_box(&items[i], i, items[i].style ? items[i].style : &plain, &boxes[parent]);

    g_autoptr(GArray) answers = lm_flex_answers_new();
    LmSolver solver = {items, boxes, rects, answers, SPARE_WORK};
    LmOffer viewport = {{width, height}, {LM_FIT_EXACTLY, LM_FIT_EXACTLY}};
    lm_flex_ask(&solver, 0, viewport, viewport.room, true);
    for (LmIndex i = 0; i < n_items; i++)
        if (boxes[i].postponed != LM_NONE)
            lm_flex_catch_up(&solver, i);

    rects[0] = (LmRect){0, 0, width, height};
    for (LmIndex parent = 0; parent < n_items; parent++)
        for (LmIndex i = parent + 1; i < items[parent].end; i = items[i].end)
            move_into_viewport(&rects[i], &boxes[i], &rects[parent]);
}
