/* What is under the pointer, and why it is not something else. */
#include "geometry/lm-pick.h"
#include "trace/lm-style-words.h"
#include "why/lm-causes.h"

#include <math.h>

enum {
    MAX_CANDIDATES = 16
};

static void link_candidates(LmWhyContext *why, const GArray *candidates, LmIndex picked)
{
    for (guint i = 0; i < MIN(candidates->len, MAX_CANDIDATES); i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (candidate->element == LM_ROOT && lm_uses_unity_words(why->world))
            continue;

        const char *format =
            candidate->element == picked ? _("{element} is picked.") : _("{element} is behind it.");
        g_autofree char *reason = lm_verdict_clause(why->world, candidate->verdict, candidate->element);

        if (candidate->verdict.reason != LM_REASON_NONE && candidate->element != picked)
            format = _("{element} is passed over: {reason}.");
        lm_link(why, LM_LINK_CONTENDER, candidate->element, LM_D(27),
                LM_SAY(why, format, .element = lm_name(why, candidate->element), .reason = reason));
    }
}

static LmCause cause_of_transition(LmWhyContext *why, LmIndex container)
{
    LmIndex step = lm_find_past(why, LM_STEP_TRANSITION, container);

    lm_link_origin(why, step);
    return LM_BLAME(why, container, step, LM_R(60),
                    _("{culprit} is in transition, and takes all pointer input over it until that ends"));
}

static LmCause cause_of_blocker(LmWhyContext *why, LmIndex blocker, LmSlots slots)
{
    if (lm_tree_is_in_transition(why->world, blocker))
        return cause_of_transition(why, blocker);

    const char *format = _("{culprit} is in front of it at ({x}, {y})");
    if (lm_tree_draws_nothing(why->world, blocker))
        format = _("{culprit} is in front of it at ({x}, {y}), and takes clicks though it draws nothing");

    LmCause cause =
        lm_cause_add_bound_shown(why, lm_blame(why, blocker, LM_NONE, LM_D(27), format, slots), blocker);
    LmIndex parent = lm_element_state(why->world, blocker)->parent;
    const char *setting = lm_visibility_setting(why->world, LM_SELF_HIT_TEST_INVISIBLE);

    if (lm_element_state(why->world, blocker)->disabled)
        cause = lm_cause_add(why, cause, _("A disabled element still takes clicks."));
    if (parent != LM_NONE && lm_element(why->world, parent)->tag == LM_TAG_WIDGET &&
        lm_element_state(why->world, parent)->visibility == LM_SELF_HIT_TEST_INVISIBLE)
        cause = lm_cause_add(why, cause,
                             LM_SAY(why, _("{other} has {value}, but that does not apply to its children."),
                                    .other = lm_name(why, parent), .value = setting));
    if (lm_is_clickable(why->world, blocker))
        return cause;
    return lm_cause_add(why, cause,
                        LM_SAY(why, _("To let the pointer through, give {element} {value}."),
                               .value = setting, .element = lm_name(why, blocker)));
}

static LmCause cause_of_passing_over(LmWhyContext *why, LmVerdict verdict, LmIndex element, LmIndex picked)
{
    if (verdict.reason == LM_REASON_IN_TRANSITION)
        return cause_of_transition(why, verdict.culprit);

    LmCause cause = lm_cause_of_verdict(why, verdict, element);
    if (verdict.reason != LM_REASON_IGNORED)
        return cause;
    return LM_WRAP(why, cause, _("{reason}, so the pointer passes through to {target}"),
                   .target = lm_name(why, picked));
}

LmCause lm_cause_not_picked(LmWhyContext *why, LmIndex element, float x, float y)
{
    LmIndex picked = lm_pick(why->world, x, y);
    LmVerdict drawn = lm_tree_drawn_verdict(why->world, element);
    LmSlots slots = {.element = lm_name(why, element), .x = (gint32)lroundf(x), .y = (gint32)lroundf(y)};

    if (lm_tree_contains(why->world, element, picked) && !lm_tree_is_in_transition(why->world, picked))
        return LM_NO_CAUSE;
    if (drawn.reason != LM_REASON_NONE)
        return lm_cause_of_verdict(why, drawn, element);
    if (picked == LM_NONE)
        return lm_blame(why, element, LM_NONE, LM_P(10),
                        _("({x}, {y}) is outside the viewport, so the pointer is not over {culprit}"), slots);

    g_autoptr(GArray) candidates = lm_pick_all(why->world, x, y);

    link_candidates(why, candidates, picked);
    for (guint i = 0; i < candidates->len; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (candidate->verdict.reason == LM_REASON_NONE &&
            lm_tree_contains(why->world, element, candidate->element))
            return cause_of_blocker(why, picked, slots);
    }
    for (guint i = 0; i < candidates->len; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (candidate->element == element)
            return cause_of_passing_over(why, candidate->verdict, element, picked);
    }

    LmIndex scaled = LM_NONE;
    char *scaled_away = lm_scaled_away_clause(why->world, element, &scaled);
    if (scaled_away)
        return LM_BLAME(why, scaled, LM_NONE, LM_D(27), "{reason}", .reason = lm_why_keep(why, scaled_away));

    const LmRect *rect = lm_world_rect(why->world, element);
    if (!rect)
        return lm_blame(why, element, LM_NONE, LM_P(12),
                        _("{culprit} has not been laid out yet, so it cannot be picked"), slots);
    if (rect->width <= 0 || rect->height <= 0)
        return lm_blame(why, element, LM_NONE, LM_D(27),
                        _("the box of {culprit} has no area, so it cannot be picked"), slots);
    if (picked == LM_ROOT)
        return lm_blame(why, picked, LM_NONE, LM_D(27),
                        _("the pointer was over empty space in {culprit} at ({x}, {y}), outside {element}"),
                        slots);
    return lm_blame(why, picked, LM_NONE, LM_D(27),
                    _("the pointer was over {culprit} at ({x}, {y}), outside {element}"), slots);
}

LmCause lm_cause_empty_space(LmWhyContext *why, LmIndex event_step)
{
    lm_link_origin(why, event_step);
    return lm_blame(
        why, LM_ROOT, event_step, LM_N(4),
        _("the pointer was over no element, and over empty space not even {culprit} gets {event}"),
        lm_step_slots(why->world, lm_at(why, event_step)));
}

LmCause lm_cause_picked(LmWhyContext *why)
{
    float x = 0;
    float y = 0;

    if (lm_global(why->world)->viewport_capture)
        return lm_cause_viewport_capture(why);
    if (!lm_world_pointer(why->world, &x, &y))
        return LM_BLAME(why, LM_ROOT, LM_NONE, LM_P(10), _("the pointer has not entered {culprit} yet"));

    LmIndex picked = lm_pick(why->world, x, y);
    LmSlots slots = {.x = (gint32)lroundf(x), .y = (gint32)lroundf(y)};
    g_autoptr(GArray) candidates = lm_pick_all(why->world, x, y);

    if (picked == LM_NONE)
        return lm_blame(why, LM_ROOT, LM_NONE, LM_P(10), _("the pointer is at ({x}, {y}), outside {culprit}"),
                        slots);
    link_candidates(why, candidates, picked);
    if (lm_tree_is_in_transition(why->world, picked))
        return cause_of_transition(why, picked);
    if (picked == LM_ROOT && lm_uses_unity_words(why->world))
        return lm_blame(why, picked, LM_NONE, LM_N(4),
                        _("no element inside {culprit} takes clicks at ({x}, {y})"), slots);
    if (picked == LM_ROOT)
        return lm_blame(
            why, picked, LM_NONE, LM_P(12),
            _("no element takes clicks at ({x}, {y}), so the pointer is over the panel itself, {culprit}"),
            slots);
    return lm_blame(
        why, picked, LM_NONE, LM_D(27),
        lm_tree_draws_nothing(why->world, picked)
            ? _("{culprit} is the frontmost element that takes clicks at ({x}, {y}), though it draws nothing")
            : _("{culprit} is the frontmost element that takes clicks at ({x}, {y})"),
        slots);
}

LmCause lm_cause_captor(LmWhyContext *why)
{
    LmIndex captor = lm_global(why->world)->captor;
    LmIndex step = lm_find_past(why, captor != LM_NONE ? LM_STEP_CAPTURE : LM_STEP_RELEASE, LM_ANY);

    lm_link_origin(why, step);
    if (captor != LM_NONE)
        return LM_BLAME(
            why, captor, step, LM_D(28),
            _("{culprit} captured the pointer at step {step}, by {word}, and has not released it"),
            .word = lm_why_initiator(why, step).phrase);
    if (step == LM_NONE)
        return LM_BLAME(why, LM_ROOT, step, LM_D(28), _("nothing under {culprit} has captured the pointer"));

    const LmStep *release = lm_at(why, step);
    const char *format = _("{culprit} released the pointer at step {step}, by {word}");

    if (release->reason == LM_REASON_DETACHED)
        format = _("{culprit} lost the capture when it was detached, at step {step}");
    else if (release->reason == LM_REASON_TOUCH_ENDED)
        format = _("{culprit} lost the capture when the touch ended, at step {step}");
    return LM_BLAME(why, release->subject, step, release->rule, format,
                    .word = lm_why_initiator(why, step).phrase);
}
