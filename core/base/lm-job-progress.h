/* How far long work on one thread has got, for another thread that shows it and may cancel it. */
#pragma once

#include "base/lm-base.h"

typedef struct {
    gint n_done, n_total; /* the total is 0 while it is not known */
    gint is_cancelled;
} LmJobProgress;

/* Says whether to go on. `progress` is NULL if nobody watches. */
static inline bool lm_job_progress_note(LmJobProgress *progress, guint n_done, guint n_total)
{
    if (!progress)
        return true;
    g_atomic_int_set(&progress->n_done, (gint)n_done);
    g_atomic_int_set(&progress->n_total, (gint)n_total);
    return !g_atomic_int_get(&progress->is_cancelled);
}
