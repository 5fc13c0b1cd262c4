/* Checks the session's layout on another thread, each time that it is a new one.
 *
 * Signals:
 *   "checked"     the result is a new one, or there is none because a search has begun
 *   "progressed"  the search has seen more states */
#pragma once

#include "check/lm-check.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_CHECKER (lm_checker_get_type())
G_DECLARE_FINAL_TYPE(LmChecker, lm_checker, LM, CHECKER, GObject)

LmChecker *lm_checker_new(LmSession *session);
LmSession *lm_checker_get_session(LmChecker *self);

/* NULL while it searches. */
const LmCheck *lm_checker_get_check(LmChecker *self);
/* A sentence on the search, under way or over. */
char *lm_checker_describe(LmChecker *self);

void lm_checker_start(LmChecker *self);
/* The search ends with what it has found so far. */
void lm_checker_cancel(LmChecker *self);

/* Both replace the session's inputs, and offer Undo. */

/* Replays the scenario, stops on the deciding step and shows its why, or else its source. */
void lm_checker_show_finding(LmChecker *self, const LmFinding *finding);
void lm_checker_go_to_box(LmChecker *self, LmIndex box);
