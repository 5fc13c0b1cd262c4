/* The window's start beside an empty one's, and a step on a large layout beside one on the shooter example.
 */
#include "tests/bench/bench.h"
#include "tests/ui/lm-harness.h"

enum {
    N_TRACE_STEPS = 1000000,
    N_TIMED_STEPS = 120,
    N_STARTS = 5,
};

static char *program;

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

static bool bench_step(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_activate(window, "run-example");
    double small = time_steps(window);
    lm_test_close(window);

    g_autofree char *layout = big_layout(BIG_LAYOUT_PANELS);
    window = lm_test_open_layout(layout);
    lengthen_trace(window, "press E\nclick b100_1_1\nclick b500_5_5\n");
    double large = time_steps(window);
    lm_test_close(window);
    printf("A step, drawn: %.1f ms on the shooter, %.1f ms on the big layout\n", small, large);
    return report("A step with 100,000 elements and 1,000,000 steps", large / small, "times", 3);
}

static void print_time_and_exit(void)
{
    printf("took %d\n", (int)(cpu_seconds() * 1000));
    /* With no test added, this only clears the harness's folder away. */
    exit(lm_test_run());
}

static void show_first_frame(bool is_empty)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    GtkWidget *window =
        is_empty ? adw_application_window_new(application) : GTK_WIDGET(lm_window_new(application));

    if (is_empty)
        gtk_window_set_default_size(GTK_WINDOW(window), 1440, 900);
    else
        lm_window_open_example(LM_WINDOW(window), "shooter");
    gtk_window_present(GTK_WINDOW(window));
    g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", print_time_and_exit, NULL);
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}

/* The best of a few fresh processes, in milliseconds. */
static double time_start(char *kind)
{
    double best = G_MAXDOUBLE;

    for (int i = 0; i < N_STARTS; i++) {
        g_autofree char *output = NULL;
        g_assert_true(g_spawn_sync(NULL, (char *[]){program, kind, NULL}, NULL, 0, NULL, NULL, &output, NULL,
                                   NULL, NULL));
        best = MIN(best, g_ascii_strtod(strstr(output, "took ") + strlen("took "), NULL));
    }
    return best;
}

static void bench_all(void)
{
    double empty = time_start("empty");
    double full = time_start("full");

    printf("To the first frame: %.0f ms empty, %.0f ms on the shooter\n", empty, full);
    bool starts_fast = report("Start to first frame, beside an empty window", full / empty, "times", 3);
    if (!bench_step() || !starts_fast)
        g_test_fail();
}

int main(int argc, char **argv)
{
    program = argv[0];
    lm_test_init(&argc, &argv);
    if (argc > 1)
        show_first_frame(g_str_equal(argv[1], "empty"));
    g_test_add_func("/window", bench_all);
    return lm_test_run();
}
