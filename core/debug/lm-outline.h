/* The trace as rows: a tree by cause, folded to one line an input, or the steps that a filter lets through.
 * A row is just the number of its step, and rows are in the order of the trace. */
#pragma once

#include "debug/lm-step-filter.h"

typedef struct LmOutline LmOutline;

/* Called after each change, as GListModel's items-changed. */
typedef void (*LmRowsChanged)(guint position, guint removed, guint added, gpointer data);

/* It has no rows until lm_outline_read(). Make a new one once the simulation has been rewound. */
LmOutline *lm_outline_new(const LmSim *sim, const LmStepFilter *filter, LmRowsChanged changed, gpointer data);
void lm_outline_free(LmOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmOutline, lm_outline_free)

/* Catches up with the trace. A filter reads for about `budget` microseconds; true if there is more. */
bool lm_outline_read(LmOutline *outline, gint64 budget);
/* How much of the trace has been read, from 0 to 1. */
double lm_outline_progress(const LmOutline *outline);
bool lm_outline_is_filtered(const LmOutline *outline);
guint lm_outline_count_matches(const LmOutline *outline);

typedef struct {
    LmIndex step;
    int depth;
    bool can_open, is_open;
    guint n_moves; /* how many unheard moves in a row it stands for; else 0 */
} LmOutlineRow;

guint lm_outline_length(const LmOutline *outline);
LmOutlineRow lm_outline_row(const LmOutline *outline, guint row);
/* The row of `step`; if it has none, that of its nearest cause that has one. LM_NONE if there are no rows. */
LmIndex lm_outline_find(const LmOutline *outline, LmIndex step);

void lm_outline_set_open(LmOutline *outline, guint row, bool open);
/* Opens the causes of `step`, and closes those that the last call opened and it no longer needs. */
void lm_outline_reveal(LmOutline *outline, LmIndex step);

/* The steps of the rows from `first` to `last`, with all that folded ones cause, as text for a ticket. */
char *lm_outline_copy(const LmOutline *outline, guint first, guint last);
