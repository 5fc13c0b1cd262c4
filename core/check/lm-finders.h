/* What looks for each finding. Those that need the whole search keep a tracker while it runs. */
#pragma once

#include "check/lm-findings.h"

/* lm-find-events.c: event-loop, release-lost, stop-moves-focus and behind-clickable */

void lm_find_event_faults(LmFindings *findings, const LmTrial *trial);
/* Those behind-clickable that no input came to show. */
void lm_find_unheard_callbacks(LmFindings *findings);

/* lm-find-screens.c */

/* stuck-in-menu, focus-lost and hidden-screen-active, in a state that has just been reached. */
void lm_find_state_faults(LmFindings *findings, const LmTrial *trial);
void lm_find_skipped_screens(LmFindings *findings, const LmTrial *trial);
/* It may repeat the move, so it has to be the last to read the trial. */
void lm_find_stuck_toggles(LmFindings *findings, const LmTrial *trial);
void lm_find_missing_back_action(LmFindings *findings);
/* `pushed` has a flag for each screen. */
void lm_note_pushed_screens(const LmWorld *world, bool *pushed);
void lm_find_unreachable_screens(LmFindings *findings, const bool *pushed);

/* lm-find-blockers.c */

void lm_find_blockers(LmFindings *findings, LmIndex state);

/* lm-find-bindings.c: dead-binding, shadowed-binding and scope-differs */

typedef struct LmBindingTracker LmBindingTracker;

LmBindingTracker *lm_binding_tracker_new(LmFindings *findings);
void lm_binding_tracker_free(LmBindingTracker *tracker);
void lm_binding_tracker_visit(LmBindingTracker *tracker, LmIndex state);
void lm_binding_tracker_trial(LmBindingTracker *tracker, const LmTrial *trial);
/* For a complete search only. */
void lm_binding_tracker_report(LmBindingTracker *tracker);

/* lm-find-traps.c: no-way-back */

typedef struct LmTrapTracker LmTrapTracker;

LmTrapTracker *lm_trap_tracker_new(LmFindings *findings);
void lm_trap_tracker_free(LmTrapTracker *tracker);
void lm_trap_tracker_add_state(LmTrapTracker *tracker);
/* Returns the states that are trapped, as an array of LmIndex. */
GArray *lm_trap_tracker_report(LmTrapTracker *tracker);
