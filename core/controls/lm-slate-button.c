#include "controls/lm-slate-widgets.h"

#include <math.h>

enum {
    PRESS,
    KEY_PRESS,
    REPEAT,
    RELEASE,
    KEY_RELEASE,
    RELEASE_OUTSIDE,
    RELEASE_EARLY,
    RELEASE_UNPRESSED,
    CANCEL,
    REFUSE,
    REFUSE_SELECTED,
    SELECT_ON_FOCUS,
};

static const LmResponse responses[] = {
    [PRESS] = {LM_W(28), LM_REASON_PRESS, LM_STOPS_IMMEDIATELY, N_("{element}: pressed"),
               N_("{element} handles {event}: it is pressed, and captures the pointer.")},
    [KEY_PRESS] =
        {LM_W(29), LM_REASON_NONE, LM_STOPS, N_("{element}: pressed"),
         N_("{element} has focus and handles {event}: it is pressed, and clicks when the key is released."),
         N_("{element} had focus and took {event} as a press")},
    [REPEAT] = {LM_W(29), LM_REASON_REPEAT, LM_STOPS, N_("{element}: still pressed"),
                N_("{element} handles {event}, as it is still pressed."),
                N_("{element} is still pressed, and took {event}")},
    [RELEASE] = {LM_W(28), LM_REASON_RELEASE, LM_STOPS, N_("{element}: released"),
                 N_("{element} handles {event}: it is released under the pointer, which clicks it.")},
    [KEY_RELEASE] = {LM_W(29), LM_REASON_SUBMIT, LM_STOPS, N_("{element}: released"),
                     N_("{element} handles {event}: it is released, which clicks it.")},
    [RELEASE_OUTSIDE] =
        {LM_W(28), LM_REASON_RELEASE_OUTSIDE, LM_STOPS, N_("{element}: released outside"),
         N_("{element} is released with the pointer no longer over it, so it does not click.")},
    [RELEASE_EARLY] =
        {LM_W(37), LM_REASON_TAP, LM_STOPS, N_("{element}: released too soon"),
         N_("{element} requires a hold, and is released before the time is up, so it does not click."),
         N_("{element} requires a hold, and was released too soon")},
    [RELEASE_UNPRESSED] = {LM_W(29), LM_REASON_ALREADY, LM_STOPS, N_("{element}: not pressed"),
                           N_("{element} handles {event}, but it is not pressed, so it does not click."),
                           N_("{element} took {event} without clicking, as it was not pressed")},
    [CANCEL] = {LM_W(28), LM_REASON_CANCEL, 0, N_("{element}: press cancelled"),
                N_("{event} cancels the press on {element}, so it does not click."),
                N_("{event} cancelled the press on {element}")},
    [REFUSE] = {LM_W(30), LM_REASON_NOT_INTERACTIVE, LM_STOPS, N_("{element}: not interactive"),
                N_("{element} is not interactive, so it swallows {event} and does not click."),
                N_("{element} is not interactive, so it swallowed {event} without clicking")},
    [REFUSE_SELECTED] =
        {LM_W(33), LM_REASON_SELECTED, LM_STOPS, N_("{element}: selected already"),
         N_("{element} is selected and not toggleable, so it swallows {event} and does not click."),
         N_("{element} is selected already, so it swallowed {event} without clicking")},
    [SELECT_ON_FOCUS] = {LM_W(32), LM_REASON_FOCUSED, 0, N_("{element}: selected by focus"),
                         N_("{element} has select-on-focus, so focus selects it."),
                         N_("focus selected {element}")},
};

bool lm_is_accept_key(LmKey key)
{
    return key == LM_KEY_ENTER || key == LM_KEY_SPACE || key == LM_KEY_PAD_ACCEPT;
}

/* The response of a button that cannot be clicked now, or LM_NONE. */
static LmIndex choose_refusal(const LmWorld *world, LmIndex button)
{
    if (!lm_button_is_interactive(world, button))
        return REFUSE;
    return lm_button_is_stuck_selected(world, button) ? REFUSE_SELECTED : LM_NONE;
}

static LmIndex choose_for_key(const LmWorld *world, LmIndex button, const LmEvent *event)
{
    bool pressed = lm_element_state(world, button)->pressed;
    bool is_ignored = event->key != LM_KEY_PAD_ACCEPT && lm_is_common_button(world, button) &&
                      !world->document->accept_keys_click;
    /* A disabled CommonButton keeps focus and navigates, but the button inside it gets no keys (W31). */
    if (!lm_is_accept_key(event->key) || is_ignored || !lm_element_state(world, button)->enabled)
        return LM_NONE;
    if (choose_refusal(world, button) != LM_NONE)
        return choose_refusal(world, button);
    if (event->type == LM_EVENT_KEY_DOWN)
        return pressed || (event->flags & LM_EVENT_REPEAT) ? REPEAT : KEY_PRESS;
    if (!pressed)
        return RELEASE_UNPRESSED;
    return lm_global(world)->held_button == button ? RELEASE_EARLY : KEY_RELEASE;
}

static LmIndex choose_release(const LmWorld *world, const LmControlCall *call)
{
    LmIndex button = call->element;
    if (!lm_element_state(world, button)->pressed)
        return lm_global(world)->captor == button ? RELEASE_UNPRESSED : LM_NONE;
    if (lm_global(world)->held_button == button)
        return RELEASE_EARLY;
    if (choose_refusal(world, button) != LM_NONE || lm_element_state(world, button)->disabled)
        return REFUSE;
    return lm_tree_contains(world, button, call->current->picked) ? RELEASE : RELEASE_OUTSIDE;
}

static bool selects_on_focus(const LmWorld *world, LmIndex button)
{
    return lm_button_settings(world, button)->select_on_focus && lm_button_is_selectable(world, button) &&
           !lm_button_flag(world, button, LM_SET_SELECTED);
}

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;
    LmIndex button = call->element;
    bool pressed = lm_element_state(world, button)->pressed;
    bool has_capture = lm_global(world)->captor == button;
    switch (event->type) {
    case LM_EVENT_KEY_DOWN:
    case LM_EVENT_KEY_UP:
        return choose_for_key(world, button, event);
    case LM_EVENT_POINTER_DOWN:
        if (choose_refusal(world, button) != LM_NONE)
            return choose_refusal(world, button);
        return lm_pointer_is_primary(event) ? PRESS : LM_NONE;
    case LM_EVENT_POINTER_UP:
        return lm_pointer_is_primary(event) ? choose_release(world, call) : LM_NONE;
    case LM_EVENT_POINTER_CANCEL:
        return pressed ? CANCEL : LM_NONE;
    case LM_EVENT_POINTER_CAPTURE_OUT:
    case LM_EVENT_BLUR:
        return pressed && !has_capture && event->target == button ? CANCEL : LM_NONE;
    case LM_EVENT_FOCUS:
        return event->target == button && selects_on_focus(world, button) ? SELECT_ON_FOCUS : LM_NONE;
    default:
        return LM_NONE;
    }
}

static void put_pressed(LmWorld *world, LmIndex button, bool pressed)
{
    const LmGlobalState *global = lm_global(world);
    bool holds = pressed && lm_button_hold(lm_button_settings(world, button), global->input_method) > 0;
    LM_PUT_ELEMENT(world, button, pressed, pressed);
    lm_restyle_note_states(world, button, LM_STATE_ACTIVE);
    if (holds || global->held_button == button) {
        LM_PUT_GLOBAL(world, held_button, holds ? button : 0);
        LM_PUT_GLOBAL(world, held_button_frames, 0);
    }
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    LmIndex button = call->element;
    if (response == SELECT_ON_FOCUS) {
        lm_slate_button_set(world, button, LM_SET_SELECTED, true, LM_W(32));
        return;
    }
    if (response == REPEAT)
        return;
    put_pressed(world, button, response == PRESS || response == KEY_PRESS);
    if (response == PRESS)
        lm_pointer_capture(world, button);
    else if (lm_global(world)->captor == button && lm_event_is_for_pointer(call->current->event.type))
        lm_pointer_release(world, button, LM_REASON_NONE);
    if (response != RELEASE && response != KEY_RELEASE)
        return;
    if (lm_has_value(world, button))
        lm_panel_set(world, button, LM_SET_VALUE, !lm_element_state(world, button)->value,
                     responses[response].rule);
    else
        world->run.hooks->fire_button(world, button, responses[response].reason);
}

const LmControlClass lm_slate_button_class = {
    .interests = LM_INTEREST(LM_CATEGORY_POINTER_DOWN, LM_PHASE_BUBBLE) |
                 LM_INTEREST(LM_CATEGORY_POINTER, LM_PHASE_BUBBLE) |
                 LM_INTEREST(LM_CATEGORY_KEYBOARD, LM_PHASE_BUBBLE) |
                 LM_INTEREST(LM_CATEGORY_FOCUS, LM_PHASE_BUBBLE),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
};

void lm_slate_button_flip(LmWorld *world, LmIndex button, LmSettable flag, LmRule rule)
{
    bool value = !lm_button_flag(world, button, flag);
    lm_record(world, LM_STEP(SET, rule, LM_REASON_NONE, button, value, flag));
    LM_PUT_ELEMENT(world, button, button_flags,
                   lm_element_state(world, button)->button_flags ^ LM_BUTTON_BIT(flag));
    lm_restyle_note_states(world, button, LM_STATE_CHECKED);
}

static void deselect_group(LmWorld *world, LmIndex selected)
{
    const char *group = lm_button_settings(world, selected)->group;
    LmIndex instance = lm_element(world, selected)->instance;
    for (LmIndex each = lm_instance(world, instance)->top; group && each < lm_instance_end(world, instance);
         each++)
        if (each != selected && lm_element(world, each)->instance == instance &&
            g_strcmp0(lm_button_settings(world, each)->group, group) == 0 &&
            lm_button_flag(world, each, LM_SET_SELECTED))
            lm_slate_button_flip(world, each, LM_SET_SELECTED, LM_W(39));
}

void lm_slate_button_set(LmWorld *world, LmIndex button, LmSettable flag, bool value, LmRule rule)
{
    if (lm_button_flag(world, button, flag) == value) {
        lm_record_no_effect(world, rule, LM_REASON_ALREADY, button);
        return;
    }
    LmIndex tabs = flag == LM_SET_SELECTED ? lm_button_tabs(world, button) : LM_NONE;
    if (tabs != LM_NONE) {
        /* A tab is deselected only by selecting another. */
        lm_slate_tabs_select(world, tabs, button);
        return;
    }
    lm_slate_button_flip(world, button, flag, rule);
    if (flag == LM_SET_SELECTED && value)
        deselect_group(world, button);
}

static LmRule click_rule(LmReason reason)
{
    if (reason == LM_REASON_TRIGGER || reason == LM_REASON_HELD)
        return LM_W(reason == LM_REASON_HELD ? 37 : 35);
    return LM_W(reason == LM_REASON_SUBMIT ? 29 : 28);
}

void lm_slate_button_click(LmWorld *world, LmIndex button, LmReason reason)
{
    const LmButtonSettings *settings = lm_button_settings(world, button);
    bool locked = lm_button_flag(world, button, LM_SET_LOCKED);
    if (!lm_button_is_interactive(world, button)) {
        lm_record_no_effect(world, LM_W(30), LM_REASON_NOT_INTERACTIVE, button);
        return;
    }
    if (reason == LM_REASON_TRIGGER && lm_button_hold(settings, lm_global(world)->input_method) > 0 &&
        world->document->actions[lm_element(world, button)->decl->action].is_mapped) {
        lm_record_no_effect(world, LM_W(38), LM_REASON_HELD, button);
        return;
    }
    LmIndex step = lm_enter(world, locked ? LM_STEP(LOCKED_CLICK, LM_W(34), reason, button, LM_NONE, 0)
                                          : LM_STEP(CLICK, click_rule(reason), reason, button, LM_NONE, 0));
    world->run.hooks->run_script(
        world, locked ? settings->on_locked : lm_element(world, button)->decl->script, button, NULL);
    bool selected = lm_button_flag(world, button, LM_SET_SELECTED);
    if (lm_button_is_selectable(world, button) && (!selected || lm_button_is_toggleable(world, button)) &&
        !lm_is_unwinding(world))
        lm_slate_button_set(world, button, LM_SET_SELECTED, !selected, LM_W(32));
    lm_leave(world, step);
}

void lm_slate_button_advance_hold(LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    LmIndex button = global->held_button;
    double seconds = lm_button_hold(lm_button_settings(world, button), global->input_method);
    bool is_held = lm_element_state(world, button)->pressed;
    if (is_held && global->held_button_frames + 1 < lround(seconds * LM_FRAMES_PER_SECOND)) {
        LM_PUT_GLOBAL(world, held_button_frames, global->held_button_frames + 1);
        return;
    }
    put_pressed(world, button, false);
    if (is_held)
        lm_slate_button_click(world, button, LM_REASON_HELD);
}
