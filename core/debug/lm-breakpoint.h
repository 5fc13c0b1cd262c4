/* Conditions on steps, for Continue to stop at:
 *
 *   event TYPE [TARGET]    handler ID              rule CODE    FACT [ARG] changes
 *   element ID             binding OWNER.ACTION    failure      FACT [ARG] becomes [not] VALUE
 *
 * A name alone stands for whichever of these it fits. */
#pragma once

#include "sim/lm-sim.h"

typedef struct LmBreakpoint LmBreakpoint;

/* The breakpoint is valid for this simulation only; after a reload, parse its text again. NULL after an
 * error. */
LmBreakpoint *lm_breakpoint_parse(LmSim *sim, const char *text, LmDiagnostics *diagnostics);
void lm_breakpoint_free(LmBreakpoint *breakpoint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmBreakpoint, lm_breakpoint_free)

/* The full form of the breakpoint. Equal breakpoints have equal texts. */
const char *lm_breakpoint_text(const LmBreakpoint *breakpoint);

/* The first step after `from`, up to `to`, where one of the breakpoints stops, or LM_NONE. Sets `hit` to the
 * index of that breakpoint. The history ends at the position where it started. */
LmIndex lm_breakpoints_find(LmSim *sim, const GPtrArray *breakpoints, LmIndex from, LmIndex to, guint *hit);

/* Suggests breakpoints that would stop at `step` or watch `element`. Either may be LM_NONE. */
GStrv lm_breakpoints_suggest(const LmWorld *world, LmIndex step, LmIndex element);
