/* Lists the events that are waiting to be dispatched. */
#pragma once

#include "state/lm-world.h"

typedef enum {
    LM_WAITS_IN_QUEUE,
    LM_WAITS_IN_BATCH,   /* one that is being drained (D5) */
    LM_WAITS_IN_CONTEXT, /* a saved one (D10) */
} LmWaitingPlace;

typedef struct {
    LmIndex event;
    LmIndex step; /* the QUEUE step; its ancestors say what caused it. It may have been dropped */
    LmWaitingPlace place;
    gint32 level; /* which batch or saved context, from 0 for the outermost */
} LmWaitingEvent;

/* An array of LmWaitingEvent in the order they will run, saved contexts last. */
GArray *lm_queue_list(const LmWorld *world);

gint32 lm_queue_count_contexts(const LmWorld *world);
/* The gate count that a saved context holds. */
gint32 lm_queue_saved_gate(const LmWorld *world, gint32 level);
