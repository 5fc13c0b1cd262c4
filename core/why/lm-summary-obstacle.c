/* Which element a click was probably meant for, and what keeps the click from it. */
#include "controls/lm-control.h"
#include "geometry/lm-pick.h"
#include "state/lm-element-style.h"
#include "trace/lm-style-words.h"
#include "why/lm-summary-private.h"

enum {
    MAX_BLOCKERS = 8
};

/* A scroll view is a control too, but a click in it is meant for its content. */
static bool is_click_target(const LmWorld *world, LmIndex element)
{
    return lm_is_clickable(world, element) ||
           (lm_control_class(world->document, lm_element(world, element)->tag) &&
            lm_element_state(world, element)->focusable);
}

LmIndex lm_enclosing_control(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element) {
        if (is_click_target(world, each))
            return each;
    }
    return LM_NONE;
}

static bool listens_for_clicks(const LmWorld *world, LmIndex element)
{
    for (LmIndex handler = lm_element_state(world, element)->first_handler; handler != LM_NONE;
         handler = lm_handler_state(world, handler)->next) {
        LmEventType event = lm_handler(world, handler)->decl->event;

        if (event == LM_EVENT_CLICK || event == LM_EVENT_POINTER_DOWN || event == LM_EVENT_MOUSE_DOWN)
            return true;
    }
    return false;
}

/* An image may be transparent, but Leafmost does not read its pixels. */
static bool hides_what_is_behind(const LmWorld *world, LmIndex element)
{
    const LmStyle *style = lm_element_style(world, element);

    return style->opacity >= 1 && ((style->background_color & 0xff) == 0xff || style->has_image);
}

static bool is_drawn_there(const LmPickCandidate *candidate)
{
    LmReason reason = candidate->verdict.reason;

    return reason == LM_REASON_NONE || reason == LM_REASON_IGNORED || reason == LM_REASON_IN_TRANSITION;
}

LmIndex lm_find_missed(const LmWorld *world, float x, float y, bool *is_seen)
{
    g_autoptr(GArray) candidates = lm_pick_all(world, x, y);
    LmIndex picked = lm_pick(world, x, y);

    *is_seen = true;
    for (guint i = 0; i < candidates->len; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);
        LmIndex element = candidate->element;

        if (!is_drawn_there(candidate))
            continue;
        if ((is_click_target(world, element) || listens_for_clicks(world, element)) &&
            !lm_tree_contains(world, element, picked))
            return element;
        if (hides_what_is_behind(world, element) || is_click_target(world, element))
            *is_seen = false;
    }
    return LM_NONE;
}

static void add_cure(LmDraft *draft, LmIndex blocker, bool is_first)
{
    const char *format = is_first ? _("to let clicks through, give {element} {value}")
                                  : _("{element} is in the way too, and would need {value} as well");

    lm_draft_add(draft, lm_link_to_source(draft, blocker),
                 LM_PHRASE(draft, format, .element = lm_draft_name(draft, blocker),
                           .value = lm_visibility_setting(draft->world, LM_SELF_HIT_TEST_INVISIBLE)));
}

static void add_binding(LmDraft *draft, LmIndex element)
{
    char *clause = lm_bound_shown_clause(draft->world, element);

    if (clause)
        lm_draft_add(draft, lm_link_to_source(draft, element), lm_draft_keep(draft, clause));
}

static void add_blocker(LmDraft *draft, LmIndex blocker)
{
    const LmWorld *world = draft->world;
    LmIndex parent = lm_element_state(world, blocker)->parent;
    LmSlots slots = {.element = lm_draft_name(draft, blocker),
                     .other = lm_draft_name(draft, parent),
                     .value = lm_visibility_setting(world, LM_SELF_HIT_TEST_INVISIBLE)};
    const char *format = _("{element} is drawn later, and a click goes to the frontmost element");

    if (lm_element_state(world, blocker)->disabled)
        format = _("{element} is disabled, but a disabled element still takes clicks");
    else if (lm_tree_draws_nothing(world, blocker))
        format = _("{element} draws nothing, but its whole box takes clicks");
    else if (lm_element(world, blocker)->tag == LM_TAG_LABEL)
        format = _("the whole box of {element} takes clicks, not just its text");
    lm_draft_add(draft, lm_link_to_element(blocker), lm_draft_phrase(draft, format, slots));
    add_binding(draft, blocker);
    if (lm_enclosing_control(world, blocker) != LM_NONE)
        return;
    add_cure(draft, blocker, true);
    if (parent != LM_NONE && lm_element(world, parent)->tag == LM_TAG_WIDGET &&
        lm_element_state(world, parent)->visibility == LM_SELF_HIT_TEST_INVISIBLE)
        lm_draft_add(
            draft, lm_link_to_source(draft, parent),
            lm_draft_phrase(draft, _("{other} has {value}, but that does not apply to its children"), slots));
}

/* `count` candidates lie in front of the missed element. */
static void add_blockers(LmDraft *draft, const GArray *candidates, guint count, LmIndex picked)
{
    int n_added = 0;

    add_blocker(draft, picked);
    for (guint i = 0;
         i < count && lm_enclosing_control(draft->world, picked) == LM_NONE && n_added < MAX_BLOCKERS; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (candidate->verdict.reason == LM_REASON_NONE && candidate->element != picked) {
            add_cure(draft, candidate->element, false);
            n_added++;
        }
    }
}

static const char *say_verdict(LmDraft *draft, LmVerdict verdict, LmIndex missed, LmIndex *culprit)
{
    const char *format = _("an element that is not drawn cannot be clicked");

    if (verdict.reason == LM_REASON_IGNORED)
        format = _("to make {element} clickable, remove {value} from {culprit}");
    else if (verdict.reason == LM_REASON_IN_TRANSITION)
        format = _("clicks reach the screens of {culprit} again once its transition ends");
    else if (verdict.reason == LM_REASON_OUTSIDE)
        format = _("{culprit} hides whatever overflows it, and a hidden part cannot be clicked");
    *culprit = verdict.culprit != LM_NONE ? verdict.culprit : missed;
    lm_draft_add(
        draft, lm_link_to_source(draft, *culprit),
        LM_PHRASE(draft, format, .element = lm_draft_name(draft, missed),
                  .culprit = lm_draft_name(draft, *culprit),
                  .value = lm_visibility_setting(draft->world, lm_tree_visibility(draft->world, *culprit))));
    add_binding(draft, *culprit);
    return lm_draft_keep(draft, lm_verdict_clause(draft->world, verdict, missed));
}

const char *lm_draft_obstacle(LmDraft *draft, LmIndex missed, float x, float y, LmIndex *culprit)
{
    const LmWorld *world = draft->world;
    g_autoptr(GArray) candidates = lm_pick_all(world, x, y);
    LmIndex picked = lm_pick(world, x, y);
    LmVerdict verdict = lm_tree_drawn_verdict(world, missed);

    for (guint i = 0; i < candidates->len && verdict.reason == LM_REASON_NONE; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (candidate->verdict.reason == LM_REASON_NONE &&
            lm_tree_contains(world, missed, candidate->element)) {
            *culprit = picked;
            add_blockers(draft, candidates, i, picked);
            return LM_PHRASE(draft, _("{culprit} covers it"), .culprit = lm_draft_name(draft, picked));
        }
        if (candidate->element == missed)
            verdict = candidate->verdict;
    }
    if (verdict.reason != LM_REASON_NONE)
        return say_verdict(draft, verdict, missed, culprit);

    char *scaled_away = lm_scaled_away_clause(world, missed, culprit);
    if (scaled_away)
        return lm_draft_keep(draft, scaled_away);

    const LmRect *rect = lm_world_rect(world, missed);
    *culprit = missed;
    if (!rect || rect->width <= 0 || rect->height <= 0)
        return _("its box has no area");
    return picked == LM_NONE ? _("that point is off the screen") : _("it is not at that point");
}
