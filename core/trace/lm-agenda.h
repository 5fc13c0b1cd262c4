/* The queue as lines to show: the events in hand, then those that wait, in run order under what caused them.
 * Where there are neither, the events of the last gesture. */
#pragma once

#include "trace/lm-gesture.h"

typedef enum {
    LM_AGENDA_HEADING,
    LM_AGENDA_NOTE,
    LM_AGENDA_IN_HAND,
    LM_AGENDA_WAITING,
    LM_AGENDA_ROUTE, /* of the gesture */
} LmAgendaKind;

typedef struct {
    LmAgendaKind kind;
    int depth;
    LmIndex step; /* the QUEUE step of one that waits, which may have been dropped; else its route, or none */
    LmIndex event; /* none for a heading, a note, or a key that made no event */
    char *text;    /* a heading's or note's words, or an event's detail; may be NULL */
} LmAgendaLine;

enum {
    LM_MAX_AGENDA_EVENTS = 1000
};

/* For the history's position: an array of LmAgendaLine, never empty. */
GArray *lm_agenda_new(const LmSim *sim);
