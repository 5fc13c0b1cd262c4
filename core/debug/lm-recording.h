/* Writes a simulation's inputs as a scenario that checks what they did. */
#pragma once

#include "base/lm-job-progress.h"
#include "sim/lm-sim.h"

/* `written` is the scenario that the first inputs came from, or NULL; it is kept byte for byte. Each later
 * input is followed by `expect` lines for what ran, where the key ended and what changed. The user's own
 * `expect` lines stay even if they fail. A command that could not run would end the scenario, so it becomes a
 * comment. */
GBytes *lm_recording_write(const LmSim *sim, GBytes *written, LmJobProgress *progress);
