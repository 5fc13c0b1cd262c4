/* Under Unreal a dropdown is CommonUI's rotator: a button whose Left and Right change its option (W50). */
#include "controls/lm-slate-widgets.h"

enum {
    SHIFT,
    TAKE,
    REFUSE,
};

static const LmResponse responses[] = {
    [SHIFT] = {LM_W(50), LM_REASON_NONE, LM_STOPS | LM_KEEPS_FOCUS, N_("{element}: option changed"),
               N_("{element} handles {event} to change its option, and keeps focus."),
               N_("{element} took {event} to change its option")},
    [TAKE] = {LM_W(50), LM_REASON_NONE, LM_STOPS, N_("{element}: pressed"),
              N_("{element} handles {event} as a button does. Only Left and Right change its option."),
              N_("{element} took {event}, but only Left and Right change a rotator's option")},
    [REFUSE] = {LM_W(50), LM_REASON_NOT_INTERACTIVE, LM_STOPS | LM_KEEPS_FOCUS, N_("{element}: disabled"),
                N_("{element} is disabled, so {event} does not change its option. Focus stays on it."),
                N_("{element} is disabled, so {event} did not change its option")},
};

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    bool is_sideways = event->type == LM_EVENT_NAVIGATION_MOVE &&
                       (event->direction == LM_DIRECTION_LEFT || event->direction == LM_DIRECTION_RIGHT);
    if (call->element != call->control)
        return LM_NONE;
    if (!lm_element_state(world, call->control)->enabled)
        return is_sideways ? REFUSE : LM_NONE;
    switch (event->type) {
    case LM_EVENT_NAVIGATION_MOVE:
        return is_sideways ? SHIFT : LM_NONE;
    case LM_EVENT_KEY_DOWN:
    case LM_EVENT_KEY_UP:
        return lm_is_accept_key(event->key) && world->document->accept_keys_click ? TAKE : LM_NONE;
    case LM_EVENT_POINTER_DOWN:
    case LM_EVENT_POINTER_UP:
        return lm_pointer_is_primary(event) ? TAKE : LM_NONE;
    default:
        return LM_NONE;
    }
}

static gint32 count_options(const LmWorld *world, LmIndex rotator)
{
    const char *choices = lm_control_settings(world, rotator)->choices;
    gint32 count = choices && *choices;
    for (; choices && *choices; choices++)
        count += *choices == ',';
    return count;
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    gint32 count = count_options(world, call->control);
    gint32 step = call->current->event.direction == LM_DIRECTION_RIGHT ? 1 : count - 1;
    if (response == SHIFT && count > 0)
        lm_control_set_value(world, call->control, (lm_control_value(world, call->control) + step) % count,
                             LM_W(50));
}

/* A rotator always shows one of its options. */
static gint32 clamp(const LmWorld *world, LmIndex rotator, gint32 value)
{
    return MIN(MAX(value, 0), count_options(world, rotator) - 1);
}

static void update(LmWorld *world, LmIndex rotator)
{
    lm_dropdown_class.update(world, rotator);
}

const LmControlClass lm_slate_rotator_class = {
    .interests = LM_HEARS(KEYBOARD) | LM_HEARS(NAVIGATION) | LM_HEARS(POINTER_DOWN) | LM_HEARS(POINTER),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .clamp = clamp,
    .update = update,
};
