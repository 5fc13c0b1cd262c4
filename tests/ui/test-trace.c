/* The Answer, the Event Queue, the Propagation Path and History. */
#include "tests/ui/lm-harness.h"
#include "ui/panes/lm-answer-card.h"
#include "ui/panes/lm-path-pane.h"
#include "ui/panes/lm-queue-pane.h"
#include "ui/panes/lm-scrubber.h"
#include "ui/panes/lm-trace-pane.h"

#define LAYOUT                                                                                               \
    "<layout><widget id='A&amp;B'><on id='&lt;early&gt;' event='PointerDown' phase='trickle'/>"              \
    "<on id='late' event='PointerDown'/><button id='Play' text='Play'/></widget></layout>"

static LmWindow *open_and_click(void)
{
    LmWindow *window = lm_test_open_layout(LAYOUT);
    lm_test_command(window, "click Play");
    return window;
}

static void test_path(void)
{
    LmWindow *window = open_and_click();
    lm_assert_shows(window, LM_TYPE_PATH_PANE,
                    "(?s)1 A&B.*<early> ran.*late is skipped.*stopped earlier.*The button took the press 2");
    lm_test_click(window, LM_TYPE_PATH_PANE, "<early> ran");
    lm_assert_shows(window, LM_TYPE_PATH_PANE, "<early> is running");
    lm_assert_shows(window, LM_TYPE_QUEUE_PANE, "(?s)Processing.*PointerDown to Play.*New events must wait");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "Trickle down.*Step \\d+ of.*<early>.*Rule D16");
    lm_assert_shows(window, LM_TYPE_TRACE_PANE, "A&B: <early>");
    lm_test_close(window);
}

static void test_sentence_says_what_an_input_came_to(void)
{
    LmWindow *window = lm_test_open_layout(LAYOUT);
    lm_test_command(window, "move Play");
    lm_test_command(window, "down LeftMouseButton");
    lm_test_command(window, "up LeftMouseButton");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "[Cc]lick.*Play");
    lm_test_command(window, "push-context");
    lm_test_command(window, "pop-context");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "queue are restored");
    lm_test_command(window, "close-gate");
    lm_test_command(window, "send Change Play");
    lm_test_command(window, "dispose-panel");
    lm_test_command(window, "open-gate");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "Change is skipped");
    lm_test_close(window);
}

static void test_why(void)
{
    LmWindow *window = open_and_click();
    lm_test_click(window, LM_TYPE_PATH_PANE, "Why?");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "why <early> .*<early> ran");
    lm_test_close(window);
}

static void test_choose_route(void)
{
    LmWindow *window = open_and_click();
    lm_test_click(window, LM_TYPE_QUEUE_PANE, "PointerUp to Play");
    lm_assert_shows(window, LM_TYPE_PATH_PANE, "The button was clicked");
    g_assert_cmpint(lm_session_get_pace(lm_window_get_session(window)), ==, LM_PACE_RUNNING);
    lm_test_close(window);
}

static void test_queue_fills(void)
{
    LmWindow *window = lm_test_open_layout(LAYOUT);
    lm_test_command(window, "close-gate");
    lm_test_command(window, "send Blur Play");
    lm_test_command(window, "send Change Play");
    lm_assert_shows(window, LM_TYPE_QUEUE_PANE, "^Waiting\nBlur to Play from send Blur.*\nChange to Play");
    lm_test_command(window, "open-gate");
    lm_assert_shows(window, LM_TYPE_QUEUE_PANE, "(?s)Waiting No events.*Done.*Blur to Play.*Change to Play");
    lm_test_close(window);
}

static void test_folding(void)
{
    LmWindow *window = open_and_click();
    lm_test_command(window, "move 5 500");
    lm_test_command(window, "move 6 500");
    lm_test_command(window, "expect focus = none");
    lm_assert_shows(window, LM_TYPE_TRACE_PANE, "(?s)Click on Play .*2 pointer moves.*expect focus = none");
    lm_assert_lacks(window, LM_TYPE_TRACE_PANE, "PointerDown");
    lm_test_activate(window, "restart");
    lm_assert_lacks(window, LM_TYPE_TRACE_PANE, "Click on Play");
    lm_test_close(window);
}

static void test_search(void)
{
    LmWindow *window = open_and_click();
    lm_test_click_widget(window, lm_session_pane_get_tools(lm_test_find(window, LM_TYPE_TRACE_PANE)));
    lm_test_xdotool(window, "type early");
    lm_assert_shows(window, LM_TYPE_TRACE_PANE, "(?s)1 step matches.*Click on Play.*<early>");
    lm_test_xdotool(window, "key Return");
    lm_assert_shows(window, LM_TYPE_PATH_PANE, "<early> is running");
    lm_test_click(window, LM_TYPE_TRACE_PANE, "Show All");
    lm_assert_lacks(window, LM_TYPE_TRACE_PANE, "matches");
    lm_test_close(window);
}

static void test_scrubber(void)
{
    LmWindow *window = open_and_click();
    LmSession *session = lm_window_get_session(window);
    gtk_widget_grab_focus(lm_test_find(window, LM_TYPE_SCRUBBER));
    lm_test_xdotool(window, "key Home Right Right");
    lm_assert_lacks(window, LM_TYPE_PATH_PANE, "early");
    g_assert_cmpint(lm_session_get_cursor(session), ==, 2);
    lm_test_close(window);
}

static void test_copy(void)
{
    LmWindow *window = open_and_click();
    gtk_widget_activate_action(lm_test_find(window, LM_TYPE_TRACE_PANE), "trace.copy-input", NULL);
    g_auto(GValue) text = G_VALUE_INIT;
    g_value_init(&text, G_TYPE_STRING);
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    g_assert_true(gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard), &text, NULL));
    g_assert_nonnull(strstr(g_value_get_string(&text), "<early>"));
    lm_test_close(window);
}

static void test_dropped_steps(void)
{
    LmWindow *window = lm_test_open_layout(LAYOUT);
    LmSession *session = lm_window_get_session(window);
    lm_sim_set_trace_limit(lm_session_get_sim(session), 1);
    while (lm_session_get_world(session)->history.first == 0)
        lm_session_inject(session, "click Play");
    lm_assert_shows(window, LM_TYPE_TRACE_PANE, "steps were dropped");
    lm_session_seek(session, 0);
    lm_test_settle(window);
    g_assert_cmpint(lm_session_get_cursor(session), >, 0);
    lm_test_close(window);
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/trace/path", test_path);
    g_test_add_func("/trace/sentence", test_sentence_says_what_an_input_came_to);
    g_test_add_func("/trace/why", test_why);
    g_test_add_func("/trace/choose-route", test_choose_route);
    g_test_add_func("/trace/queue-fills", test_queue_fills);
    g_test_add_func("/trace/folding", test_folding);
    g_test_add_func("/trace/search", test_search);
    g_test_add_func("/trace/scrubber", test_scrubber);
    g_test_add_func("/trace/copy", test_copy);
    g_test_add_func("/trace/dropped-steps", test_dropped_steps);
    return lm_test_run();
}
