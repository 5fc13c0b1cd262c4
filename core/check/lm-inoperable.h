/* What the files behind inoperable-control share. */
#pragma once

#include "check/lm-finder.h"
#include "check/lm-sight.h"

/* What the search has shown of one declared element, over all instances of its screen. */
typedef struct {
    bool takes_pointer, takes_gamepad;
    /* The first state in which the player is meant to use it with each, or LM_NONE; and the instance then. */
    LmIndex pointer_state, pointer_instance;
    LmIndex gamepad_state, gamepad_instance;
    LmSight obstacle;       /* in `pointer_state` */
    LmIndex focus_state;    /* the first gamepad state with focus on it or inside it, or LM_NONE */
    LmIndex click_only;     /* its Click handler, if nothing answers a submit; else LM_NONE */
    bool closes_by_gamepad; /* a binding has deactivated or popped it */
} LmControlRecord;

typedef struct {
    LmControlRecord *records;     /* by declared element */
    GHashTable *gamepad_commands; /* the texts of the commands that bindings and handlers ran for a gamepad */
} LmOperability;

/* Each reports its causes, once the search has ended. */
void lm_report_pointer_obstacles(LmFindings *findings, const LmOperability *operability);
void lm_report_gamepad_obstacles(LmFindings *findings, const LmOperability *operability);

/* Ends the symptom with a sentence on the other controls that have the same cause, if there are any. */
void lm_finding_count_others(LmFinding *finding, guint n_others);
