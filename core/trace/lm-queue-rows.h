/* The queue as lines to show: the events being dispatched, then those that wait, in run order under what
 * caused them. Where there are neither, the events of the last input group. */
#pragma once

#include "trace/lm-input-group.h"

typedef enum {
    LM_QUEUE_ROW_HEADING,
    LM_QUEUE_ROW_NOTE,
    LM_QUEUE_ROW_CURRENT,
    LM_QUEUE_ROW_WAITING,
    LM_QUEUE_ROW_ROUTE, /* of the input group */
} LmQueueRowKind;

typedef struct {
    LmQueueRowKind kind;
    int depth;
    LmIndex step; /* the QUEUE step of one that waits, which may have been dropped; else its route, or none */
    LmIndex event; /* none for a heading, a note, or a key that made no event */
    char *text;    /* a heading's or note's words, or an event's detail; may be NULL */
} LmQueueRow;

enum {
    LM_MAX_QUEUE_ROWS = 1000
};

/* For the history's position: an array of LmAgendaLine, never empty. */
GArray *lm_queue_rows_new(const LmSim *sim);
