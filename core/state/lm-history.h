/* The trace, and the cursor that moves the state along it. */
#pragma once

#include "state/lm-world.h"

/* `step` is at least world->history.first and below world->history.length. */
static inline const LmStep *lm_step(const LmWorld *world, LmIndex step)
{
    const LmStep *chunk = g_ptr_array_index(world->history.step_chunks, step >> LM_CHUNK_BITS);
    return &chunk[step & LM_CHUNK_MASK];
}

static inline bool lm_history_has(const LmWorld *world, LmIndex step)
{
    return step >= world->history.first && step < world->history.length;
}

/* Makes the state what it was just after `step`, which is clamped to the steps that are kept. */
void lm_history_seek(LmWorld *world, LmIndex step);

/* One past the step's last descendant. */
LmIndex lm_step_end(const LmWorld *world, LmIndex step);
/* The nearest step of that kind at or above `step`, or LM_NONE. */
LmIndex lm_step_enclosing(const LmWorld *world, LmIndex step, LmStepKind kind);

/* The address of a field of the state, as in lm_cell_of(world, &lm_global(world)->focused). */
LmCell lm_cell_of(const LmWorld *world, const gint32 *field);
/* The last step up to and including `step` that changed one of the cells, or LM_NONE. */
LmIndex lm_history_last_change(const LmWorld *world, const LmCell *cells, guint n_cells, LmIndex step);
/* Whether the step changed any state at all. */
bool lm_step_has_changes(const LmWorld *world, LmIndex step);

/* The bytes that steps, journal and checkpoints take. */
gsize lm_history_size(const LmWorld *world);
/* Seeks to `step` and drops all later ones. */
void lm_history_truncate(LmWorld *world, LmIndex step);
/* Drops the steps before `step`, which is not past the position. */
void lm_history_drop_before(LmWorld *world, LmIndex step);

/* A copy of the whole state, to compare: two are equal exactly if the states and the tables' sizes are. */
GBytes *lm_world_copy_state(const LmWorld *world);

/* For `check`, whose search moves between states that do not lie on a single trace. */

/* Appends to an array of LmChange the net effect of the steps from `step` on. */
void lm_history_collect(const LmWorld *world, LmIndex step, GArray *changes);
/* Keeps the state and drops every step. */
void lm_history_forget(LmWorld *world);
/* Does or undoes collected changes, with no record; the history must be empty. */
void lm_history_flip(LmWorld *world, const LmChange *changes, gsize n_changes);
