/* The search for a breakpoint's stop that is far from the cursor: in a replay, on another thread. */
#pragma once

#include "ui/session/lm-session.h"

/* How far towards `to` a search can go without keeping anybody waiting. */
LmIndex lm_search_reach(LmIndex from, LmIndex to);

/* `text` is that of the breakpoint that stops at `step`, or NULL if none does. */
typedef void (*LmSearchEnded)(gpointer data, bool is_cancelled, const char *text, LmIndex step);

/* Looks past `from`, as far as `to`. */
LmJob *lm_breakpoint_job_start(LmSession *session, GStrv breakpoints, LmIndex from, LmIndex to,
                               LmSearchEnded ended, gpointer data);
