#include "trace/lm-stepping.h"

#include "trace/lm-input-group.h"

/* One move of the pointer can make dozens of these. */
static bool is_of_unheard_hover(const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);
    if (step->kind == LM_STEP_QUEUE)
        return step->reason == LM_REASON_NONE && lm_event_is_hover(world, step->subject);
    return lm_step_is_unheard_hover(
        world, step->kind == LM_STEP_DONE || step->kind == LM_STEP_PRUNE ? step->parent : index);
}

static bool is_stop(const LmWorld *world, LmIndex index, LmStride stride)
{
    const LmStep *step = lm_step(world, index);
    if (is_of_unheard_hover(world, index))
        return false;
    if (stride == LM_STRIDE_INTO)
        return true;
    if (stride == LM_STRIDE_FRAME)
        return step->kind == LM_STEP_FRAME;
    if (step->kind == LM_STEP_ROUTE)
        return lm_step_enclosing(world, index, LM_STEP_EVENT) == LM_NONE;
    return step->kind == LM_STEP_EVENT;
}

/* `direction` is 1 or -1. The result may lie just outside the trace. */
static LmIndex scan(const LmWorld *world, LmIndex from, int direction, LmStride stride)
{
    LmIndex step = from + direction;
    while (lm_history_has(world, step) && !is_stop(world, step, stride))
        step += direction;
    return step;
}

/* The previous step with the same cause, else that cause. */
static LmIndex step_before(const LmWorld *world, LmIndex from)
{
    LmIndex cause = lm_step(world, from)->parent;
    LmIndex step = from - 1;
    while (lm_history_has(world, step) && step != cause && lm_step(world, step)->parent != cause)
        step = lm_step(world, step)->parent;
    return step;
}

static LmIndex clamp(const LmWorld *world, LmIndex step)
{
    return CLAMP(step, world->history.first, world->history.length - 1);
}

bool lm_stepping_at_rest(const LmSim *sim, LmIndex step)
{
    return lm_sim_input(sim, lm_sim_input_at(sim, step))->end_step == step + 1;
}

/* A stride out of an input stops at its end, where its outcome shows. */
static LmIndex step_after(const LmSim *sim, LmIndex from, LmIndex past)
{
    const LmWorld *world = lm_sim_world(sim);
    if (lm_history_has(world, past) && lm_step(world, past)->parent != LM_NONE)
        return lm_step_end(world, past);
    LmIndex last = lm_sim_input(sim, lm_sim_input_at(sim, from))->end_step - 1;
    return MAX(last, from + 1);
}

LmIndex lm_stepping_forward(const LmSim *sim, LmIndex from, LmStride stride)
{
    const LmWorld *world = lm_sim_world(sim);
    if (!lm_history_has(world, from + 1))
        return clamp(world, from);
    switch (stride) {

    case LM_STRIDE_OVER:
        return clamp(world, step_after(sim, from, from));
    case LM_STRIDE_OUT:
        return clamp(world, step_after(sim, from, lm_step(world, from)->parent));
    case LM_STRIDE_INPUT:
        return lm_sim_input(sim, lm_sim_input_at(sim, from + 1))->end_step - 1;
    default:
        return clamp(world, scan(world, from, 1, stride));
    }
}

LmIndex lm_stepping_backward(const LmSim *sim, LmIndex from, LmStride stride)
{
    const LmWorld *world = lm_sim_world(sim);
    if (!lm_history_has(world, from - 1))
        return clamp(world, from);
    LmIndex cause = lm_step(world, from)->parent;
    switch (stride) {

    case LM_STRIDE_OVER:
        return clamp(world, step_before(world, from));
    case LM_STRIDE_OUT:
        return clamp(world, cause == LM_NONE ? from - 1 : cause);
    case LM_STRIDE_INPUT:
        return clamp(world, lm_sim_input(sim, lm_sim_input_at(sim, from))->first_step - 1);
    default:
        return clamp(world, scan(world, from, -1, stride));
    }
}
