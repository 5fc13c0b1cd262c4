#include "check/lm-budget.h"

#define REPORT_INTERVAL (G_USEC_PER_SEC / 5)

LmBudget lm_budget_start(const LmLimits *limits)
{
    gint64 now = g_get_monotonic_time();

    return (LmBudget){.limits = *limits, .started = now, .reported = now};
}

bool lm_budget_allows(LmBudget *budget)
{
    const LmLimits *limits = &budget->limits;
    gint64 now = g_get_monotonic_time();

    if (budget->cuts & (LM_CUT_STATES | LM_CUT_TIME | LM_CUT_CANCELLED))
        return false;
    if (g_cancellable_is_cancelled(limits->cancellable)) {
        budget->cuts |= LM_CUT_CANCELLED;
        return false;
    }
    if ((double)(now - budget->started) > limits->max_seconds * G_USEC_PER_SEC) {
        budget->cuts |= LM_CUT_TIME;
        return false;
    }
    if (limits->progress && now - budget->reported >= REPORT_INTERVAL) {
        budget->reported = now;
        limits->progress(budget->states, limits->data);
    }
    return true;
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
