/* Where the debugger's cursor goes next. These only read the trace: the caller seeks. INTO and EVENT skip
 * hover events that ran no handler. */
#pragma once

#include "sim/lm-sim.h"

typedef enum {
    LM_STRIDE_INTO,  /* the next step, or the one before */
    LM_STRIDE_OVER,  /* the next or previous step, skipping the steps that it causes */
    LM_STRIDE_OUT,   /* past the rest of what the step's cause does; backwards, to that cause */
    LM_STRIDE_EVENT, /* where an event starts to be dispatched, or a key goes to the router with no event */
    LM_STRIDE_INPUT, /* the end of an input, where everything is at rest */
    LM_STRIDE_FRAME, /* the start of a frame in which something happens */
} LmStride;

/* The step that a stride from `from` reaches. Where there is none, the last or the first that is kept. */
LmIndex lm_stepping_forward(const LmSim *sim, LmIndex from, LmStride stride);
LmIndex lm_stepping_backward(const LmSim *sim, LmIndex from, LmStride stride);

/* Whether `step` is the last of its input. */
bool lm_stepping_at_rest(const LmSim *sim, LmIndex step);
