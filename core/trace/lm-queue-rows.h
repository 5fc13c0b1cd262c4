/* The event queue as rows to show: the events being dispatched, then those that wait, in the order in which
 * they will run, then those of the last input group that are done. */
#pragma once

#include "trace/lm-input-group.h"

typedef enum {
    LM_QUEUE_ROW_HEADING,
    LM_QUEUE_ROW_NOTE,
    LM_QUEUE_ROW_CURRENT,
    LM_QUEUE_ROW_WAITING,
    LM_QUEUE_ROW_ROUTE, /* done */
} LmQueueRowKind;

typedef struct {
    LmQueueRowKind kind;
    int depth;
    LmIndex step;  /* a waiting event's QUEUE step, which may no longer be kept; else the route, or none */
    LmIndex event; /* none for a heading, a note, or a key that made no event */
    char *text;    /* a heading's or note's words, or an event's detail; may be NULL */
} LmQueueRow;

enum {
    LM_MAX_QUEUE_ROWS = 1000
};

/* For the history's position: an array of LmQueueRow, never empty. */
GArray *lm_queue_rows_new(const LmSim *sim);
