/* The built-in callbacks of buttons and toggles (D54 to D56). */
#include "dispatch/lm-dispatch-private.h"

bool lm_clickable_wants(const LmWorld *world, LmIndex element, const LmEvent *event)
{
    bool pressed = lm_element_state(world, element)->pressed;

    switch (event->type) {
    case LM_EVENT_POINTER_DOWN:
        return lm_pointer_is_primary(event);
    case LM_EVENT_POINTER_UP:
        return pressed && lm_pointer_is_primary(event);
    case LM_EVENT_POINTER_MOVE:
    case LM_EVENT_POINTER_CANCEL:
    case LM_EVENT_POINTER_CAPTURE_OUT:
        return pressed;
    default:
        return event->type == LM_EVENT_NAVIGATION_SUBMIT;
    }
}

static LmReason choose_response(const LmWorld *world, LmIndex element, const LmCurrentEvent *current)
{
    switch (current->event.type) {
    case LM_EVENT_POINTER_DOWN:
        return LM_REASON_PRESS;
    case LM_EVENT_POINTER_MOVE:
        return LM_REASON_DRAG;
    case LM_EVENT_NAVIGATION_SUBMIT:
        return LM_REASON_SUBMIT;
    case LM_EVENT_POINTER_UP:
        if (lm_element_state(world, element)->disabled)
            return LM_REASON_DISABLED;
        return lm_tree_contains(world, element, current->picked) ? LM_REASON_RELEASE
                                                                 : LM_REASON_RELEASE_OUTSIDE;
    default:
        return LM_REASON_CANCEL;
    }
}

static LmRule response_rule(LmReason response)
{
    if (response == LM_REASON_PRESS || response == LM_REASON_DRAG)
        return LM_D(54);
    return LM_D(response == LM_REASON_SUBMIT ? 56 : 55);
}

static void fire(LmWorld *world, LmIndex element, LmReason response)
{
    if (lm_element(world, element)->tag == LM_TAG_TOGGLE)
        lm_panel_set(world, element, LM_SET_VALUE, !lm_element_state(world, element)->value, LM_D(56));
    else
        world->run.hooks->fire_button(world, element, response);
}

void lm_clickable_handle(LmWorld *world, LmIndex element, LmCurrentEvent *current)
{
    LmReason response = choose_response(world, element, current);
    LmIndex step =
        lm_enter(world, LM_STEP(BUILTIN, response_rule(response), response, element, current->id, 0));

    if (response == LM_REASON_PRESS) {
        LM_PUT_ELEMENT(world, element, pressed, true);
        lm_pointer_capture(world, element);
    } else if (response != LM_REASON_DRAG && response != LM_REASON_SUBMIT) {
        LM_PUT_ELEMENT(world, element, pressed, false);
        if (lm_global(world)->captor == element)
            lm_pointer_release(world, element, LM_REASON_NONE);
    }
    if (response == LM_REASON_RELEASE || response == LM_REASON_SUBMIT)
        fire(world, element, response);
    if (!lm_is_unwinding(world)) {
        current->element = element;
        current->call_step = step;
        lm_hand_stop(world, current, response == LM_REASON_PRESS);
    }
    lm_leave(world, step);
}
