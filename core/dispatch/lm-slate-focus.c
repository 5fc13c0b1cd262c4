/* Slate's focus path, and what moves it (W1 to W6, W10). */
#include "dispatch/lm-dispatch-private.h"

LmIndex lm_slate_focus_path_end(const LmWorld *world)
{
    LmIndex end = lm_global(world)->focused;
    LM_FOR_ANCESTRY (world, each, lm_global(world)->focused)
        if (lm_tree_hides(world, each))
            end = lm_element_state(world, each)->parent;
    return end == LM_ROOT && !lm_element_state(world, LM_ROOT)->focusable ? LM_NONE : end;
}

bool lm_slate_takes_keys(const LmWorld *world, LmIndex element)
{
    /* A dropdown is a rotator, which is a CommonButton too (W50). */
    return lm_element_state(world, element)->enabled || lm_is_common_button(world, element) ||
           lm_element(world, element)->tag == LM_TAG_DROPDOWN;
}

LmIndex lm_slate_navigating_widget(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element)
        if (lm_element_state(world, each)->focusable && lm_slate_takes_keys(world, each))
            return each;
    return LM_NONE;
}

LmIndex lm_slate_navigator_of(const LmWorld *world, const LmEvent *event)
{
    if (event->type != LM_EVENT_KEY_DOWN || lm_key_info(event->key)->direction == LM_DIRECTION_NONE ||
        (event->key == LM_KEY_TAB && (event->flags & (LM_EVENT_CTRL | LM_EVENT_ALT))))
        return LM_NONE;
    return lm_slate_navigating_widget(world, event->target);
}

static void put_cleared(LmWorld *world, bool cleared)
{
    if (lm_global(world)->focus_cleared == cleared)
        return;
    lm_record(world, LM_STEP(FOCUS_CLEARED, LM_W(1), LM_REASON_NONE, LM_NONE, LM_NONE, cleared));
    LM_PUT_GLOBAL(world, focus_cleared, cleared);
}

/* A `destination` of LM_NONE is the viewport, unless `clears`. */
static void set_focus(LmWorld *world, LmIndex destination, bool clears, LmReason reason, LmRule rule)
{
    bool was_on_viewport = lm_tree_intended_focus(world) == LM_NONE && !lm_global(world)->focus_cleared;
    if (lm_is_unwinding(world))
        return;
    put_cleared(world, clears);
    if (was_on_viewport && (clears || destination != LM_NONE))
        world->run.hooks->viewport_blurred(world);
    lm_focus_switch(world, destination, reason, rule, LM_SEND_QUEUED);
}

void lm_slate_clear_focus(LmWorld *world, LmReason reason, LmRule rule)
{
    set_focus(world, LM_NONE, true, reason, rule);
}

void lm_slate_focus_move(LmWorld *world, LmIndex element, LmReason reason, LmRule rule)
{
    LmVerdict drawn = element == LM_NONE ? LM_ALLOWED : lm_tree_drawn_verdict(world, element);
    if (drawn.reason != LM_REASON_NONE) {
        lm_record(world, LM_STEP(FOCUS_REFUSED, LM_W(3), drawn.reason, element, drawn.culprit, 0));
        return;
    }
    if (element != LM_NONE && !lm_element_state(world, element)->focusable) {
        reason = LM_REASON_NOT_FOCUSABLE;
        rule = LM_W(3);
        lm_record(world, LM_STEP(FOCUS_REFUSED, rule, reason, element, element, 0));
    }
    while (element != LM_NONE && !lm_element_state(world, element)->focusable)
        element = lm_element_state(world, element)->parent;
    LmIndex delegate = lm_focus_find_delegate(world, element);
    set_focus(world, delegate != LM_NONE ? delegate : element, false, reason, rule);
}

void lm_slate_focus_after_press(LmWorld *world, const LmCurrentEvent *current)
{
    LmIndex element = current->event.target;
    if (lm_tree_intended_focus(world) != current->focus_before) {
        lm_record(world,
                  LM_STEP(FOCUS_KEPT, LM_W(4), LM_REASON_COMMAND, lm_tree_intended_focus(world), LM_NONE, 0));
        return;
    }
    while (element != LM_NONE && !lm_tree_can_take_focus(world, element))
        element = lm_element_state(world, element)->parent;
    set_focus(world, lm_focus_find_delegate(world, element), false, LM_REASON_PRESS, LM_W(4));
}
