/* Unreal's scroll box scrolls under the wheel as Unity's scroll view does, and also to the widget that it
 * sends navigation to (W46 to W48). */
#include "controls/lm-slate-widgets.h"
#include "dispatch/lm-navigator.h"
#include "geometry/lm-bounds.h"

enum {
    SCROLL,
    FOLLOW,
};

static const LmResponse responses[] = {
    [SCROLL] = {LM_W(48), LM_REASON_NONE, LM_STOPS, N_("{element}: scrolled"),
                N_("{element} handles {event} to scroll."), N_("{element} took {event} to scroll")},
    [FOLLOW] = {LM_W(46), LM_REASON_NAVIGATION, 0, N_("{element}: scrolled"),
                N_("{element} scrolls to the widget that it sends {event} to."),
                N_("{element} scrolled to the widget that it sent {event} to")},
};

/* The offset at which the target of the move is in view. It is the present one if the box does not answer. */
static gint32 offset_for_move(const LmWorld *world, LmIndex box, LmDirection direction)
{
    LmNavigation found = lm_slate_navigator.find(world, lm_navigation_origin(world), direction, NULL);
    const LmRect *view = lm_element_layout_rect(world, lm_control_part(world, box, "content-viewport"));
    const LmRect *target = lm_element_layout_rect(world, found.target);
    float offset = lm_cell_to_float(lm_control_value(world, box));
    if (found.rule != LM_W(46) || found.boundary != box || !view || !target)
        return lm_control_value(world, box);
    offset = lm_control_settings(world, box)->direction == LM_RUNS_HORIZONTALLY
                 ? lm_offset_showing(offset, target->x - view->x, target->width, view->width)
                 : lm_offset_showing(offset, target->y - view->y, target->height, view->height);
    return lm_scroll_view_class.clamp(world, box, lm_float_to_cell(offset));
}

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    if (event->type != LM_EVENT_NAVIGATION_MOVE)
        return lm_scroll_view_class.choose(world, call, phase) != LM_NONE ? SCROLL : LM_NONE;
    return !call->current->ignored && offset_for_move(world, call->control, event->direction) !=
                                          lm_control_value(world, call->control)
               ? FOLLOW
               : LM_NONE;
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    if (response == SCROLL)
        lm_scroll_view_class.respond(world, call, response);
    else
        lm_panel_set_value_quietly(world, call->control,
                                   offset_for_move(world, call->control, call->current->event.direction),
                                   LM_W(46));
}

static gint32 clamp(const LmWorld *world, LmIndex box, gint32 value)
{
    return lm_scroll_view_class.clamp(world, box, value);
}

static void update(LmWorld *world, LmIndex box)
{
    lm_scroll_view_class.update(world, box);
}

const LmControlClass lm_slate_scroll_box_class = {
    .interests = LM_HEARS(POINTER) | LM_HEARS(NAVIGATION),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .clamp = clamp,
    .update = update,
};
