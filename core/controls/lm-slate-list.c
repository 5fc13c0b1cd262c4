/* Unreal's list and tile views. Its value is the current item, whose row has focus (W43 to W45, W48). */
#include "controls/lm-slate-widgets.h"
#include "dispatch/lm-slate-panels.h"
#include "geometry/lm-bounds.h"

enum {
    SELECT,
    ENTER,
    JUMP,
    SCROLL,
};

static const LmResponse responses[] = {
    [SELECT] = {LM_W(43), LM_REASON_FOCUSED, 0, N_("{element}: row selected"),
                N_("{element} selects the row that takes focus, and scrolls it into view."),
                N_("{element} selected the row of {target}")},
    [ENTER] = {LM_W(45), LM_REASON_FOCUSED, 0, N_("{element}: first row"),
               N_("{element} has no item selected, so it passes focus to its first row."),
               N_("{element} passed focus to its first row")},
    [JUMP] = {LM_W(45), LM_REASON_NONE, LM_STOPS, N_("{element}: selection moved"),
              N_("{element} handles {event} to move its selection."),
              N_("{element} took {event} to move its selection")},
    [SCROLL] = {LM_W(48), LM_REASON_NONE, LM_STOPS, N_("{element}: scrolled"),
                N_("{element} handles {event} to scroll."), N_("{element} took {event} to scroll")},
};

static gint32 count_items(const LmWorld *world, LmIndex list)
{
    return MAX(lm_control_state(world, list)->count, 0);
}

static gint32 index_of(const LmWorld *world, LmIndex list, LmIndex element)
{
    LmIndex row = lm_slate_row_of(world, element);
    if (row == LM_NONE)
        return LM_NONE;
    const LmElementDecl *decl = lm_element(world, row)->decl;
    return decl->row_shift ? decl->row_shift / (decl->end - decl->row_top) : 0;
}

static float scrolled_offset(const LmWorld *world, const LmControlCall *call)
{
    float offset =
        lm_element_scroll(world, call->control).y + (float)call->current->event.number * LM_PIXELS_PER_NOTCH;
    return CLAMP(offset, 0, lm_element_scroll_range(world, call->control).y);
}

/* The item that Home, End or a page key leads to; LM_NONE for any other key. */
static gint32 jump_target(const LmWorld *world, LmIndex list, const LmEvent *event)
{
    const LmRect *view = lm_element_layout_rect(world, list);
    const LmRect *row = lm_element_layout_rect(world, list + 1);
    double lines =
        view && row && row->height > 0 ? MAX((int)MIN(view->height / row->height, LM_MAX_ELEMENTS), 1) : 1;
    double page = lines * lm_control_settings(world, list)->columns;
    gint32 last = count_items(world, list) - 1;
    if (lm_event_has_key(event, "Home") || lm_event_has_key(event, "End"))
        return lm_event_has_key(event, "End") ? last : MIN(0, last);
    if (last < 0 || !(lm_event_has_key(event, "PageUp") || lm_event_has_key(event, "PageDown")))
        return LM_NONE;
    return (gint32)CLAMP(lm_control_value(world, list) + (lm_event_has_key(event, "PageUp") ? -page : page),
                         0, last);
}

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    LmIndex list = call->control;
    switch (event->type) {
    case LM_EVENT_FOCUS_IN:
        return event->target != list && index_of(world, list, event->target) != lm_control_value(world, list)
                   ? SELECT
                   : LM_NONE;
    case LM_EVENT_FOCUS:
        return event->target == list && lm_control_value(world, list) == LM_NONE &&
                       count_items(world, list) > 0
                   ? ENTER
                   : LM_NONE;
    case LM_EVENT_KEY_DOWN:
        return jump_target(world, list, event) != LM_NONE ? JUMP : LM_NONE;
    case LM_EVENT_WHEEL:
        return scrolled_offset(world, call) != lm_element_scroll(world, list).y ? SCROLL : LM_NONE;
    default:
        return LM_NONE;
    }
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    const LmEvent *event = &call->current->event;
    LmIndex list = call->control;
    if (response == SCROLL) {
        lm_element_put_scroll(world, list, 0, scrolled_offset(world, call));
    } else if (response == SELECT) {
        lm_control_set_value(world, list, index_of(world, list, event->target), LM_W(43));
    } else {
        LmIndex row = lm_slate_list_row(world, list, response == JUMP ? jump_target(world, list, event) : 0);
        if (row != LM_NONE)
            lm_focus_move(world, row, LM_REASON_CONTROL, LM_W(45));
    }
}

static gint32 clamp(const LmWorld *world, LmIndex list, gint32 index)
{
    gint32 count = lm_control_state(world, list)->count;
    return index >= 0 && index < (count == LM_NONE ? lm_control_settings(world, list)->items : count)
               ? index
               : LM_NONE;
}

static void show_rows(LmWorld *world, LmIndex list, gint32 count)
{
    LM_PUT_CONTROL(world, list, count, count);
    LM_FOR_CHILDREN (world, row, list)
        lm_control_show(world, row, index_of(world, list, row) < count, LM_W(43));
}

static void update(LmWorld *world, LmIndex list)
{
    if (lm_control_state(world, list)->count == LM_NONE)
        show_rows(world, list, lm_control_settings(world, list)->items);
    LmIndex selected = lm_slate_list_row(world, list, lm_control_value(world, list));
    const LmRect *view = lm_element_layout_rect(world, list);
    const LmRect *row = lm_element_layout_rect(world, selected);
    lm_mark_child(world, list, lm_control_value(world, list), LM_STATE_CHECKED);
    if (view && row)
        lm_element_put_scroll(
            world, list, 0,
            lm_offset_showing(lm_element_scroll(world, list).y, row->y - view->y, row->height, view->height));
}

void lm_slate_list_set_items(LmWorld *world, LmIndex list, gint32 count)
{
    count = MIN(count, lm_control_settings(world, list)->items);
    LmIndex step = lm_enter(world, LM_STEP(SET, LM_W(43), LM_REASON_NONE, list, count, LM_SET_ITEMS));
    show_rows(world, list, count);
    lm_element_put_scroll(world, list, 0, 0);
    lm_panel_set_value_quietly(world, list, clamp(world, list, lm_control_value(world, list)), LM_W(43));
    lm_leave(world, step);
}

/* Navigation starts from the current item, even when focus has been elsewhere meanwhile. */
static gint32 hash_state(const LmWorld *world, LmIndex list)
{
    gint32 count = lm_control_state(world, list)->count;
    guint n_removed = count == LM_NONE ? 0 : lm_control_settings(world, list)->items - count;
    return (gint32)(n_removed * (2U * LM_MAX_ELEMENTS + 1) + (guint)lm_control_hash_value(world, list));
}

const LmControlClass lm_slate_list_class = {
    .interests = LM_HEARS(KEYBOARD) | LM_HEARS(FOCUS) | LM_HEARS(POINTER),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .clamp = clamp,
    .update = update,
    .hash_state = hash_state,
};
