#include "tests/ui/lm-harness.h"

#include <glib/gstdio.h>
#include <gtksourceview/gtksource.h>

#include "ui/lessons/lm-lesson-list.h"
#include "ui/lessons/lm-lesson-view.h"
#include "ui/panes/lm-bindings-pane.h"
#include "ui/panes/lm-config-pane.h"
#include "ui/panes/lm-path-pane.h"
#include "ui/widgets/lm-section.h"

#define VIEW LM_TYPE_LESSON_VIEW
#define LIST LM_TYPE_LESSON_LIST

static const char teachers_lesson[] =
    "<lesson><title>Mine &amp; yours</title>"
    "<layout><toggle id='Mute'><on id='heard' event='Change'/></toggle></layout>"
    "<page look='path' cover='bindings'><title>Muting</title><question fact='value Mute'>Is it on?</question>"
    "<run stop-at='heard'>click Mute</run><explanation>A click flips it.</explanation></page>"
    "<page look='source'><title>Mend</title><goal>expect value Mute = true</goal>"
    "<solution find='&lt;toggle' replace='&lt;toggle value=\"true\"'/></page></lesson>";

static LmWindow *open_as_newcomer(void)
{
    g_autofree char *file = g_build_filename(g_get_user_state_dir(), "leafmost", "lessons.ini", NULL);

    g_remove(file);
    return lm_test_open_example("shooter");
}

static LmWindow *open_teachers_lesson(void)
{
    LmWindow *window = open_as_newcomer();
    g_autofree char *file = lm_test_write("mine.lesson", teachers_lesson);

    lm_window_open(window, file, NULL);
    lm_assert_shows(window, VIEW, "Mine & yours.*Is it on");
    lm_test_settle(window);
    return window;
}

/* The panel moves its buttons as it goes, so a click waits until they are in place. */
static void click(LmWindow *window, GType pane, const char *text)
{
    lm_test_find_label(window, pane, text);
    lm_test_settle(window);
    lm_test_click(window, pane, text);
}

/* Without waiting for it to be drawn. */
static void steer(LmWindow *window, const char *verb)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), "lesson", g_variant_new_string(verb));
    while (lm_session_is_busy(lm_window_get_session(window)))
        g_main_context_iteration(NULL, TRUE);
}

static bool pane_has_class(LmWindow *window, GType pane, const char *css_class)
{
    return gtk_widget_has_css_class(gtk_widget_get_ancestor(lm_test_find(window, pane), LM_TYPE_SECTION),
                                    css_class);
}

static void test_page_down_leads_through_a_lesson(void)
{
    LmWindow *window = open_teachers_lesson();

    lm_test_xdotool(window, "key F8 Page_Down");
    lm_assert_shows(window, VIEW, "A click flips it");
    lm_test_xdotool(window, "key Page_Down");
    lm_assert_shows(window, VIEW, "2 / 2 Check");
    lm_test_xdotool(window, "key Page_Up");
    lm_assert_shows(window, VIEW, "Is it on");
    lm_test_close(window);
}

static void test_predict_then_reveal(void)
{
    LmWindow *window = open_teachers_lesson();

    lm_assert_lacks(window, LM_TYPE_WINDOW, "heard|flips");
    g_assert_true(pane_has_class(window, LM_TYPE_PATH_PANE, "looked-at"));
    g_assert_true(pane_has_class(window, LM_TYPE_BINDINGS_PANE, "covered"));
    click(window, VIEW, "true");
    lm_test_xdotool(window, "key alt+1");
    click(window, VIEW, "Reveal");
    lm_assert_shows(window, VIEW, "✗ 1 false ✓ 2 true The engine did something else A click flips it");
    lm_assert_shows(window, LM_TYPE_PATH_PANE, "heard");
    g_assert_cmpint(lm_session_get_pace(lm_window_get_session(window)), ==, LM_PACE_PAUSED);
    g_assert_false(pane_has_class(window, LM_TYPE_BINDINGS_PANE, "covered"));
    lm_test_close(window);
}

static void test_wander_and_return(void)
{
    LmWindow *window = open_teachers_lesson();

    lm_session_move_pointer(lm_window_get_session(window), 5, 5);
    lm_test_settle(window);
    lm_assert_lacks(window, VIEW, "exploring");
    lm_test_command(window, "click Mute");
    click(window, VIEW, "Return");
    lm_assert_lacks(window, VIEW, "exploring");

    lm_window_open_example(window, "form");
    lm_assert_shows(window, VIEW, "exploring");
    g_assert_false(pane_has_class(window, LM_TYPE_PATH_PANE, "looked-at"));
    click(window, VIEW, "Return");
    lm_assert_shows(window, LM_TYPE_WINDOW, "mine\\.xml");
    lm_assert_shows(window, VIEW, "Is it on.*Reveal");
    lm_test_close(window);
}

static void test_fix(void)
{
    LmWindow *window = open_teachers_lesson();

    lm_test_activate(window, "lesson::next");
    click(window, VIEW, "Check");
    lm_assert_shows(window, VIEW, "Not fixed yet expected value Mute");
    click(window, VIEW, "Hint");
    click(window, VIEW, "Show a Solution");
    click(window, VIEW, "Check");
    lm_assert_shows(window, VIEW, "Fixed.*Finish");
    click(window, VIEW, "Finish");
    lm_assert_shows(window, LIST, "Trickle down");
    lm_test_close(window);
}

static void test_check_judges_what_was_just_typed(void)
{
    LmWindow *window = open_teachers_lesson();

    lm_test_activate(window, "lesson::next");

    GtkTextBuffer *source = gtk_text_view_get_buffer(lm_test_find(window, GTK_SOURCE_TYPE_VIEW));
    gtk_text_buffer_set_text(source, "<layout><togle id='Mute' value='true'/></layout>", -1);
    steer(window, "go-on");
    lm_assert_shows(window, VIEW, "Not fixed yet .*did you mean \"toggle\"");
    gtk_text_buffer_set_text(source, "<layout><toggle id='Mute' value='true'/></layout>", -1);
    steer(window, "go-on");
    lm_assert_shows(window, VIEW, "Fixed");
    lm_test_activate(window, "lesson::previous");
    lm_assert_shows(window, VIEW, "Is it on");
    lm_assert_lacks(window, VIEW, "exploring");
    lm_test_close(window);
}

static void test_progress_is_kept_from_the_keyboard(void)
{
    LmWindow *window = open_as_newcomer();

    lm_test_xdotool(window, "key F2");
    lm_assert_shows(window, LIST, "Trickle down");
    lm_test_xdotool(window, "key Return");
    lm_assert_shows(window, VIEW, "Down, then up");
    lm_test_xdotool(window, "key ctrl+Return ctrl+Return");
    lm_assert_shows(window, VIEW, "2 / 6 Reveal");
    lm_test_close(window);

    window = lm_test_open_example("shooter");
    lm_test_activate(window, "lessons");
    lm_assert_shows(window, LIST, "Pages done: 1 of 6");
    click(window, LIST, "Trickle down, bubble up");
    lm_assert_shows(window, VIEW, "2 / 6 Reveal");
    lm_test_activate(window, "lesson::start-over");
    lm_assert_shows(window, VIEW, "1 / 6 Run");
    lm_test_close(window);
}

static void test_broken_file_changes_nothing(void)
{
    LmWindow *window = open_as_newcomer();
    g_autofree char *file = lm_test_write("bad.lesson", "<lesson><titel/></lesson>");

    lm_window_open(window, file, NULL);
    lm_assert_shows(window, LM_TYPE_WINDOW, "did you mean \"title\"");
    lm_assert_shows(window, LM_TYPE_WINDOW, "shooter\\.xml");
    lm_test_close(window);
}

static int least_width(LmWindow *window)
{
    int width = 0;

    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width;
}

static void test_presenting_enlarges_the_type(void)
{
    LmWindow *window = open_teachers_lesson();
    int usual = gtk_widget_get_height(lm_test_find_label(window, VIEW, "Muting"));

    lm_test_activate(window, "present");
    lm_test_settle(window);
    g_assert_cmpint(gtk_widget_get_height(lm_test_find_label(window, VIEW, "Muting")), >, usual);
    g_assert_cmpint(least_width(window), <=, 1280);
    lm_assert_shows(window, LM_TYPE_WINDOW, "Step");
    lm_assert_lacks(window, LM_TYPE_WINDOW, "Test Input|Keyboard o");
    lm_test_close(window);
}

static void test_panes_get_their_sizes_back(void)
{
    LmWindow *window = lm_test_open_example("shooter");
    GtkWidget *config = lm_test_find(window, LM_TYPE_CONFIG_PANE);
    int usual = gtk_widget_get_width(config);

    lm_test_xdotool(window, "mousemove 293 800 mousedown 1");
    lm_test_xdotool(window, "mousemove 310 800");
    lm_test_xdotool(window, "mousemove 353 800");
    lm_test_xdotool(window, "mouseup 1");

    int dragged = gtk_widget_get_width(config);
    g_assert_cmpint(dragged, >, usual);
    lm_test_activate(window, "lessons");
    g_assert_cmpint(gtk_widget_get_width(config), !=, dragged);
    lm_test_activate(window, "lessons");
    g_assert_cmpint(gtk_widget_get_width(config), ==, dragged);
    lm_test_close(window);
}

/* Finishing a lesson starts the next, so this comes through all of them to the list. */
static void test_every_page(void)
{
    LmWindow *window = open_as_newcomer();
    guint n_pages = 0;

    lm_test_activate(window, "lessons");
    click(window, LIST, "Trickle down, bubble up");
    for (; gtk_widget_get_mapped(lm_test_find(window, VIEW)); n_pages++) {
        steer(window, "solve");
        steer(window, "go-on");
        lm_assert_shows(window, VIEW, "(Next|Finish)\\s*$");
        lm_assert_lacks(window, VIEW, "exploring");
        steer(window, "go-on");
    }
    g_assert_cmpuint(n_pages, >=, 48);
    lm_assert_shows(window, LIST, "Done\\. Right predictions: 0 of 4");
    lm_assert_lacks(window, LIST, "Pages done");
    lm_test_close(window);
}

static bool lists_shortcut(const char *listing, const char *accelerator)
{
    g_autoptr(GString) written = g_string_new(accelerator);

    g_string_replace(written, "<Control>", "<Ctrl>", 0);
    g_string_replace(written, "<Shift><Ctrl>", "<Ctrl><Shift>", 0);
    g_string_replace(written, "<Shift><Alt>", "<Alt><Shift>", 0);

    g_autofree char *escaped = g_markup_escape_text(written->str, -1);
    g_autofree char *pattern = g_strdup_printf("\"accelerator\">([^<]* )?%s[ <]", escaped);
    return g_regex_match_simple(pattern, listing, 0, 0);
}

static void test_shortcuts_window_is_complete(void)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
    g_autoptr(GBytes) listing =
        g_resources_lookup_data("/io/github/leafmost/Leafmost/ui/window/shortcuts.ui", 0, NULL);

    g_assert_nonnull(actions[0]);
    for (char **action = actions; *action; action++) {
        g_auto(GStrv) accelerators = gtk_application_get_accels_for_action(application, *action);

        if (!lists_shortcut(g_bytes_get_data(listing, NULL), accelerators[0]))
            g_test_fail_printf("%s is not in the shortcuts window", accelerators[0]);
    }
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/lessons/page-down", test_page_down_leads_through_a_lesson);
    g_test_add_func("/lessons/predict-then-reveal", test_predict_then_reveal);
    g_test_add_func("/lessons/wander-and-return", test_wander_and_return);
    g_test_add_func("/lessons/fix", test_fix);
    g_test_add_func("/lessons/check-typed", test_check_judges_what_was_just_typed);
    g_test_add_func("/lessons/progress-is-kept", test_progress_is_kept_from_the_keyboard);
    g_test_add_func("/lessons/broken-file", test_broken_file_changes_nothing);
    g_test_add_func("/lessons/presenting", test_presenting_enlarges_the_type);
    g_test_add_func("/lessons/sizes-return", test_panes_get_their_sizes_back);
    g_test_add_func("/lessons/every-page", test_every_page);
    g_test_add_func("/lessons/shortcuts", test_shortcuts_window_is_complete);
    return lm_test_run();
}
