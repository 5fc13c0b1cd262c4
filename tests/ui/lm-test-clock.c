#include "tests/ui/lm-test-clock.h"

#include <stdatomic.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum {
    BUSY_POLLS_A_MILLISECOND = 20
};

static _Atomic LmClockMode mode;
static _Atomic gint64 offset; /* microseconds to add to the real time, or the whole time while it is frozen */

static gint64 read_clock(LmClockMode as)
{
    struct timespec real = {0};

    if (as != LM_CLOCK_FROZEN)
        syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &real);
    return (gint64)real.tv_sec * G_USEC_PER_SEC + real.tv_nsec / 1000 + offset;
}

/* This takes the place of the C library's function for GLib too. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
__attribute__((visibility("default"))) int clock_gettime(clockid_t id, struct timespec *time)
{
    if (id != CLOCK_MONOTONIC)
        return (int)syscall(SYS_clock_gettime, id, time);

    gint64 now = read_clock(mode);
    *time = (struct timespec){now / G_USEC_PER_SEC, now % G_USEC_PER_SEC * 1000};
    return 0;
}

void lm_test_clock_set_mode(LmClockMode new_mode)
{
    offset += read_clock(mode) - read_clock(new_mode);
    mode = new_mode;
}

LmClockMode lm_test_clock_get_mode(void)
{
    return mode;
}

static gint poll_without_sleeping(GPollFD *descriptors, guint count, gint milliseconds)
{
    static guint n_busy_polls;
    gint n_ready = g_poll(descriptors, count, MIN(milliseconds, 0));

    /* An idle callback that repeats until the next frame would otherwise stop a frozen clock for good. */
    n_busy_polls = milliseconds == 0 ? n_busy_polls + 1 : 0;
    if (n_busy_polls >= BUSY_POLLS_A_MILLISECOND) {
        n_busy_polls = 0;
        offset += G_TIME_SPAN_MILLISECOND;
    }
    if (n_ready == 0 && milliseconds > 0)
        offset += (gint64)milliseconds * G_TIME_SPAN_MILLISECOND;
    return n_ready;
}

void lm_test_clock_run_until(const bool *flag)
{
    bool skips = mode != LM_CLOCK_REAL;

    if (skips)
        g_main_context_set_poll_func(NULL, poll_without_sleeping);
    while (!*flag)
        g_main_context_iteration(NULL, TRUE);
    if (skips)
        g_main_context_set_poll_func(NULL, NULL);
}
