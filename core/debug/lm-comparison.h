/* Every difference that an edit makes to a session's inputs, some of which may no longer fit the layout. */
#pragma once

#include "base/lm-job-progress.h"
#include "debug/lm-diff.h"

enum {
    LM_MAX_DIFFERENCES = 100
};

typedef struct {
    LmDocument *documents[LM_N_VERSIONS];
    guint n_changes;        /* set by the caller: how many of the first lines only the newer version runs */
    guint n_inputs;         /* that both versions ran, without the load and the queries */
    GPtrArray *differences; /* LmDifference: the first LM_MAX_DIFFERENCES */
    GPtrArray *left_out;    /* for each input that the newer version cannot run, its text and the reason */
    guint n_failed[LM_N_VERSIONS]; /* expectations */
} LmComparison;

LmComparison *lm_comparison_new(LmDocument *before, LmDocument *after);
void lm_comparison_free(LmComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmComparison, lm_comparison_free)

/* Runs the inputs, one a line. */
void lm_comparison_run(LmComparison *comparison, const char *inputs, LmJobProgress *progress);
