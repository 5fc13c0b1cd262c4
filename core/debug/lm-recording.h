/* The inputs of a session, as a scenario that guards what they did. */
#pragma once

#include "base/lm-job-progress.h"
#include "sim/lm-sim.h"

/* Each input is followed by `expect` lines for what ran, where the key ended and what changed. It passes
 * under `leafmost run` unless an input runs away: a command that cannot run, or an expectation that fails,
 * is kept as a comment. */
char *lm_recording_write(const LmSim *sim, LmJobProgress *progress);
