/* Searches for a breakpoint hit that is far from the cursor, by replaying the inputs on another thread. */
#pragma once

#include "ui/session/lm-session.h"

/* The farthest step towards `to` that the main thread can search without a noticeable delay. */
LmIndex lm_search_reach(LmIndex from, LmIndex to);

/* `text` is that of the breakpoint that stops at `step`, or NULL if none does. */
typedef void (*LmSearchEnded)(gpointer data, bool is_cancelled, const char *text, LmIndex step);

/* Searches the steps after `from`, up to `to`. */
LmJob *lm_breakpoint_job_start(LmSession *session, GStrv breakpoints, LmIndex from, LmIndex to,
                               LmSearchEnded ended, gpointer data);
