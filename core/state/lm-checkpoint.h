/* Copies of the state along the journal, so that a far seek replays only a short stretch of it. */
#pragma once

#include "state/lm-world.h"

typedef struct {
    guint32 changes; /* the length of the journal when it was taken */
    gint32 *cells[LM_N_REGIONS];
    guint capacity[LM_N_REGIONS];
} LmCheckpoint;

void lm_checkpoint_free(gpointer checkpoint);

/* Takes a checkpoint of the present state, and schedules the next. */
void lm_checkpoint_take(LmWorld *world);
/* Schedules the next checkpoint, as is needed after the journal was cut. */
void lm_checkpoint_schedule(LmWorld *world);
/* Restores the checkpoint nearest to `target`, if that is quicker than replaying from `current`. Returns the
 * journal position that the state is then at. */
guint32 lm_checkpoint_approach(LmWorld *world, guint32 current, guint32 target);
/* Drops the checkpoints outside these journal positions. */
void lm_checkpoint_keep_between(LmWorld *world, guint32 first, guint32 last);
/* Adds to every checkpoint the cells that the region gained from `old_length` on. */
void lm_checkpoint_extend(LmWorld *world, LmRegion region, guint old_length);

gsize lm_world_count_cells(const LmWorld *world);
