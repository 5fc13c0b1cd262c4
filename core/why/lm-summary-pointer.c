/* The summary of a click, a tap, a turn of the wheel or a move of the pointer. */
#include "geometry/lm-pick.h"
#include "why/lm-summary-private.h"

#include <math.h>

static const LmEvent *pointer_event(const LmDraft *draft)
{
    return lm_event(draft->world, lm_draft_step(draft, draft->found.pointer)->subject);
}

static bool is_click(const LmEvent *event)
{
    return event->type == LM_EVENT_POINTER_DOWN &&
           (event->key == LM_KEY_LEFT_MOUSE || event->key == LM_KEY_TOUCH);
}

/* The element that the command names, as in `click Play`; or LM_NONE. */
static LmIndex named_element(const LmDraft *draft)
{
    return lm_world_resolve(draft->world, draft->command->element, LM_NONE);
}

static void draft_miss(LmDraft *draft, LmIndex missed, const LmEvent *event)
{
    LmIndex culprit = LM_NONE;
    LmIndex root = lm_global(draft->world)->active_root;

    if (lm_step_enclosing(draft->world, draft->found.pointer, LM_STEP_ACCEPT) != LM_NONE && root != LM_NONE &&
        missed == lm_global(draft->world)->focused && !lm_tree_contains(draft->world, root, missed))
        lm_draft_add(draft, lm_link_to_element(root),
                     LM_PHRASE(draft, _("{element} had focus, though it is outside the active root, {root}"),
                               .element = lm_draft_name(draft, missed), .root = lm_draft_name(draft, root)));

    const char *reason = lm_draft_obstacle(draft, missed, event->x, event->y, &culprit);
    LmSlots slots = {.element = lm_draft_name(draft, missed),
                     .target = lm_draft_name(draft, event->target),
                     .reason = reason};
    const char *format = _("{word} did not reach {element}: {reason}");

    if (culprit == event->target && !lm_tree_is_in_transition(draft->world, culprit))
        format = is_click(event) && draft->command->kind != LM_COMMAND_DRAG
                     ? _("{word} did not reach {element}: {target} covers it and took the click")
                     : format;
    else if (culprit != event->target && event->target > LM_ROOT)
        lm_draft_add(draft, lm_link_to_element(event->target),
                     lm_draft_phrase(draft, _("{word} went to {target} instead"), slots));
    draft->summary->missed = missed;
    lm_draft_state(draft, LM_TONE_BLOCKED, culprit, lm_draft_phrase(draft, format, slots));
    if (missed == named_element(draft))
        lm_draft_add(draft, lm_link_to_step(draft->found.pointer),
                     LM_PHRASE(draft, _("the command aims at the centre of {element}, ({x}, {y})"),
                               .element = slots.element, .x = (gint32)lroundf(event->x),
                               .y = (gint32)lroundf(event->y)));
}

static bool ui_responded(const LmDraft *draft)
{
    const LmHighlights *found = &draft->found;

    return found->builtin != LM_NONE ||
           (found->actor != LM_NONE && lm_step_element(draft->world, found->actor) != LM_NONE);
}

/* Says so if the press missed the element that the user probably meant. Otherwise `hidden` is set to an
 * element that lies under the target, if there is one. */
static bool draft_if_missed(LmDraft *draft, LmIndex *hidden)
{
    LM_LOOK_AT(draft, draft->found.pointer);
    const LmEvent *event = pointer_event(draft);
    LmIndex missed = named_element(draft);
    bool is_seen = true;

    if (lm_tree_contains(draft->world, missed, event->target))
        return false;
    if (missed == LM_NONE && is_click(event)) {
        missed = lm_find_missed(draft->world, event->x, event->y, &is_seen);
        is_seen &= !ui_responded(draft);
    }
    if (missed == LM_NONE || !is_seen) {
        *hidden = missed;
        return false;
    }
    if (lm_draft_step(draft, draft->found.pointer)->reason != LM_REASON_CAPTOR) {
        draft_miss(draft, missed, event);
        return true;
    }
    draft->summary->missed = missed;
    lm_draft_state(draft, LM_TONE_BLOCKED, event->target,
                   LM_PHRASE(draft, _("{word} did not reach {element}: {target} has captured the pointer"),
                             .element = lm_draft_name(draft, missed),
                             .target = lm_draft_name(draft, event->target)));
    lm_draft_add(draft, lm_link_to_rule(LM_D(29)),
                 _("pointer events go to the captor alone until it releases the pointer"));
    return true;
}

static bool draft_skipped_control(LmDraft *draft)
{
    LmIndex index = draft->found.skipped_builtin;

    if (index == LM_NONE || draft->found.builtin != LM_NONE)
        return false;

    const LmStep *skip = lm_draft_step(draft, index);
    LmIndex culprit = skip->subject;
    LmSummaryLink link = lm_link_to_step(index);
    const char *reason = lm_draft_keep(draft, lm_skip_clause(draft->world, skip));

    if (skip->reason == LM_REASON_DISABLED) {
        culprit = skip->object;
        link = lm_link_to_source(draft, culprit);
        reason = LM_PHRASE(draft,
                           culprit == skip->subject ? _("it is disabled")
                                                    : _("it is inside {culprit}, which is disabled"),
                           .culprit = lm_draft_name(draft, culprit));
        lm_draft_add(draft, link,
                     _("a disabled element is still under the pointer, but does not respond to it"));
    } else if (skip->reason == LM_REASON_STOPPED || skip->reason == LM_REASON_EXITED) {
        culprit = lm_step_element(draft->world, skip->object);
    }
    draft->summary->missed = skip->subject;
    lm_draft_state(draft, LM_TONE_BLOCKED, culprit,
                   LM_PHRASE(draft, _("{element} did not respond to {word}: {reason}"),
                             .element = lm_draft_name(draft, skip->subject), .reason = reason));
    return true;
}

/* A control responded, but did not fire or change its value. */
static bool draft_control(LmDraft *draft)
{
    LmIndex index = draft->found.builtin;

    if (index == LM_NONE)
        return false;

    LM_LOOK_AT(draft, draft->group.end_step - 1);
    LmIndex control = lm_draft_step(draft, index)->subject;
    LmReason reason = lm_draft_step(draft, index)->reason;
    bool is_pressed = reason == LM_REASON_PRESS || reason == LM_REASON_DRAG;
    const char *format = NULL;

    if (is_pressed && !lm_tree_is_attached(draft->world, control))
        format = _("{element} was not clicked: it was removed before the release");
    else if (reason == LM_REASON_RELEASE_OUTSIDE)
        format = _("{element} was not clicked: the pointer was no longer over it at the release");
    else if (reason == LM_REASON_DISABLED)
        format = _("{element} was not clicked: it was disabled before the release");
    else if (reason == LM_REASON_CANCEL)
        format = _("{element} was not clicked: {event} cancelled the press");

    if (format) {
        lm_draft_state(draft, LM_TONE_BLOCKED, control, lm_draft_step_phrase(draft, format, index));
    } else if (is_pressed && lm_global(draft->world)->captor != LM_NONE) {
        lm_draft_state(draft, LM_TONE_NEUTRAL, control,
                       lm_draft_step_phrase(
                           draft, _("{element} is pressed, and holds the pointer until the release"), index));
    } else {
        lm_draft_response(draft, index);
    }
    return true;
}

static void add_ending(LmDraft *draft)
{
    LmIndex result = draft->found.result;

    if (result == LM_NONE || lm_uses_unity_words(draft->world))
        return;
    if (lm_draft_step(draft, result)->detail == LM_RESULT_GAME)
        lm_draft_add(draft, lm_link_to_step(result), _("nothing stopped it, so it went on to the game"));
    else if (lm_draft_step(draft, result)->rule == LM_W(60))
        lm_draft_add(draft, lm_link_to_step(result), _("SetInputMode UIOnly kept it from the game"));
    else if (lm_draft_step(draft, result)->rule == LM_W(7))
        lm_draft_add_step(draft, result - 1);
    else if (lm_draft_step(draft, result)->detail == LM_RESULT_BLOCKED)
        lm_draft_add(draft, lm_link_to_step(result), _("Menu mode kept it from the game"));
}

/* The user aimed at what they saw, which may be an element that ignores the pointer. */
static void add_passed_through(LmDraft *draft, const LmEvent *event)
{
    LM_LOOK_AT(draft, draft->found.pointer);
    g_autoptr(GArray) candidates = lm_pick_all(draft->world, event->x, event->y);

    for (guint i = 0; i < candidates->len; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (candidate->verdict.reason == LM_REASON_NONE)
            return;
        if (candidate->verdict.reason == LM_REASON_IGNORED &&
            !lm_tree_draws_nothing(draft->world, candidate->element)) {
            lm_draft_add(draft, lm_link_to_source(draft, candidate->verdict.culprit),
                         lm_draft_keep(
                             draft, lm_verdict_clause(draft->world, candidate->verdict, candidate->element)));
            return;
        }
    }
}

/* No control responded. */
static void draft_target(LmDraft *draft)
{
    const LmHighlights *found = &draft->found;
    const LmEvent *event = pointer_event(draft);
    LmSlots slots = lm_step_slots(
        draft->world, lm_draft_step(draft, found->call != LM_NONE ? found->call : found->pointer));
    LmIndex owner = event->target > LM_ROOT ? lm_part_owner(draft->world, event->target) : LM_NONE;
    bool is_move = event->type == LM_EVENT_POINTER_MOVE;
    bool is_handled =
        found->call != LM_NONE && (is_move || !lm_call_is_for_hovering(draft->world, found->call));
    const char *format = event->target <= LM_ROOT ? _("{word} hit no element") : _("{word} went to {target}");

    if (lm_draft_step(draft, found->pointer)->reason == LM_REASON_CAPTOR)
        format = _("{word} went to {target}, which has captured the pointer");
    else if (is_move)
        format = event->target <= LM_ROOT ? _("the pointer is over no element")
                                          : _("the pointer is over {target}");
    slots.target = lm_draft_name(draft, owner != LM_NONE ? owner : event->target);
    slots.count = found->n_handlers;
    slots.reason = lm_draft_phrase(draft, format, slots);

    if (is_handled)
        format = found->n_handlers == 1 ? _("{reason}, and {handler} ran on {element}")
                                        : _("{reason}, and {handlers} ran");
    else
        format = is_move || event->target <= LM_ROOT ? "{reason}"
                 : draft->world->document->format == LM_FORMAT_LAYOUT
                     ? _("{reason}, and nothing there responds to it")
                     : _("{reason}, and nothing in the file responds to it");
    lm_draft_state(draft, is_handled ? LM_TONE_DONE : LM_TONE_NEUTRAL,
                   event->target <= LM_ROOT ? LM_NONE : event->target, lm_draft_phrase(draft, format, slots));
    if (!is_move && !is_handled)
        add_passed_through(draft, event);
    add_ending(draft);
    if (!is_move && event->target > LM_ROOT)
        lm_draft_unknown_scripts(draft);
}

/* While the viewport has captured the mouse, no element gets pointer events. */
static void draft_viewport_capture(LmDraft *draft)
{
    const LmHighlights *found = &draft->found;
    LM_LOOK_AT(draft, found->bypass);
    LmIndex missed = named_element(draft);
    float x = 0, y = 0;

    if (missed == LM_NONE && found->key != LM_NONE && found->actor == LM_NONE &&
        lm_world_pointer(draft->world, &x, &y))
        missed = lm_enclosing_control(draft->world, lm_pick(draft->world, x, y));
    draft->summary->missed = missed;
    if (missed != LM_NONE)
        lm_draft_state(draft, LM_TONE_BLOCKED, missed,
                       LM_PHRASE(draft, _("{word} did not reach {element}: the game has captured the mouse"),
                                 .element = lm_draft_name(draft, missed)));
    if (!lm_draft_action(draft) && !lm_draft_hold(draft) && missed == LM_NONE)
        lm_draft_state(draft, LM_TONE_NEUTRAL, LM_NONE,
                       LM_PHRASE(draft, _("{word} reached no element: the game has captured the mouse")));
    lm_draft_add(
        draft, lm_link_to_rule(LM_P(10)),
        LM_PHRASE(draft,
                  lm_global(draft->world)->overrides_config
                      ? _("SetInputMode made the capture mode {value}, so pointer input skips the UI")
                      : _("the config has mouse-capture {value}, so pointer input skips the UI"),
                  .value = lm_mouse_capture_names[lm_global(draft->world)->capture_mode]));
    if (!lm_global(draft->world)->overrides_config)
        lm_draft_config_source(draft);
}

void lm_draft_pointer(LmDraft *draft)
{
    const LmHighlights *found = &draft->found;
    LmIndex accept = lm_draft_find(draft, LM_STEP_ACCEPT);
    LmIndex hidden = LM_NONE;

    if (accept != LM_NONE)
        lm_draft_add(draft, lm_link_to_rule(LM_R(69)),
                     _("gamepad accept is a left click at the cursor, which follows focus"));
    if (found->bypass != LM_NONE && (found->pointer == LM_NONE || found->bypass < found->pointer)) {
        draft_viewport_capture(draft);
        return;
    }
    if (found->pointer == LM_NONE) {
        if (!lm_draft_undelivered(draft) && !lm_draft_action(draft))
            lm_draft_state(draft, LM_TONE_NEUTRAL, LM_NONE, LM_PHRASE(draft, _("{word} reached no element")));
        return;
    }
    if (draft_if_missed(draft, &hidden) || (!ui_responded(draft) && draft_skipped_control(draft))) {
        lm_draft_action(draft);
        return;
    }
    if (!lm_draft_action(draft) && !lm_draft_hold(draft) && !draft_control(draft))
        draft_target(draft);
    if (hidden != LM_NONE)
        lm_draft_add(draft, lm_link_to_element(hidden),
                     LM_PHRASE(draft, _("{element} is at that point too, but did not get it"),
                               .element = lm_draft_name(draft, hidden)));
}

/* The element that a click at the point misses and that the user would want to hear of, or LM_NONE. */
static LmIndex find_point_miss(const LmWorld *world, float x, float y, LmIndex selected, bool *is_seen)
{
    LmIndex picked = lm_pick(world, x, y), control = lm_enclosing_control(world, picked);

    if (selected != LM_NONE && lm_world_rect(world, selected) && !lm_tree_contains(world, selected, picked) &&
        !lm_tree_contains(world, control, selected)) {
        *is_seen = lm_enclosing_control(world, selected) != LM_NONE;
        return selected;
    }

    LmIndex missed = control == LM_NONE ? lm_find_missed(world, x, y, is_seen) : LM_NONE;
    /* The inspector lists what lies out of sight beside the Answer. */
    return *is_seen || selected == LM_NONE ? missed : LM_NONE;
}

void lm_draft_point(LmDraft *draft, float x, float y, LmIndex selected)
{
    const LmWorld *world = draft->world;
    LmIndex picked = lm_pick(world, x, y);
    LmIndex control = lm_enclosing_control(world, picked);
    LmIndex culprit = control != LM_NONE ? lm_tree_disabler(world, control) : LM_NONE;
    bool is_seen = false;
    LmIndex missed = find_point_miss(world, x, y, selected, &is_seen);
    LmSlots slots = {.element = lm_draft_name(draft, control != LM_NONE ? control : picked),
                     .culprit = lm_draft_name(draft, culprit)};

    if (lm_global(world)->viewport_capture) {
        lm_draft_state(draft, LM_TONE_BLOCKED, LM_NONE,
                       _("a click here reaches no element: the game has captured the mouse"));
        lm_draft_config_source(draft);
    } else if (lm_global(world)->captor != LM_NONE) {
        slots.culprit = lm_draft_name(draft, lm_global(world)->captor);
        lm_draft_state(draft, LM_TONE_BLOCKED, lm_global(world)->captor,
                       lm_draft_phrase(draft,
                                       _("a click here goes to {culprit}, which has captured the pointer"),
                                       slots));
    } else if (missed != LM_NONE) {
        slots.element = lm_draft_name(draft, missed);
        slots.reason = lm_draft_obstacle(draft, missed, x, y, &culprit);
        draft->summary->missed = missed;
        lm_draft_state(draft, is_seen ? LM_TONE_BLOCKED : LM_TONE_NEUTRAL, culprit,
                       lm_draft_phrase(draft, _("a click here does not reach {element}: {reason}"), slots));
    } else if (culprit != LM_NONE) {
        draft->summary->missed = control;
        lm_draft_state(
            draft, LM_TONE_BLOCKED, culprit,
            lm_draft_phrase(draft,
                            culprit == control
                                ? _("a click here lands on {element}, which is disabled")
                                : _("a click here lands on {element}, inside the disabled {culprit}"),
                            slots));
    } else if (picked == LM_NONE || picked == LM_ROOT) {
        lm_draft_state(draft, LM_TONE_NEUTRAL, LM_NONE, _("a click here hits no element"));
    } else {
        lm_draft_state(draft, control != LM_NONE ? LM_TONE_DONE : LM_TONE_NEUTRAL,
                       control != LM_NONE ? control : picked,
                       lm_draft_phrase(draft, _("a click here reaches {element}"), slots));
    }
}
