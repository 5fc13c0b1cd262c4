#include "trace/lm-step-filter.h"

#include "trace/lm-input-group.h"
#include "trace/lm-sentence.h"

#include <string.h>

static LmStepGroups groups_of(const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_QUEUE:
    case LM_STEP_DRAIN:
    case LM_STEP_EVENT:
    case LM_STEP_GATE:
    case LM_STEP_CONTEXT:
    case LM_STEP_DISPOSE:
        return LM_SHOW_EVENTS;
    case LM_STEP_CALL:
    case LM_STEP_BUILTIN:
    case LM_STEP_CLICK:
    case LM_STEP_STOP:
    case LM_STEP_IGNORE:
    case LM_STEP_EXIT_GUI:
        return LM_SHOW_HANDLERS;
    case LM_STEP_FIRE:
    case LM_STEP_HOLD:
    case LM_STEP_HOLD_CANCEL:
    case LM_STEP_DOMAIN_BLOCK:
    case LM_STEP_SCOPE_DIFFERS:
    case LM_STEP_RESULT:
    case LM_STEP_BAR:
        return LM_SHOW_BINDINGS;
    case LM_STEP_SKIP_HANDLER:
    case LM_STEP_SKIP_BUILTIN:
    case LM_STEP_SKIP_BINDING:
    case LM_STEP_DISCARD:
    case LM_STEP_BYPASS:
    case LM_STEP_NO_EFFECT:
        return LM_SHOW_SKIPS;
    default:
        break;
    }
    if (step->kind >= LM_STEP_FOCUS_SWITCH && step->kind <= LM_STEP_HOVER)
        return LM_SHOW_FOCUS;
    if ((step->kind >= LM_STEP_RESOLVE && step->kind <= LM_STEP_VIEWPORT) || step->kind == LM_STEP_METHOD)
        return LM_SHOW_CONFIG;
    return step->kind >= LM_STEP_SET && step->kind <= LM_STEP_SWITCH ? LM_SHOW_SCREENS : 0;
}

static LmEventType event_of(const LmWorld *world, const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_QUEUE:
    case LM_STEP_DISCARD:
    case LM_STEP_EVENT:
        return lm_event(world, step->subject)->type;
    case LM_STEP_BUILTIN:
        return lm_event(world, step->object)->type;
    case LM_STEP_CALL:
    case LM_STEP_SKIP_HANDLER:
    case LM_STEP_SKIP_BUILTIN:
        return step->detail;
    default:
        return LM_EVENT_NONE;
    }
}

bool lm_step_is_failure(const LmSim *sim, LmIndex index)
{
    const LmStep *step = lm_step(lm_sim_world(sim), index);
    if (step->parent == LM_NONE)
        return lm_sim_input(sim, lm_sim_input_at(sim, index))->outcome != LM_OUTCOME_OK;
    return step->kind == LM_STEP_HALT;
}

static bool holds_words(char **words, const LmWorld *world, LmIndex step)
{
    g_autofree char *label = lm_step_label(world, step, LM_PLAIN);
    g_autoptr(GString) text = g_string_new(label);
    g_string_append_printf(text, "\n%s\n", lm_rule_code(lm_step(world, step)->rule));
    lm_step_append_sentence(text, world, step, LM_PLAIN);
    g_autofree char *folded = g_utf8_casefold(text->str, (gssize)text->len);
    for (; *words; words++)
        if (!strstr(folded, *words))
            return false;
    return true;
}

char **lm_step_filter_words(const LmStepFilter *filter)
{
    g_autofree char *folded = g_utf8_casefold(filter->text ? filter->text : "", -1);
    return g_strsplit(g_strstrip(folded), " ", -1);
}

bool lm_step_filter_narrows(const LmStepFilter *filter)
{
    g_auto(GStrv) words = lm_step_filter_words(filter);
    return filter->groups || filter->event || filter->element != LM_NONE || words[0];
}

bool lm_step_filter_matches(const LmStepFilter *filter, char **words, const LmSim *sim, LmIndex index)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmStep *step = lm_step(world, index);
    if (filter->groups && !(filter->groups & groups_of(step)) &&
        !(filter->groups & LM_SHOW_FAILURES && lm_step_is_failure(sim, index)))
        return false;
    if (filter->event && event_of(world, step) != filter->event)
        return false;
    if (filter->element != LM_NONE && lm_step_element(world, index) != filter->element)
        return false;
    /* Asking for a hover event by name is reason enough to show it. */
    if (!filter->everything && !filter->event && lm_step_is_noise(world, index))
        return false;
    return !words[0] || holds_words(words, world, index);
}

bool lm_step_is_noise(const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);
    switch (step->kind) {
    case LM_STEP_END:
    case LM_STEP_DONE:
    case LM_STEP_PRUNE:
        return true;
    case LM_STEP_QUEUE:
        return lm_event_is_hover(world, step->subject) && step->reason == LM_REASON_NONE;
    default:
        return lm_step_is_unheard_hover(world, index);
    }
}
