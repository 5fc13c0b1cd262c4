/* The step that last changed a fact. Its value is read only around the steps that could have changed it. */
#include "why/lm-why.h"

enum {
    MAX_KINDS = 10
};

#define CONFIG_KINDS                                                                                         \
    {                                                                                                        \
        LM_STEP_RESOLVE, LM_STEP_UNSET, LM_STEP_VIEWPORT                                                     \
    }

/* Each list ends at LM_STEP_LOAD, which is 0. A fact with no list, such as the gate, can change at any step.
 */
static const LmStepKind changing_kinds[LM_N_FACTS][MAX_KINDS] = {
    [LM_FACT_ROOTS] = {LM_STEP_BUILD, LM_STEP_DESTROY},
    [LM_FACT_ACTIVE_ROOT] = {LM_STEP_ACTIVE_ROOT},
    [LM_FACT_LEAFMOST] = {LM_STEP_LEAFMOST, LM_STEP_ACTIVE_ROOT, LM_STEP_ACTIVATE, LM_STEP_DEACTIVATE,
                          LM_STEP_LAYOUT},
    [LM_FACT_PARENT_NODE] = {LM_STEP_BUILD, LM_STEP_DESTROY},
    [LM_FACT_ACTIVE] = {LM_STEP_ACTIVATE, LM_STEP_DEACTIVATE},
    [LM_FACT_RECEIVING] = {LM_STEP_RECEIVING, LM_STEP_ACTIVATE, LM_STEP_DEACTIVATE},
    [LM_FACT_VISIBILITY] = {LM_STEP_SET, LM_STEP_ACTIVATE, LM_STEP_DEACTIVATE, LM_STEP_PUSH, LM_STEP_DETACH},
    [LM_FACT_VALUE] = {LM_STEP_SET},
    [LM_FACT_ENABLED] = {LM_STEP_SET},
    [LM_FACT_LAYER] = {LM_STEP_SET, LM_STEP_LAYOUT, LM_STEP_DESTROY},
    [LM_FACT_MODE] = CONFIG_KINDS,
    [LM_FACT_CONFIG_SOURCE] = CONFIG_KINDS,
    [LM_FACT_MOUSE_CAPTURE] = CONFIG_KINDS,
    [LM_FACT_MOUSE_LOCK] = CONFIG_KINDS,
    [LM_FACT_IGNORE_MOVE] = CONFIG_KINDS,
    [LM_FACT_IGNORE_LOOK] = CONFIG_KINDS,
    [LM_FACT_CURSOR] = CONFIG_KINDS,
    [LM_FACT_VIEWPORT_CAPTURE] = CONFIG_KINDS,
    [LM_FACT_MODE_TAGS] = CONFIG_KINDS,
    [LM_FACT_POINTER] = {LM_STEP_POINTER},
    [LM_FACT_INPUT_METHOD] = {LM_STEP_METHOD},
    [LM_FACT_FOCUS] = {LM_STEP_FOCUS},
    [LM_FACT_CAPTOR] = {LM_STEP_CAPTURE, LM_STEP_RELEASE},
    [LM_FACT_PICKED] = {LM_STEP_POINTER, LM_STEP_LAYOUT, LM_STEP_CURSOR, LM_STEP_VIEWPORT, LM_STEP_TRANSITION,
                        LM_STEP_SWITCH, LM_STEP_SET, LM_STEP_ATTACH, LM_STEP_DETACH},
    [LM_FACT_STACK] = {LM_STEP_PUSH, LM_STEP_DETACH},
    [LM_FACT_ACTION_BAR] = {LM_STEP_BAR},
    [LM_FACT_GAME_KEYS] = {LM_STEP_RESULT, LM_STEP_FLUSH},
    [LM_FACT_RESULT] = {LM_STEP_KEY, LM_STEP_RESULT},
    [LM_FACT_FIRED] = {LM_STEP_FIRE, LM_STEP_CLICK, LM_STEP_COMMAND},
    [LM_FACT_CALLS] = {LM_STEP_CALL, LM_STEP_COMMAND},

};

static bool could_change(LmFact fact, LmStepKind kind)
{
    for (const LmStepKind *each = changing_kinds[fact]; *each != LM_STEP_LOAD; each++) {
        if (*each == kind)
            return true;
    }
    return changing_kinds[fact][0] == LM_STEP_LOAD;
}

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

    for (LmIndex step = cursor; step > world->history.first && different == LM_NONE; step--) {
        if (!could_change(fact, lm_step(world, step)->kind) && step > world->history.first + 1)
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
