/* The trace as rows: a tree by cause, folded to one line an input, or the steps that a filter lets through.
 * A row is just the number of its step, and rows are in the order of the trace. */
#pragma once

#include "trace/lm-step-filter.h"

typedef struct LmTraceRows LmTraceRows;

/* It has no rows until lm_trace_rows_read(). */
LmTraceRows *lm_trace_rows_new(const LmSim *sim, const LmStepFilter *filter);
void lm_trace_rows_free(LmTraceRows *trace_rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmTraceRows, lm_trace_rows_free)

/* Catches up with the trace. A filter reads for about `budget` microseconds; true if there is more. */
bool lm_trace_rows_read(LmTraceRows *trace_rows, gint64 budget);
/* Forgets the steps from `end` on. Call it when the simulation is rewound. */
void lm_trace_rows_rewind(LmTraceRows *trace_rows, LmIndex end);
/* How much of the trace has been read, from 0 to 1. */
double lm_trace_rows_progress(const LmTraceRows *trace_rows);
bool lm_trace_rows_is_filtered(const LmTraceRows *trace_rows);
guint lm_trace_rows_count_matches(const LmTraceRows *trace_rows);
/* The first match after `step`, else the first of all, else LM_NONE. */
LmIndex lm_trace_rows_next_match(const LmTraceRows *trace_rows, LmIndex step);

typedef struct {
    LmIndex step;
    int depth;
    bool can_open, is_open;
    guint n_moves; /* for a row that stands for several pointer moves that ran no handler, how many; else 0 */
} LmTraceRow;

guint lm_trace_rows_length(const LmTraceRows *trace_rows);
LmTraceRow lm_trace_rows_get(const LmTraceRows *trace_rows, guint index);
/* The row of `step`; if it has none, that of its nearest cause that has one. LM_NONE if there are no rows. */
LmIndex lm_trace_rows_find(const LmTraceRows *trace_rows, LmIndex step);

void lm_trace_rows_set_open(LmTraceRows *trace_rows, guint row, bool open);
/* Opens the causes of `step`, and closes those that the last call opened and it no longer needs. */
void lm_trace_rows_reveal(LmTraceRows *trace_rows, LmIndex step);

/* The steps of the rows from `first` to `last`, with all that folded ones cause, as text for a ticket. */
char *lm_trace_rows_copy(const LmTraceRows *trace_rows, guint first, guint last);
