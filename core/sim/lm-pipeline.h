/* What the parts of the simulation share. */
#pragma once

#include "dispatch/lm-dispatch.h"
#include "router/lm-router.h"
#include "sim/lm-sim.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"

/* Commands (lm-commands.c) */

extern const LmHooks lm_pipeline_hooks;

/* Any command that a `do` may hold. */
void lm_pipeline_run(LmWorld *world, const LmCommand *command, LmIndex context, LmCurrentEvent *current);

/* Devices (lm-input.c) */

void lm_input_key(LmWorld *world, LmKey key, LmKeyEvent event, bool shift);
void lm_input_move(LmWorld *world, float x, float y);
void lm_input_tap(LmWorld *world, float x, float y);
void lm_input_wheel(LmWorld *world, gint32 turn);
void lm_input_pass_on(LmWorld *world, const LmEvent *event, LmIndex stop_step);

/* R68 */
bool lm_cursor_lags_focus(const LmWorld *world);
void lm_cursor_follow_focus(LmWorld *world);

/* Frames (lm-frames.c). Idle ones are only counted, until a step can carry the count. */

typedef struct {
    gint32 frames; /* since the command began */
    gint32 idle;   /* the last of those, which the state's frame number does not have yet */
} LmClock;

/* Frames in which holds advance. */
void lm_frames_pass(LmWorld *world, LmClock *clock, gint32 count);
/* P2 */
void lm_frames_settle(LmWorld *world, LmClock *clock);
void lm_frames_catch_up(LmWorld *world, LmClock *clock);

/* Halts (lm-halt.c) */

void lm_halt_record(LmWorld *world);
