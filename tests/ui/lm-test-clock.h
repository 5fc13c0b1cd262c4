/* Controls the monotonic clock that GLib's timers and GTK's animations read, so that tests need not sleep. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    LM_CLOCK_REAL,
    LM_CLOCK_SKIPPING, /* real, but it skips ahead to the next timer in lm_test_clock_run_until() */
    LM_CLOCK_FROZEN, /* it moves only by those skips, so timers fire alike on a slow machine and a fast one */
} LmClockMode;

void lm_test_clock_set_mode(LmClockMode mode);
LmClockMode lm_test_clock_get_mode(void);
/* Runs the main loop until the flag is set, which a timer or a frame must do. */
void lm_test_clock_run_until(const bool *flag);
