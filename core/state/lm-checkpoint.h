/* Copies of the state along the journal, so that a far seek replays only a short stretch of it. */
#pragma once

#include "state/lm-world.h"

typedef struct {
    guint32 changes; /* how many had been made */
    gint32 *cells[LM_N_REGIONS];
} LmCheckpoint;

void lm_checkpoint_free(gpointer checkpoint);

/* Takes one of the present state, and sets when the next is due. */
void lm_checkpoint_take(LmWorld *world);
/* Sets when the next is due, after the journal was cut. */
void lm_checkpoint_schedule(LmWorld *world);
/* Restores the one nearest to `target`, if that is quicker than going there from `current`. Returns how many
 * changes the state then has behind it. */
guint32 lm_checkpoint_approach(LmWorld *world, guint32 current, guint32 target);
/* Keeps those from `first` to `last` changes. */
void lm_checkpoint_keep_between(LmWorld *world, guint32 first, guint32 last);
/* Gives each the cells that the region gained from `old_length` on. */
void lm_checkpoint_extend(LmWorld *world, LmRegion region, guint old_length);

gsize lm_world_count_cells(const LmWorld *world);
