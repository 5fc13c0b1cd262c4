#include "check/lm-budget.h"

LmBudget lm_budget_start(const LmLimits *limits, LmJobProgress *progress)
{
    g_assert(limits->max_states > 0);
    return (LmBudget){*limits, progress, g_get_monotonic_time()};
}

bool lm_budget_allows(LmBudget *budget)
{
    const LmLimits *limits = &budget->limits;

    if (budget->cuts & (LM_CUT_STATES | LM_CUTS_INTERRUPTING))
        return false;
    if (!lm_job_progress_note(budget->progress, budget->states, 0))
        budget->cuts |= LM_CUT_CANCELLED;
    else if (limits->max_work > 0 && budget->work > limits->max_work)
        budget->cuts |= LM_CUT_WORK;
    else if (limits->max_seconds > 0 &&
             (double)(g_get_monotonic_time() - budget->started) > limits->max_seconds * G_USEC_PER_SEC)
        budget->cuts |= LM_CUT_TIME;
    return !(budget->cuts & LM_CUTS_INTERRUPTING);
}

bool lm_budget_spend(LmBudget *budget, guint64 work)
{
    budget->work += work;
    return lm_budget_allows(budget);
}

bool lm_budget_take_state(LmBudget *budget)
{
    if (budget->states >= budget->limits.max_states) {
        budget->cuts |= LM_CUT_STATES;
        return false;
    }
    budget->states++;
    return true;
}
