/* A foldout shows or hides its content, as its toggle says (N12). */
#include "controls/lm-control-helpers.h"

/* Unity handles these events at the toggle, so they stop before any handler of the foldout itself. */
enum {
    FOLLOW_TOGGLE,
    TAKE_ARROW,
    OPEN,
    CLOSE,
};

static const LmResponse responses[] = {
    [FOLLOW_TOGGLE] = {LM_N(12), LM_REASON_NONE, LM_STOPS_IMMEDIATELY, N_("{element}: toggled"),
                       N_("{element} takes the {event} of its toggle, and opens or closes."),
                       N_("{element} took the {event} of its toggle, to send one of its own")},
    [TAKE_ARROW] = {LM_N(12), LM_REASON_NONE, LM_STOPS_IMMEDIATELY, N_("{element}: arrow key"),
                    N_("{element} stops {event}. It acts on the navigation event that follows."),
                    N_("{element} stops the KeyDown of every arrow key")},
    [OPEN] = {LM_N(12), LM_REASON_NONE, LM_STOPS_IMMEDIATELY | LM_KEEPS_FOCUS, N_("{element}: opened"),
              N_("{element} takes {event} to open, and keeps focus. It sends no Change."),
              N_("{element} took {event} to open")},
    [CLOSE] = {LM_N(12), LM_REASON_NONE, LM_STOPS_IMMEDIATELY | LM_KEEPS_FOCUS, N_("{element}: closed"),
               N_("{element} takes {event} to close, and keeps focus. It sends no Change."),
               N_("{element} took {event} to close")},
};

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;

    if (lm_part_owner(world, event->target) != call->control ||
        lm_element(world, event->target)->tag != LM_TAG_TOGGLE)
        return LM_NONE;
    if (event->type == LM_EVENT_CHANGE)
        return FOLLOW_TOGGLE;
    if (event->type == LM_EVENT_KEY_DOWN)
        return lm_key_is_arrow(event->key) ? TAKE_ARROW : LM_NONE;
    if (event->direction == LM_DIRECTION_RIGHT)
        return OPEN;
    return event->direction == LM_DIRECTION_LEFT ? CLOSE : LM_NONE;
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    if (response == FOLLOW_TOGGLE)
        lm_control_set_value(world, call->control, lm_control_value(world, call->current->event.target),
                             LM_N(12));
    else if (response != TAKE_ARROW)
        lm_panel_set_value_quietly(world, call->control, response == OPEN, LM_N(12));
}

static void update(LmWorld *world, LmIndex foldout)
{
    lm_panel_set_value_quietly(world, lm_control_part(world, foldout, "toggle"),
                               lm_control_value(world, foldout), LM_N(12));
    lm_control_show(world, lm_control_part(world, foldout, "content"), lm_control_value(world, foldout),
                    LM_N(12));
}

const LmControlClass lm_foldout_class = {
    .interests = LM_HEARS(KEYBOARD) | LM_HEARS(NAVIGATION) | LM_HEARS(CHANGE_VALUE),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .update = update,
    .hash_state = lm_control_hash_value,
};
