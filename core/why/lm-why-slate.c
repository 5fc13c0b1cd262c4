/* The causes that only Slate and Unreal's widgets have. */
#include "controls/lm-slate-button.h"
#include "dispatch/lm-navigator.h"
#include "why/lm-causes.h"

static LmCause blame_initiator(LmWhyContext *why, LmIndex step, LmIndex culprit, const char *format)
{
    LmInitiator initiator = lm_why_initiator(why, step);
    lm_link_origin(why, step);
    return LM_BLAME(why, culprit != LM_NONE ? culprit : initiator.element, step, lm_at(why, step)->rule,
                    format, .word = initiator.phrase);
}

LmCause lm_cause_focus_cleared(LmWhyContext *why)
{
    LmIndex step = lm_find_past(why, LM_STEP_FOCUS_CLEARED, LM_ANY);
    bool is_cleared = lm_global(why->world)->focus_cleared;
    if (step == LM_NONE)
        return LM_BLAME(why, LM_ROOT, LM_NONE, LM_W(1),
                        is_cleared ? _("focus was cleared before the oldest step that is kept")
                                   : _("nothing has cleared focus"));
    if (!is_cleared)
        return blame_initiator(why, step, LM_NONE, _("{word} set focus again at step {step}"));
    LmIndex parent = lm_at(why, step)->parent;
    LmCause cause =
        lm_at(why, parent)->kind == LM_STEP_BUILTIN
            ? blame_initiator(why, step, lm_at(why, parent)->subject,
                              _("{culprit} cleared focus at step {step}, when its text was committed"))
            : blame_initiator(why, step, LM_NONE, _("{word} cleared focus at step {step}"));
    return lm_cause_add(
        why, cause,
        _("No key reaches a widget, the router or the game until a click or the router sets focus."));
}

LmCause lm_cause_selected(LmWhyContext *why, LmIndex button)
{
    LmIndex step = lm_fact_last_change(why->sim, LM_FACT_SELECTED, button);
    if (step != LM_NONE)
        return blame_initiator(why, step, button,
                               lm_button_flag(why->world, button, LM_SET_SELECTED)
                                   ? _("{word} selected {culprit} at step {step}")
                                   : _("{word} deselected {culprit} at step {step}"));
    return LM_BLAME(why, button, LM_NONE, LM_W(32),
                    lm_button_is_selectable(why->world, button)
                        ? _("{culprit} is as it was at load")
                        : _("{culprit} is not selectable, so a click does not change that"));
}

LmCause lm_cause_page(LmWhyContext *why, LmIndex switcher)
{
    LmIndex step = lm_fact_last_change(why->sim, LM_FACT_PAGE, switcher);
    if (step == LM_NONE)
        return LM_BLAME(why, switcher, LM_NONE, LM_NO_RULE,
                        _("{culprit} has shown that page from the start"));
    return blame_initiator(why, step, switcher, _("{culprit} switched to it at step {step}, after {word}"));
}

LmCause lm_cause_switched_away(LmWhyContext *why, LmIndex page)
{
    LmIndex switcher = lm_tree_switcher_of(why->world, page);
    const LmControlState *state = lm_control_state(why->world, switcher);
    LmIndex step = lm_find_past(why, LM_STEP_SWITCH, switcher);
    lm_link_origin(why, step);
    return LM_BLAME(why, switcher, step, LM_W(21),
                    state->mode == LM_TRANSITION_OUT
                        ? _("the switcher {culprit} is still fading out {other}, so {element} is not drawn")
                        : _("the switcher {culprit} shows {other}, so {element} is not drawn"),
                    .other = lm_name(why, state->anchor), .element = lm_name(why, page));
}

LmCause lm_cause_withheld(LmWhyContext *why, LmIndex step)
{
    if (step == LM_NONE)
        return LM_NO_CAUSE;
    LM_LOOK_AT(why, step);
    LmSlots slots = lm_step_slots(why->world, lm_at(why, step));
    lm_link_step(why, LM_LINK_CAUSE, step);
    if (lm_at(why, step)->reason == LM_REASON_CLEARED)
        return lm_cause_focus_cleared(why);
    if (lm_at(why, step)->reason == LM_REASON_STICK)
        return lm_cause_add(why,
                            lm_blame(why, LM_ROOT, step, LM_W(9),
                                     _("{key} only pushes the left stick while the viewport has not captured "
                                       "the mouse, so no binding hears it"),
                                     slots),
                            _("Bind another key, such as one of the D-pad or a shoulder button."));
    slots.value = lm_mouse_capture_names[lm_global(why->world)->capture_mode];
    LmCause cause = lm_blame(
        why,
        lm_global(why->world)->source_kind == LM_REASON_OWN_CONFIG ? lm_global(why->world)->source : LM_ROOT,
        step, LM_W(7),
        _("the mouse capture mode is {value}, under which the viewport ignores a press of {key}"), slots);
    return lm_cause_add(why, cause,
                        _("Use mouse-capture=\"during-mouse-down\", or handle the press in a widget."));
}

LmCause lm_cause_refused_focus(LmWhyContext *why, LmIndex step)
{
    LM_LOOK_AT(why, step);
    LmIndex asked = lm_at(why, step)->subject;
    bool is_routers = lm_step_enclosing(why->world, step, LM_STEP_RESOLVE) != LM_NONE;
    LmSlots slots = {.word = is_routers ? _("the router") : lm_why_initiator(why, step).phrase,
                     .target = lm_name(why, asked),
                     .step = step};
    lm_link_origin(why, step);
    if (lm_at(why, step)->reason == LM_REASON_NOT_FOCUSABLE)
        return lm_blame(why, asked, step, LM_W(3),
                        _("{word} asked for {culprit} at step {step}, which is not focusable, so focus went "
                          "to the nearest focusable widget above it, or else to the viewport"),
                        slots);
    LmCause cause = lm_cause_wrap(
        why, lm_cause_of_verdict(why, lm_tree_drawn_verdict(why->world, asked), asked),
        _("{word} asked for {target} at step {step}, but that left focus where it was, because {reason}"),
        slots);
    cause.step = step;
    cause.rule = LM_W(3);
    return cause;
}

bool lm_focus_ignores_accept(const LmWorld *world, LmKey key)
{
    LmIndex focused = lm_global(world)->focused;
    return (key == LM_KEY_ENTER || key == LM_KEY_SPACE) && !world->document->accept_keys_click &&
           focused != LM_NONE && lm_is_common_button(world, focused);
}

LmCause lm_cause_slate_button(LmWhyContext *why, LmIndex button, LmKey key)
{
    LmIndex locked = lm_find_in_input(why, LM_STEP_LOCKED_CLICK, button);
    LmIndex builtin = lm_find_in_input(why, LM_STEP_BUILTIN, button);
    const LmResponse *response =
        builtin == LM_NONE ? NULL : lm_control_response(why->world, lm_at(why, builtin));
    if (!lm_is_unreal(why->world))
        return LM_NO_CAUSE;
    lm_link_origin(why, locked != LM_NONE ? locked : builtin);
    if (locked != LM_NONE)
        return LM_BLAME(why, button, locked, LM_W(34),
                        _("{culprit} is locked, so the click ran its on-locked commands instead"));
    if (response && response->clause)
        return lm_blame(why, button, builtin, response->rule, _(response->clause),
                        lm_step_slots(why->world, lm_at(why, builtin)));
    if (builtin != LM_NONE || lm_global(why->world)->focused != button || !lm_is_accept_key(key))
        return LM_NO_CAUSE;
    if (!lm_element_state(why->world, button)->enabled)
        return lm_cause_disabled(why, button, button);
    if (!lm_focus_ignores_accept(why->world, key))
        return LM_NO_CAUSE;
    return LM_BLAME(why, button, LM_NONE, LM_W(29),
                    _("accept-keys-click is off, so a CommonButton such as {culprit} ignores {key}"),
                    .key = lm_key_info(key)->name);
}

char *lm_navigation_rule_clause(LmWorld *world, LmIndex step, LmIndex *boundary)
{
    LmIndex event = lm_step_enclosing(world, step, LM_STEP_EVENT);
    LmDirection direction =
        event == LM_NONE ? LM_DIRECTION_NONE : lm_event(world, lm_step(world, event)->subject)->direction;
    if (!lm_is_unreal(world) || direction == LM_DIRECTION_NONE)
        return NULL;
    G_GNUC_UNUSED g_auto(LmBookmark) bookmark = lm_bookmark_seek(world, step - 1);
    LmNavigation found = lm_slate_navigator.find(world, lm_navigation_origin(world), direction, NULL);
    *boundary = found.boundary;
    return found.clause
               ? lm_phrase(_(found.clause), LM_SLOTS(.culprit = lm_element_name(world, found.boundary),
                                                     .target = lm_element_name(world, found.target)))
               : NULL;
}
