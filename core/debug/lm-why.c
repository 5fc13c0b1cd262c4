#include "debug/lm-causes.h"

LmAnswer *lm_why_key(LmSim *sim, LmKey key)
{
    LmInquiry why = lm_inquiry_begin(sim);

    return lm_inquiry_state(&why, lm_cause_last_press(&why, key));
}

static LmAnswer *why_unbound_back(LmSim *sim, LmIndex node)
{
    LmInquiry why = lm_inquiry_begin(sim);

    return lm_inquiry_state(&why, lm_cause_unbound_back(&why, node));
}

static LmAnswer *why_past_the_limit(LmSim *sim)
{
    LmInquiry why = lm_inquiry_begin(sim);

    return lm_inquiry_state(
        &why, LM_BLAME(&why, LM_ROOT, LM_NONE, LM_P(15),
                       _("that instance has never existed, as {culprit} may not hold so many elements")));
}

LmAnswer *lm_why(LmSim *sim, const LmQuery *query)
{
    LmWorld *world = lm_sim_world(sim);
    LmIndex element = lm_world_resolve(world, query->element, LM_NONE);

    if (element == LM_NONE && query->element.decl != LM_NONE)
        return why_past_the_limit(sim);

    switch (query->about) {
    case LM_ABOUT_HANDLER:
        return lm_why_handler(sim, lm_world_handler_on(world, query->handler, element));
    case LM_ABOUT_BINDING:
        return lm_why_binding(sim, lm_world_binding_on(world, query->index, element));
    case LM_ABOUT_ELEMENT:
        return lm_why_element(sim, element);
    case LM_ABOUT_ACTION:
        return lm_why_action(sim, query->index);
    case LM_ABOUT_KEY:
        return lm_why_key(sim, query->index);
    case LM_ABOUT_FACT:
        return lm_why_fact(sim, query->index, element);
    case LM_ABOUT_BAR_ACTION:
        return lm_why_bar_action(sim, query->index);
    default:
        return why_unbound_back(sim, element);
    }
}
