/* A run in formats that other tools open. */
#pragma once

#include "base/lm-job-progress.h"
#include "sim/lm-sim.h"

/* The activatable tree at the history's position, for Graphviz. */
char *lm_export_dot(const LmWorld *world);
/* The steps before `end` in the Trace Event format, which Perfetto opens. A microsecond stands for a step. */
char *lm_export_trace(const LmSim *sim, LmIndex end, LmJobProgress *progress);
