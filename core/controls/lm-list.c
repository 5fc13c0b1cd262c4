/* A list selects one of its rows, and keeps every direction from moving focus (N13). */
#include "controls/lm-control-helpers.h"
#include "geometry/lm-bounds.h"

#include <math.h>

enum {
    TAKE_ARROW,
    SELECT,
    KEEP_FOCUS,
    JUMP,
    SUBMIT,
    CLEAR,
    PRESS,
    SCROLL,
};

static const LmResponse responses[] = {
    [TAKE_ARROW] = {LM_N(13), LM_REASON_NONE, LM_STOPS, N_("{element}: arrow key"),
                    N_("{element} stops {event}. It acts on the navigation event that follows."),
                    N_("{element} stops the KeyDown of every arrow key")},
    [SELECT] = {LM_N(13), LM_REASON_NONE, LM_STOPS | LM_KEEPS_FOCUS, N_("{element}: selection moved"),
                N_("{element} takes {event} to select another row, and keeps focus."),
                N_("{element} took {event} to select another row")},
    [KEEP_FOCUS] = {LM_N(13), LM_REASON_NONE, LM_KEEPS_FOCUS, N_("{element}: keeps focus"),
                    N_("{element} has no row in that direction, but keeps focus: only Tab leaves a list.")},
    [JUMP] = {LM_N(13), LM_REASON_NONE, LM_STOPS, N_("{element}: selection moved"),
              N_("{element} takes {event} to move its selection."),
              N_("{element} took {event} to move its selection")},
    [SUBMIT] = {LM_N(13), LM_REASON_NONE, LM_STOPS, N_("{element}: submitted"),
                N_("{element} takes {event} to choose its selected row."),
                N_("{element} took {event} to choose its selected row")},
    [CLEAR] = {LM_N(13), LM_REASON_NONE, LM_STOPS, N_("{element}: selection cleared"),
               N_("{element} takes {event} to clear its selection."),
               N_("{element} took {event} to clear its selection")},
    [PRESS] = {LM_N(13), LM_REASON_PRESS, 0, N_("{element}: row pressed"),
               N_("{element} selects the row under the pointer. {event} goes on.")},
    [SCROLL] = {LM_N(13), LM_REASON_NONE, LM_STOPS, N_("{element}: scrolled"),
                N_("{element} takes {event} to scroll."), N_("{element} took {event} to scroll")},
};

/* A list that was never given rows is like one with no data source, and acts on no key. */
static bool has_source(const LmWorld *world, LmIndex list)
{
    return lm_control_state(world, list)->count != LM_NONE;
}

static gint32 count_rows(const LmWorld *world, LmIndex list)
{
    return MAX(lm_control_state(world, list)->count, 0);
}

static double view_height(const LmWorld *world, LmIndex list)
{
    const LmRect *rect = lm_element_layout_rect(world, list);

    return rect ? rect->height : 0;
}

static gint32 clamp_scroll(const LmWorld *world, LmIndex list, double offset)
{
    double range = (double)count_rows(world, list) * lm_control_settings(world, list)->item_height -
                   view_height(world, list);

    return (gint32)MAX(MIN(MIN(offset, ceil(range)), G_MAXINT32), 0);
}

static gint32 scrolled_offset(const LmWorld *world, const LmControlCall *call)
{
    return clamp_scroll(world, call->control,
                        lm_control_state(world, call->control)->scroll +
                            (double)call->current->event.number * LM_PIXELS_PER_NOTCH);
}

static gint32 clamp(const LmWorld *world, LmIndex list, gint32 row)
{
    gint32 count =
        has_source(world, list) ? count_rows(world, list) : lm_control_settings(world, list)->items;

    return row >= 0 && row < count ? row : LM_NONE;
}

/* The row that the event selects, or LM_NONE. */
static gint32 find_row(const LmWorld *world, LmIndex list, const LmEvent *event)
{
    double height = lm_control_settings(world, list)->item_height;
    gint32 row = lm_control_value(world, list);
    gint32 last = count_rows(world, list) - 1;
    gint32 page = (gint32)CLAMP(view_height(world, list) / height - 1, 1, MAX(last, 1));
    float x = event->x, y = event->y;

    if (event->type == LM_EVENT_POINTER_DOWN) {
        double under = lm_element_to_local(world, list, &x, &y)
                           ? (y + (double)lm_control_state(world, list)->scroll) / height
                           : -1;
        return under >= 0 && under < last + 1.0 ? (gint32)under : LM_NONE;
    }
    if (event->type == LM_EVENT_NAVIGATION_MOVE) {
        if (event->direction != LM_DIRECTION_DOWN && event->direction != LM_DIRECTION_UP)
            return LM_NONE;
        return clamp(world, list, event->direction == LM_DIRECTION_DOWN ? row + 1 : row - 1);
    }
    if (lm_event_has_key(event, "Home") || lm_event_has_key(event, "End"))
        return lm_event_has_key(event, "End") ? last : MIN(0, last);
    if (row == LM_NONE)
        return LM_NONE;
    return lm_event_has_key(event, "PageDown") ? row + MIN(page, last - row) : MAX(row - page, 0);
}

static bool is_jump_key(const LmEvent *event)
{
    return lm_event_has_key(event, "Home") || lm_event_has_key(event, "End") ||
           lm_event_has_key(event, "PageUp") || lm_event_has_key(event, "PageDown");
}

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    LmIndex list = call->control;
    bool selects = has_source(world, list) && lm_control_settings(world, list)->is_selectable;

    switch (event->type) {
    case LM_EVENT_KEY_DOWN:
        if (lm_key_is_arrow(event->key))
            return TAKE_ARROW;
        return selects && is_jump_key(event) ? JUMP : LM_NONE;
    case LM_EVENT_NAVIGATION_MOVE:
        if (!lm_direction_is_spatial(event->direction))
            return LM_NONE;
        return selects && find_row(world, list, event) != LM_NONE ? SELECT : KEEP_FOCUS;
    case LM_EVENT_NAVIGATION_SUBMIT:
        return selects ? SUBMIT : LM_NONE;
    case LM_EVENT_NAVIGATION_CANCEL:
        return selects ? CLEAR : LM_NONE;
    case LM_EVENT_POINTER_DOWN:
        return selects && lm_pointer_is_primary(event) && find_row(world, list, event) != LM_NONE ? PRESS
                                                                                                  : LM_NONE;
    case LM_EVENT_WHEEL:
        return scrolled_offset(world, call) != lm_control_state(world, list)->scroll ? SCROLL : LM_NONE;
    default:
        return LM_NONE;
    }
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    bool selects = response == SELECT || response == JUMP || response == PRESS;
    gint32 row = selects ? find_row(world, call->control, &call->current->event) : LM_NONE;

    if (response == SCROLL)
        LM_PUT_CONTROL(world, call->control, scroll, scrolled_offset(world, call));
    else if (response == CLEAR || row != LM_NONE)
        lm_control_set_value(world, call->control, row, LM_N(13));
}

/* Scrolls the selected row into view. */
static void update(LmWorld *world, LmIndex list)
{
    const LmControlSettings *settings = lm_control_settings(world, list);
    gint32 row = lm_control_value(world, list);
    double offset = lm_control_state(world, list)->scroll;

    if (!has_source(world, list) && settings->items > 0)
        LM_PUT_CONTROL(world, list, count, settings->items);
    if (row != LM_NONE && view_height(world, list) > 0)
        offset = MIN(MAX(offset, ceil((row + 1.0) * settings->item_height - view_height(world, list))),
                     row * (double)settings->item_height);
    LM_PUT_CONTROL(world, list, scroll, clamp_scroll(world, list, offset));
}

void lm_list_control_set_items(LmWorld *world, LmIndex list, gint32 count)
{
    LmIndex step = lm_enter(world, LM_STEP(SET, LM_N(13), LM_REASON_NONE, list, count, LM_SET_ITEMS));

    LM_PUT_CONTROL(world, list, count, count);
    lm_panel_set_value_quietly(world, list, clamp(world, list, lm_control_value(world, list)), LM_N(13));
    update(world, list);
    lm_leave(world, step);
}

/* Up and Down pass on at the ends of the list, so `check` tells the first and last rows from the rest. */
static gint32 hash_state(const LmWorld *world, LmIndex list)
{
    gint32 row = lm_control_value(world, list);
    gint32 count = count_rows(world, list);
    gint32 place = row == LM_NONE ? 0 : 1 + (row == 0) + 2 * (row == count - 1);

    return (gint32)((guint)(count ^ MAX(lm_control_settings(world, list)->items, 0)) * 8 + place);
}

const LmControlClass lm_list_class = {
    .interests = LM_HEARS(KEYBOARD) | LM_HEARS(NAVIGATION) | LM_HEARS(POINTER_DOWN) | LM_HEARS(POINTER),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .clamp = clamp,
    .update = update,
    .keys = (const char *const[]){"Home", "End", NULL},
    .hash_state = hash_state,
};
