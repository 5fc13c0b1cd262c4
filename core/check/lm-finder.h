/* A finder watches the search for one kind of finding. To add one, give it a code in lm-check-codes.h, write
 * lm-find-CODE.c, and add its row to the table in lm-finder.c. */
#pragma once

#include "check/lm-findings.h"

enum {
    LM_MAX_STEP_HOOKS = 4
};

/* Called for each step of that kind, in the load and in each move that led to a state. */
typedef struct {
    LmStepKind kind;
    void (*call)(LmFindings *findings, const LmTrial *trial, LmIndex step, gpointer data);
} LmStepHook;

/* Every function may be NULL. `data` is what `start` returned. */
typedef struct {
    LmSeverity severity;
    const char *summary;     /* one sentence, marked with N_() */
    bool needs_whole_search; /* `finish` is not called after a partial search */
    bool sees_leaving;       /* `new_state` is called even once the player has left */
    bool is_often_a_symptom; /* it is not reported after an input that lm_findings_mark_fault() has marked */
    bool searches_hidden_menus; /* it also runs on a menu that `check` has shown itself */

    gpointer (*start)(LmFindings *findings);
    /* The world is in `state`, whose moves are about to be tried. */
    void (*visit)(LmFindings *findings, LmIndex state, gpointer data);
    /* First, after each move that ran. True drops the move: the search does not follow it, and no other
     * function hears of it. Return that only with a finding that tells the user. */
    bool (*prunes)(LmFindings *findings, const LmTrial *trial, gpointer data);
    /* After the load and after every move, even one that failed. */
    void (*trial)(LmFindings *findings, const LmTrial *trial, gpointer data);
    /* The trial has led to a state that was not known before. */
    void (*new_state)(LmFindings *findings, const LmTrial *trial, gpointer data);
    LmStepHook steps[LM_MAX_STEP_HOOKS];
    /* Last, after a move that led to a state. It may run further moves with lm_search_probe(), which changes
     * the world, so only one finder can have this. */
    void (*probe)(LmFindings *findings, const LmTrial *trial, gpointer data);
    /* The search is over. */
    void (*finish)(LmFindings *findings, gpointer data);
    GDestroyNotify free;
} LmFinder;

const LmFinder *lm_finder(LmCheckCode code);

static inline bool lm_in_menu_mode(const LmWorld *world)
{
    return lm_global(world)->config.mode == LM_MODE_MENU;
}
