/* The step that last changed a fact. Its value is read only around the steps that could have changed it. */
#include "trace/lm-step-kinds.h"
#include "why/lm-why.h"

static bool has_value_after(LmSim *sim, LmIndex step, LmFact fact, LmIndex element, const char *value)
{
    lm_history_seek(lm_sim_world(sim), step);

    g_autofree char *read = lm_fact_read(sim, fact, element);
    return g_str_equal(read, value);
}

LmIndex lm_fact_last_change(LmSim *sim, LmFact fact, LmIndex element)
{
    LmWorld *world = lm_sim_world(sim);
    LmIndex cursor = world->history.position;
    g_autofree char *value = lm_fact_read(sim, fact, element);
    LmIndex same = cursor; /* the fact has had its value since this step, at least */
    LmIndex different = LM_NONE;
    bool is_listed = lm_step_kinds_listed_facts() & LM_FACT_BIT(fact);

    for (LmIndex step = cursor; step > world->history.first && different == LM_NONE; step--) {
        LmFactSet changes = lm_step_kind_info(lm_step(world, step)->kind)->changes;

        if (is_listed && !(changes & LM_FACT_BIT(fact)) && step > world->history.first + 1)
            continue;
        if (has_value_after(sim, step - 1, fact, element, value))
            same = step - 1;
        else
            different = step - 1;
    }
    /* The change itself may belong to a step under the one that was found. */
    while (different != LM_NONE && different + 1 < same) {
        LmIndex middle = different + (same - different) / 2;

        if (has_value_after(sim, middle, fact, element, value))
            same = middle;
        else
            different = middle;
    }
    lm_history_seek(world, cursor);
    return different == LM_NONE ? LM_NONE : same;
}
