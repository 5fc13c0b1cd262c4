/* The progress of long work on one thread, which another thread shows and may cancel. */
#pragma once

#include <gio/gio.h>

#include "base/lm-base.h"

typedef struct {
    gint n_done, n_total;      /* read and written atomically; the total is 0 while it is not known */
    GCancellable *cancellable; /* or NULL */
} LmJobProgress;

/* Returns false once the work is cancelled. `progress` may be NULL. */
static inline bool lm_job_progress_note(LmJobProgress *progress, guint n_done, guint n_total)
{
    if (!progress)
        return true;
    g_atomic_int_set(&progress->n_done, (gint)n_done);
    g_atomic_int_set(&progress->n_total, (gint)n_total);
    return !g_cancellable_is_cancelled(progress->cancellable);
}
