/* Compares what the same inputs do on two versions of a layout: what ran, where each key ended, and what
 * became of screens, focus, config and the action bar. Lines, step numbers, rects and layers do not count. */
#pragma once

#include "trace/lm-sentence.h"

typedef enum {
    LM_BEFORE,
    LM_AFTER,
    LM_N_VERSIONS,
} LmVersion;

typedef struct {
    char *outcome;  /* of the whole input */
    char *sentence; /* of the first step that differs; NULL if only the bar does */
    LmIndex step;   /* that step, or the input's last if this version has no further step */
    LmRule rule;
    LmPlace place; /* its file is the document's; the line is 0 if there is none */
} LmDifferenceSide;

/* A fact whose value after the input differs between the versions. */
typedef struct {
    char *name;
    char *values[LM_N_VERSIONS];
} LmDifferingFact;

typedef struct {
    char *input;  /* the command; NULL for the load */
    guint number; /* of the input, in the newer run */
    guint32 line; /* of the command */
    LmDifferenceSide sides[LM_N_VERSIONS];
    GArray *facts; /* LmDifferingFact */
} LmDifference;

void lm_difference_free(LmDifference *difference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmDifference, lm_difference_free)

/* The difference as plain text. `names` are the headings of the two sides. */
char *lm_difference_write(const LmDifference *difference, const char *const names[LM_N_VERSIONS]);

typedef struct LmDiff LmDiff;

/* Loads both versions. The caller runs each command on both simulations, and compares after each. */
LmDiff *lm_diff_new(LmDocument *before, LmDocument *after);
void lm_diff_free(LmDiff *diff);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmDiff, lm_diff_free)

LmSim *lm_diff_sim(const LmDiff *diff, LmVersion version);
/* Compares the last input of each. NULL if they behaved alike. */
LmDifference *lm_diff_compare(LmDiff *diff);
