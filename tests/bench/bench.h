/* What the benchmarks share: their workloads, the clock, and how a figure is held against its target. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>

enum {
    BIG_LAYOUT_PANELS = 1000
};

/* One root of active panels, each with 9 rows of 10 buttons: 100 elements a panel. */
static inline char *big_layout(int n_panels)
{
    GString *text = g_string_new("<layout version=\"1\">\n<action name=\"Use\" keys=\"E\"/>\n"
                                 "<activatable id=\"Root\" auto-activate=\"true\" input-mode=\"menu\" "
                                 "style=\"flex-direction: row; flex-wrap: wrap\">\n"
                                 "<on id=\"down\" event=\"PointerDown\" phase=\"trickle\"/><on "
                                 "id=\"changed\" event=\"Change\"/><binding action=\"Use\"/>\n");

    for (int panel = 0; panel < n_panels; panel++) {
        g_string_append_printf(
            text, "<activatable id=\"p%d\" auto-activate=\"true\" style=\"width: 48px; height: 43px\">\n",
            panel);
        for (int row = 0; row < 9; row++) {
            g_string_append(text, "<widget style=\"flex-direction: row; flex-grow: 1\">\n");
            for (int button = 0; button < 10; button++)
                g_string_append_printf(
                    text, "<button id=\"b%d_%d_%d\" style=\"width: 4px; height: 4px; padding: 0\"/>\n", panel,
                    row, button);
            g_string_append(text, "</widget>\n");
        }
        g_string_append(text, "</activatable>\n");
    }
    g_string_append(text, "</activatable>\n</layout>\n");
    return g_string_free(text, FALSE);
}

static inline char *read_example(const char *name)
{
    g_autofree char *path = g_build_filename(LM_EXAMPLES_DIR, name, NULL);
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, &error))
        g_error("%s", error->message);
    return text;
}

static inline double read_clock(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Processor time, so that other work on the machine counts for little. */
static inline double cpu_seconds(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

/* Likewise, without the threads that load and check behind the window. */
static inline double thread_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

/* Prints the figure, and returns whether it meets the target. */
static inline bool report(const char *what, double figure, const char *unit, double at_most)
{
    printf("%-62s %8.2f %-5s (at most %g)%s\n", what, figure, unit, at_most,
           figure <= at_most ? "" : "  MISSED");
    fflush(stdout);
    return figure <= at_most;
}
