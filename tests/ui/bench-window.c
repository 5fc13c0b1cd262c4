/* The time of one step in the window, drawn, on the shooter example and on a large layout with a long trace.
 */
#include <time.h>

#include "tests/ui/lm-harness.h"

enum {
    N_PANELS = 1000,
    N_ROWS = 9,
    N_BUTTONS = 10,
    N_TRACE_STEPS = 1000000,
    N_TIMED_STEPS = 120,
};

static char *write_large_layout(void)
{
    GString *text =
        g_string_new("<layout><action name='Use' keys='E'/>"
                     "<activatable id='Root' auto-activate='true' input-mode='menu' focus-target='button@1' "
                     "style='flex-direction: row; flex-wrap: wrap; font-size: 2px'>"
                     "<on event='KeyDown' phase='trickle'/><binding action='Use'/>");

    for (int panel = 0; panel < N_PANELS; panel++) {
        g_string_append(text, "<activatable auto-activate='true' style='width: 48px; height: 43px'>");
        for (int row = 0; row < N_ROWS; row++) {
            g_string_append(text, "<widget style='flex-direction: row; flex-grow: 1'>");
            for (int button = 0; button < N_BUTTONS; button++)
                g_string_append(text, "<button style='flex-grow: 1'/>");
            g_string_append(text, "</widget>");
        }
        g_string_append(text, "</activatable>\n");
    }
    g_string_append(text, "</activatable></layout>");
    return g_string_free(text, FALSE);
}

static void lengthen_trace(LmWindow *window, const char *lines)
{
    LmSession *session = lm_window_get_session(window);
    const LmHistory *history = &lm_session_get_world(session)->history;
    g_autoptr(GString) scenario = g_string_new(NULL);

    lm_session_inject(session, "%s", lines);
    LmIndex before = history->length;
    lm_session_inject(session, "%s", lines);
    for (LmIndex steps = 0; steps < N_TRACE_STEPS; steps += history->length - before)
        g_string_append(scenario, lines);
    lm_session_replay(session, NULL, scenario->str);
    lm_test_settle(window);
}

/* In processor time, which neither the wait for a frame nor other programs add to. */
static double time_steps(LmWindow *window)
{
    lm_session_seek(lm_window_get_session(window), lm_session_get_cursor(lm_window_get_session(window)));
    lm_test_settle(window);

    struct timespec start, end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    for (int i = 0; i < N_TIMED_STEPS; i++)
        lm_test_activate(window, "back::into");
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return ((end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) / 1e6) / N_TIMED_STEPS;
}

static void bench_step(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_activate(window, "run-example");
    double small = time_steps(window);
    lm_test_close(window);

    g_autofree char *layout = write_large_layout();
    window = lm_test_open_layout(layout);
    lengthen_trace(window, "press E\nclick 100 100\nclick 900 500\n");
    double large = time_steps(window);
    const LmWorld *world = lm_session_get_world(lm_window_get_session(window));
    g_test_message("a step: %.1f ms on the shooter; %.1f ms with %u elements and %d steps; ratio %.2f", small,
                   large, world->elements->len, world->history.length, large / small);
    lm_test_close(window);
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/window/step", bench_step);
    return lm_test_run();
}
