/* The trace as rows: a tree by cause, folded to one line an input, or the steps that a filter lets through.
 * A row is just the number of its step, and rows are in the order of the trace. */
#pragma once

#include "trace/lm-step-filter.h"

typedef struct LmOutline LmOutline;

/* It has no rows until lm_outline_read(). */
LmOutline *lm_outline_new(const LmSim *sim, const LmStepFilter *filter);
void lm_outline_free(LmOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmOutline, lm_outline_free)

/* Catches up with the trace. A filter reads for about `budget` microseconds; true if there is more. */
bool lm_outline_read(LmOutline *outline, gint64 budget);
/* Forgets the steps from `end` on. Call it when the simulation is rewound. */
void lm_outline_rewind(LmOutline *outline, LmIndex end);
/* How much of the trace has been read, from 0 to 1. */
double lm_outline_progress(const LmOutline *outline);
bool lm_outline_is_filtered(const LmOutline *outline);
guint lm_outline_count_matches(const LmOutline *outline);
/* The first match after `step`, else the first of all, else LM_NONE. */
LmIndex lm_outline_next_match(const LmOutline *outline, LmIndex step);

typedef struct {
    LmIndex step;
    int depth;
    bool can_open, is_open;
    guint n_moves; /* how many unheard moves in a row it stands for; else 0 */
} LmOutlineRow;

guint lm_outline_length(const LmOutline *outline);
LmOutlineRow lm_outline_row(const LmOutline *outline, guint index);
/* The row of `step`; if it has none, that of its nearest cause that has one. LM_NONE if there are no rows. */
LmIndex lm_outline_find(const LmOutline *outline, LmIndex step);

void lm_outline_set_open(LmOutline *outline, guint row, bool open);
/* Opens the causes of `step`, and closes those that the last call opened and it no longer needs. */
void lm_outline_reveal(LmOutline *outline, LmIndex step);

/* The steps of the rows from `first` to `last`, with all that folded ones cause, as text for a ticket. */
char *lm_outline_copy(const LmOutline *outline, guint first, guint last);
