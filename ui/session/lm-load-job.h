/* The part of a load or a replay that runs on another thread: reading the files and running the inputs. */
#pragma once

#include "base/lm-job-progress.h"
#include "sim/lm-sim.h"
#include "ui/session/lm-load-request.h"

typedef struct {
    LmLoadRequest request; /* what is read from files is added to it */
    LmDocument *document;  /* given for a replay */
    bool is_replay;

    LmSim *sim;     /* NULL after a failure */
    bool is_broken; /* the file has `errors`, and `document` is an empty layout that stands in for it */
    LmDiagnostics *warnings;
    LmDiagnostics *errors; /* with a `sim` and a good file, these are the scenario's */
} LmLoadJob;

void lm_load_job_run(LmLoadJob *job, LmJobProgress *progress);
void lm_load_job_clear(LmLoadJob *job);

LmDocument *lm_empty_layout_new(const char *file);
/* Runs the commands, one a line, and leaves out those that name something that the layout lacks. */
void lm_run_what_fits(LmSim *sim, const char *inputs, LmJobProgress *progress);
