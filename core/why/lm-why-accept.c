/* Why gamepad accept became a click or a key, and so did not make the other kind of event (R69, P17). */
#include "why/lm-causes.h"

LmCause lm_cause_accept(LmWhyContext *why, LmIndex accept)
{
    LmIndex event = lm_find_under(why, accept, LM_STEP_EVENT, LM_ANY);
    LmIndex target = event == LM_NONE ? LM_NONE : lm_step_element(why->world, event);

    lm_link_origin(why, accept);
    lm_link_step(why, LM_LINK_CAUSE, event);
    LmCause cause =
        LM_BLAME(why, target, accept, LM_R(69),
                 target == LM_NONE
                     ? _("gamepad accept became the left mouse button, and made no key or navigation event")
                     : _("gamepad accept became a left click on {culprit}, at the cursor, and made no key or "
                         "navigation event"));
    return lm_cause_add(why, cause,
                        _("Listen for Click or PointerDown, or take accept first with a binding."));
}

static bool is_part_of_click(LmEventType type)
{
    return type == LM_EVENT_POINTER_DOWN || type == LM_EVENT_POINTER_UP || type == LM_EVENT_MOUSE_DOWN ||
           type == LM_EVENT_MOUSE_UP || type == LM_EVENT_CLICK;
}

static LmCause cause_of_consumed_accept(LmWhyContext *why, LmKeySteps key_steps, LmEventType type)
{
    LmCause cause =
        lm_cause_consumed(why, lm_at(why, key_steps.result)->object, key_steps.key, key_steps.result);

    return LM_WRAP(why, cause,
                   is_part_of_click(type) ? _("{reason}, so gamepad accept did not become a click")
                                          : _("{reason}; gamepad accept goes to the router with no {event}"),
                   .event = lm_event_table[type].name);
}

static LmCause cause_of_plain_key(LmWhyContext *why, LmKeySteps key_steps, LmEventType type)
{
    LM_LOOK_AT(why, key_steps.result);
    LmCause cause = LM_NO_CAUSE;

    if (lm_global(why->world)->viewport_capture)
        cause = LM_WRAP(why, lm_cause_viewport_capture(why),
                        _("gamepad accept is an ordinary key, and no click, while {reason}"));
    else if (lm_global(why->world)->focused == LM_NONE)
        cause = LM_WRAP(
            why, lm_cause_focus(why),
            _("gamepad accept clicks at the cursor, which follows focus, and nothing had focus: {reason}"));
    if (!cause.clause || type != LM_EVENT_NAVIGATION_SUBMIT)
        return cause;
    return lm_cause_add(why, cause, _("In a layout with an activatable it never makes NavigationSubmit."));
}

LmCause lm_cause_accept_made_no(LmWhyContext *why, LmKeySteps key_steps, LmEventType type)
{
    bool is_key_event = type == LM_EVENT_KEY_DOWN || type == LM_EVENT_KEY_UP;

    if (!is_key_event && !is_part_of_click(type) && type != LM_EVENT_NAVIGATION_SUBMIT)
        return LM_NO_CAUSE;

    bool was_key_down = lm_step_enclosing(why->world, key_steps.result, LM_STEP_EVENT) != LM_NONE;
    if (!was_key_down && lm_at(why, key_steps.result)->detail == LM_RESULT_HANDLED)
        return cause_of_consumed_accept(why, key_steps, type);
    return was_key_down && !is_key_event ? cause_of_plain_key(why, key_steps, type) : LM_NO_CAUSE;
}
