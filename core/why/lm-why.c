#include "why/lm-causes.h"
#include "why/lm-surprises.h"

LmAnswer *lm_why_key(LmSim *sim, LmKey key)
{
    LmWhyContext why = lm_why_begin(sim);

    return lm_why_state(&why, lm_cause_last_press(&why, key));
}

static LmAnswer *why_unbound_back(LmSim *sim, LmIndex node)
{
    LmWhyContext why = lm_why_begin(sim);

    return lm_why_state(&why, lm_cause_unbound_back(&why, node));
}

static LmAnswer *why_past_the_limit(LmSim *sim)
{
    LmWhyContext why = lm_why_begin(sim);

    return lm_why_state(
        &why, LM_BLAME(&why, LM_ROOT, LM_NONE, LM_P(15),
                       _("that instance has never existed, as {culprit} may not hold so many elements")));
}

/* How much the last input had to do with the binding. */
static int involvement(const LmWhyContext *why, LmIndex binding)
{
    if (lm_find_in_input(why, LM_STEP_FIRE, binding) != LM_NONE)
        return 2;
    return lm_find_key_steps_for(why, binding, false) != LM_NONE;
}

/* An owner's bindings of one action, such as for its press and its release, share a name. */
static LmAnswer *why_named_binding(LmSim *sim, LmIndex binding)
{
    LmWhyContext why = lm_why_begin(sim);
    const LmBinding *named = lm_binding(why.world, binding);
    g_autoptr(GArray) bindings = lm_action_bindings(why.world, named->decl->action);

    for (guint i = 0; i < bindings->len; i++) {
        LmIndex other = g_array_index(bindings, LmIndex, i);

        if (lm_binding(why.world, other)->element == named->element &&
            involvement(&why, other) > involvement(&why, binding))
            binding = other;
    }
    return lm_why_state(&why, lm_cause_binding(&why, binding));
}

/* Whether the question is about the last input, and that came after the player had left. */
static bool asks_after_leaving(const LmSim *sim, const LmQuery *query)
{
    const LmWorld *world = lm_sim_world(sim);
    bool is_about_input =
        query->about == LM_ABOUT_FACT
            ? query->index == LM_FACT_RESULT || query->index == LM_FACT_FIRED || query->index == LM_FACT_CALLS
            : query->about != LM_ABOUT_VARIABLE && query->about != LM_ABOUT_CONTEXT &&
                  query->about != LM_ABOUT_BAR_ACTION;

    return is_about_input && lm_global(world)->has_left && lm_global(world)->result == LM_RESULT_DROPPED;
}

static LmAnswer *why_dropped(LmSim *sim)
{
    LmWhyContext why = lm_why_begin(sim);

    return LM_ANSWER(&why, lm_cause_left(&why), _("The last input was dropped: {reason}."));
}

static LmAnswer *answer_query(LmSim *sim, const LmQuery *query)
{
    LmWorld *world = lm_sim_world(sim);
    LmIndex element = lm_world_resolve(world, query->element, LM_NONE);

    if (element == LM_NONE && query->element.decl != LM_NONE)
        return why_past_the_limit(sim);
    if (asks_after_leaving(sim, query))
        return why_dropped(sim);

    switch (query->about) {
    case LM_ABOUT_HANDLER:
        return lm_why_handler(sim, lm_world_handler_on(world, query->handler, element));
    case LM_ABOUT_BINDING:
        if (query->is_by_id)
            return lm_why_binding(sim, lm_world_binding_on(world, query->index, element));
        return why_named_binding(sim, lm_world_binding_on(world, query->index, element));
    case LM_ABOUT_ELEMENT:
        return lm_why_element(sim, element);
    case LM_ABOUT_ACTION:
        return lm_why_action(sim, query->index);
    case LM_ABOUT_KEY:
        return lm_why_key(sim, query->index);
    case LM_ABOUT_FACT:
        return lm_why_fact(sim, query->index, element);
    case LM_ABOUT_VARIABLE:
        return lm_why_variable(sim, query->index);
    case LM_ABOUT_CONTEXT:
        return lm_why_context(sim, query->index);
    case LM_ABOUT_BAR_ACTION:
        return lm_why_bar_action(sim, query->index);
    default:
        return why_unbound_back(sim, element);
    }
}

static void put_first(char **text, const char *sentence, LmTextForm form)
{
    g_autofree char *first = lm_phrase_in_form(sentence, form);
    g_autofree char *rest = *text;

    /* Translators: one whole sentence after another. */
    *text = g_strdup_printf(C_("sentences", "%s %s"), first, rest);
}

static bool is_within(const LmWorld *world, LmIndex step, LmIndex outer)
{
    return step >= outer && step < lm_step_end(world, outer);
}

static bool asks_what_ran(const LmQuery *query)
{
    return query->about == LM_ABOUT_FACT && (query->index == LM_FACT_CALLS || query->index == LM_FACT_FIRED);
}

static bool asks_about_effects(const LmWorld *world, const LmQuery *query, LmIndex step,
                               LmDoubleEffect effects)
{
    return effects.key != LM_NONE &&
           (asks_what_ran(query) || is_within(world, step, effects.ui) ||
            is_within(world, step, effects.game) || step == lm_step(world, effects.game)->parent ||
            (query->about == LM_ABOUT_KEY && query->index == lm_step(world, effects.key)->subject));
}

/* A clause if the answer is about an input that ran into a loop, or about one of the two events or effects of
 * a key; else NULL. */
static char *find_surprise(LmSim *sim, const LmQuery *query, LmIndex step)
{
    LmWorld *world = lm_sim_world(sim);
    LmIndex first = lm_why_first_step(sim);
    LmIndex end = world->history.position + 1;
    LmIndex call = LM_NONE;

    if (step >= end || (step < first && !asks_what_ran(query)))
        return NULL;

    char *loop = lm_loop_clause(world, first, end, &call);
    if (loop)
        return loop;

    LmDoubleEvent events = lm_find_double_event(world, first, end);
    bool is_relevant =
        events.key != LM_NONE &&
        (asks_what_ran(query) || is_within(world, step, events.first) ||
         is_within(world, step, events.second) ||
         (query->about == LM_ABOUT_KEY && query->index == lm_step(world, events.key)->subject));
    if (is_relevant)
        return lm_double_event_clause(world, events);

    LmDoubleEffect effects = lm_find_double_effect(world, first, end);
    return asks_about_effects(world, query, step, effects) ? lm_double_effect_clause(world, effects) : NULL;
}

LmAnswer *lm_why(LmSim *sim, const LmQuery *query)
{
    LmAnswer *answer = answer_query(sim, query);
    g_autofree char *surprise = find_surprise(sim, query, answer->step);

    if (surprise) {
        g_autofree char *sentence = lm_phrase_as_sentence(surprise);

        put_first(&answer->text, sentence, LM_PLAIN);
        put_first(&answer->markup, sentence, LM_MARKUP);
    }
    return answer;
}
