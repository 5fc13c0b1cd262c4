/* A scroll view moves its content under the wheel. Its value is the offset in pixels (N15). */
#include "controls/lm-control-helpers.h"
#include "geometry/lm-bounds.h"

enum {
    SCROLL,
};

static const LmResponse responses[] = {
    [SCROLL] = {LM_N(15), LM_REASON_NONE, LM_STOPS, N_("{element}: scrolled"),
                N_("{element} takes {event} to scroll."), N_("{element} took {event} to scroll")},
};

static LmScroll find_range(const LmWorld *world, LmIndex view)
{
    LmScroll range = lm_element_scroll_range(world, lm_control_part(world, view, "content-viewport"));
    LmRunDirection direction = lm_control_settings(world, view)->direction;

    /* The wheel scrolls sideways only where it cannot scroll down. */
    if (direction == LM_RUNS_VERTICALLY || (direction == LM_RUNS_BOTH_WAYS && range.y > 0))
        return (LmScroll){0, range.y};
    return (LmScroll){range.x, 0};
}

static gint32 clamp(const LmWorld *world, LmIndex view, gint32 value)
{
    LmScroll range = find_range(world, view);
    float offset = lm_cell_to_float(value);

    return offset > 0 ? lm_float_to_cell(MIN(offset, range.x + range.y)) : 0;
}

static gint32 scrolled_value(const LmWorld *world, const LmControlCall *call)
{
    float offset = lm_cell_to_float(lm_control_value(world, call->control));

    return clamp(world, call->control,
                 lm_float_to_cell(offset + (float)call->current->event.number * LM_PIXELS_PER_NOTCH));
}

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;

    return event->type == LM_EVENT_WHEEL &&
                   scrolled_value(world, call) != lm_control_value(world, call->control)
               ? SCROLL
               : LM_NONE;
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    lm_panel_set_value_quietly(world, call->control, scrolled_value(world, call), LM_N(15));
}

static void update(LmWorld *world, LmIndex view)
{
    static const char *const classes[] = {
        [LM_RUNS_HORIZONTALLY] = "unity-scroll-view--horizontal",
        [LM_RUNS_VERTICALLY] = "unity-scroll-view--vertical",
        [LM_RUNS_BOTH_WAYS] = "unity-scroll-view--vertical-horizontal",
    };
    float offset = lm_cell_to_float(lm_control_value(world, view));
    bool sideways = find_range(world, view).x > 0;

    lm_element_put_class(world, view, classes[lm_control_settings(world, view)->direction], true);
    lm_element_put_scroll(world, lm_control_part(world, view, "content-viewport"), sideways ? offset : 0,
                          sideways ? 0 : offset);
}

const LmControlClass lm_scroll_view_class = {
    .interests = LM_HEARS(POINTER),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .clamp = clamp,
    .update = update,
};
