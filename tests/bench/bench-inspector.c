/* Searching and hovering in Inspect Layout among 100,000 elements, each timed until it is drawn. */
#include "inspect/lm-point-stack.h"
#include "tests/bench/bench.h"
#include "tests/ui/lm-harness.h"
#include "ui/inspector/lm-elements-pane.h"
#include "ui/session/lm-session-inspect.h"

enum {
    N_POINTS = 60,
    FRAME_MS = 16,
    /* People take a response within this time as immediate. */
    INSTANT_MS = 100,
};

/* The slowest keystroke, from one that matches nearly everything to one that matches a single element. */
static double time_search(LmWindow *window)
{
    static const char word[] = "b500_5_5";
    GtkEditable *search = lm_test_find(lm_test_find(window, LM_TYPE_ELEMENTS_PANE), GTK_TYPE_SEARCH_ENTRY);
    double slowest = 0;

    for (int i = 0, position = 0; word[i]; i++) {
        double start = thread_seconds();

        gtk_editable_insert_text(search, &word[i], 1, &position);
        lm_test_settle(window);
        slowest = MAX(slowest, thread_seconds() - start);
    }
    lm_assert_shows(window, LM_TYPE_ELEMENTS_PANE, "1 match");
    gtk_editable_set_text(search, "");
    lm_test_settle(window);
    return slowest * 1e3;
}

/* What the canvas does for a move of the mouse, or for a click, at points along its diagonal. */
static double time_points(LmWindow *window, int n_points, bool selects)
{
    LmSession *session = lm_window_get_session(window);
    const LmWorld *world = lm_session_get_world(session);
    double start = thread_seconds();

    for (int i = 0; i < n_points; i++) {
        LmPoint point = {world->document->width * (float)i / (float)n_points,
                         world->document->height * (float)i / (float)n_points};
        LmIndex element = lm_point_front_element(world, point.x, point.y);

        if (selects)
            lm_session_select_at(session, element, point);
        else
            lm_session_hover(session, element);
        lm_test_settle(window);
    }
    return (thread_seconds() - start) * 1e3 / n_points;
}

static void bench_all(void)
{
    g_autofree char *layout = big_layout(BIG_LAYOUT_PANELS);
    LmWindow *window = lm_test_open_layout(layout);

    lm_session_set_inspecting(lm_window_get_session(window), true);
    lm_test_activate(window, "cancel-check");

    bool holds = report("Search among 100,000 elements, slowest key", time_search(window), "ms", INSTANT_MS);
    holds &= report("Hover among 100,000 elements", time_points(window, N_POINTS, false), "ms", FRAME_MS);
    holds &= report("Select among 100,000 elements", time_points(window, N_POINTS / 6, true), "ms",
                    2 * INSTANT_MS);
    lm_test_close(window);
    if (!holds)
        g_test_fail();
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/inspector", bench_all);
    return lm_test_run();
}
