/* Which steps the trace shows. */
#pragma once

#include "sim/lm-sim.h"

typedef enum {
    LM_SHOW_EVENTS = 1 << 0,   /* sending, queuing and processing; the gate */
    LM_SHOW_HANDLERS = 1 << 1, /* calls, clicks and stops */
    LM_SHOW_BINDINGS = 1 << 2, /* the route of a key */
    LM_SHOW_SKIPS = 1 << 3,    /* what did not run */
    LM_SHOW_FOCUS = 1 << 4,    /* focus, capture and hover */
    LM_SHOW_SCREENS = 1 << 5,  /* activation, containers and the tree */
    LM_SHOW_CONFIG = 1 << 6,
    LM_SHOW_FAILURES = 1 << 7, /* failed expectations and halts */
} LmStepGroups;

/* A step must meet all that is given. */
typedef struct {
    LmStepGroups groups; /* or 0 */
    LmEventType event;   /* or none */
    LmIndex element;     /* or none */
    const char *text;    /* words that its label, sentence or rule holds, in any letter case; or NULL */
    bool everything;     /* the tree keeps unheard moves and hover events, and the dispatcher's bookkeeping */
} LmStepFilter;

#define LM_NO_FILTER ((LmStepFilter){.element = LM_NONE})

/* Whether it asks for less than the whole tree. */
bool lm_step_filter_narrows(const LmStepFilter *filter);
/* `words` is the filter's text, as lm_step_filter_words() gives it. */
bool lm_step_filter_matches(const LmStepFilter *filter, char **words, const LmSim *sim, LmIndex step);
char **lm_step_filter_words(const LmStepFilter *filter);

/* Whether the tree leaves the step out, with all that it causes, unless `everything` is set. */
bool lm_step_is_noise(const LmWorld *world, LmIndex step);
/* Whether the step is a failed expectation or a halt, or an input that ended in one. */
bool lm_step_is_failure(const LmSim *sim, LmIndex step);
