#include "controls/lm-clickable.h"

#include "state/lm-element-style.h"

#include <glib/gi18n-lib.h>

const LmResponse lm_clickable_responses[] = {
    [LM_CLICKABLE_PRESS] =
        {LM_D(54), LM_REASON_PRESS, LM_STOPS_IMMEDIATELY, N_("{element}: pressed"),
         N_("The built-in handler of {element} takes {event}: it is pressed, and captures the pointer.")},
    [LM_CLICKABLE_DRAG] = {LM_D(54), LM_REASON_DRAG, LM_STOPS, N_("{element}: dragged"),
                           N_("The built-in handler of {element} takes {event}, as it is still pressed.")},
    [LM_CLICKABLE_RELEASE] = {LM_D(55), LM_REASON_RELEASE, LM_STOPS, N_("{element}: released"),
                              N_("The built-in handler of {element} takes {event}: it is released under the "
                                 "pointer, so it fires.")},
    [LM_CLICKABLE_RELEASE_OUTSIDE] =
        {LM_D(55), LM_REASON_RELEASE_OUTSIDE, LM_STOPS, N_("{element}: released outside"),
         N_("{element} is released with the pointer no longer over it, so it does not fire.")},
    [LM_CLICKABLE_RELEASE_DISABLED] =
        {LM_D(55), LM_REASON_DISABLED, LM_STOPS, N_("{element}: released while disabled"),
         N_("{element} is released while it is disabled, so it does not fire.")},
    [LM_CLICKABLE_CANCEL] = {LM_D(55), LM_REASON_CANCEL, LM_STOPS, N_("{element}: press cancelled"),
                             N_("{event} cancels the press on {element}, so it does not fire.")},
    [LM_CLICKABLE_SUBMIT] = {LM_D(56), LM_REASON_SUBMIT, LM_STOPS, N_("{element}: submitted"),
                             N_("The built-in handler of {element} takes {event} as a click.")},
};

static LmIndex choose_release(const LmWorld *world, const LmControlCall *call)
{
    if (lm_element_state(world, call->element)->disabled)
        return LM_CLICKABLE_RELEASE_DISABLED;
    return lm_tree_contains(world, call->element, call->current->picked) ? LM_CLICKABLE_RELEASE
                                                                         : LM_CLICKABLE_RELEASE_OUTSIDE;
}

LmIndex lm_clickable_choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    bool pressed = lm_element_state(world, call->element)->pressed;

    switch (event->type) {
    case LM_EVENT_POINTER_DOWN:
        return lm_pointer_is_primary(event) ? LM_CLICKABLE_PRESS : LM_NONE;
    case LM_EVENT_POINTER_UP:
        return pressed && lm_pointer_is_primary(event) ? choose_release(world, call) : LM_NONE;
    case LM_EVENT_POINTER_MOVE:
        return pressed ? LM_CLICKABLE_DRAG : LM_NONE;
    case LM_EVENT_POINTER_CANCEL:
    case LM_EVENT_POINTER_CAPTURE_OUT:
        return pressed ? LM_CLICKABLE_CANCEL : LM_NONE;
    case LM_EVENT_NAVIGATION_SUBMIT:
        return LM_CLICKABLE_SUBMIT;
    default:
        return LM_NONE;
    }
}

static void put_pressed(LmWorld *world, LmIndex element, bool pressed)
{
    LM_PUT_ELEMENT(world, element, pressed, pressed);
    lm_restyle_note_states(world, element, LM_STATE_ACTIVE);
}

bool lm_clickable_respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    if (response == LM_CLICKABLE_PRESS) {
        put_pressed(world, call->element, true);
        lm_pointer_capture(world, call->element);
    } else if (response != LM_CLICKABLE_DRAG && response != LM_CLICKABLE_SUBMIT) {
        put_pressed(world, call->element, false);
        if (lm_global(world)->captor == call->element)
            lm_pointer_release(world, call->element, LM_REASON_NONE);
    }
    return response == LM_CLICKABLE_RELEASE || response == LM_CLICKABLE_SUBMIT;
}
