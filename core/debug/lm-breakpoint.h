/* Conditions on steps, for Continue to stop at:
 *
 *   event TYPE [TARGET]    handler ID              rule CODE    FACT [ARG] changes
 *   element ID             binding OWNER.ACTION    failure      FACT [ARG] becomes [not] VALUE
 *
 * A name alone stands for whichever of these it fits. */
#pragma once

#include "sim/lm-sim.h"

typedef struct LmBreakpoint LmBreakpoint;

/* It is good for this simulation only: to keep it over a reload, parse its text again. NULL after an error.
 */
LmBreakpoint *lm_breakpoint_parse(LmSim *sim, const char *text, LmDiagnostics *diagnostics);
void lm_breakpoint_free(LmBreakpoint *breakpoint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmBreakpoint, lm_breakpoint_free)

/* In full, and in one spelling for equal breakpoints. */
const char *lm_breakpoint_text(const LmBreakpoint *breakpoint);

/* The first step past `from`, and as far as `to`, that one of the breakpoints stops at, or LM_NONE. `hit` is
 * set to that one's place in the array. The history's position is put back. */
LmIndex lm_breakpoints_find(LmSim *sim, const GPtrArray *breakpoints, LmIndex from, LmIndex to, guint *hit);

/* The texts of breakpoints that would stop at the step, or that watch the element; either may be none. */
GStrv lm_breakpoints_suggest(const LmWorld *world, LmIndex step, LmIndex element);
