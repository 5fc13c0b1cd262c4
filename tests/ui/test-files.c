/* Opening, pasting and saving. */
#include "tests/ui/lm-harness.h"
#include "ui/panes/lm-answer-card.h"
#include "ui/panes/lm-config-pane.h"
#include "ui/panes/lm-focus-pane.h"
#include "ui/panes/lm-tree-pane.h"

static const char dump[] =
    "LogUIActionRouter: Display: Dumping ActivatableWidgetTree for LocalPlayer [User 0, ControllerId 0]:\n\n"
    "** Active Root **\n"
    "W_Shop_C_0: IsActivated? [true]. LayerId=[40]. [0] Normal Bindings.\n"
    "    Basket: IsActivated? [true]. LayerId=[44]. [0] Normal Bindings.\n"
    "*****************\n";

static void activate_with_path(LmWindow *window, const char *action, const char *path)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), action, g_variant_new_bytestring(path));
    lm_test_settle(window);
}

static void test_bad_file_leaves_the_open_one(void)
{
    LmWindow *window = lm_test_open_example("shooter");
    g_autofree char *layout = lm_test_write("a&b.txt", "Shopping list");
    g_autofree char *scenario = lm_test_write("bad.scenario", "tick\npress Escap\n");

    lm_test_command(window, "press Escape");
    activate_with_path(window, "open-path", layout);
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "a&b.txt:1:");
    activate_with_path(window, "open-path", scenario);
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "bad.scenario:2:.*Escape");
    activate_with_path(window, "open-path", "/nowhere/missing.xml");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "missing.xml");

    lm_assert_shows(window, LM_TYPE_WINDOW, "shooter.xml");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode Menu");
    lm_assert_inputs(window, "press Escape\n");
    lm_test_close(window);
}

static void test_examples_run_their_scenarios(void)
{
    static const char *const actions[] = {"open-example::nested", "open-example::form",
                                          "open-example::shooter"};
    LmWindow *window = lm_test_open_example("shooter");
    LmSession *session = lm_window_get_session(window);

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        lm_test_activate(window, actions[i]);
        lm_test_activate(window, "run-example");

        guint n_inputs = lm_sim_count_inputs(lm_session_get_sim(session));
        g_assert_cmpuint(n_inputs, >, 10);
        for (guint input = 0; input < n_inputs; input++)
            g_assert_cmpint(lm_sim_input(lm_session_get_sim(session), input)->outcome, ==, LM_OUTCOME_OK);
        /* Every pane has something to say of every step. */
        for (LmIndex step = lm_session_get_cursor(session); step >= 0; step--) {
            lm_session_seek(session, step);
            lm_session_select(session, step % (LmIndex)lm_session_get_world(session)->elements->len);
            lm_session_flush(session);
        }
    }
    lm_test_close(window);
}

static void test_pasted_dump_saves_as_a_layout(void)
{
    LmWindow *window = lm_test_open_example("form");
    LmSession *session = lm_window_get_session(window);
    g_autofree char *path = lm_test_write("shop.xml", "");

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), dump);
    lm_test_xdotool(window, "key ctrl+v");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^Leafmost: Basket");
    lm_assert_lacks(window, LM_TYPE_WINDOW, "Note");
    lm_assert_shows(window, LM_TYPE_WINDOW, "A dump has no input configs");
    lm_assert_lacks(window, LM_TYPE_WINDOW, "No config is in force");
    lm_test_activate(window, "problems");
    lm_assert_shows(window, LM_TYPE_WINDOW, "Note");

    lm_test_command(window, "deactivate Basket");
    activate_with_path(window, "save-path", path);
    g_assert_cmpint(lm_session_get_document(session)->format, ==, LM_FORMAT_LAYOUT);
    g_assert_cmpstr(lm_session_get_source(session)->file, ==, path);
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^Basket Inactive");

    activate_with_path(window, "save-path", "/nowhere/shop.xml");
    lm_assert_shows(window, LM_TYPE_WINDOW, "shop.xml was not saved");
    lm_test_close(window);
}

static void drop(LmWindow *window, const char *path)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window));
    g_auto(GValue) file = G_VALUE_INIT;
    gboolean is_taken = FALSE;

    g_value_take_object(g_value_init(&file, G_TYPE_FILE), g_file_new_for_path(path));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_DROP_TARGET(controller))
            g_signal_emit_by_name(controller, "drop", &file, 0.0, 0.0, &is_taken);
    }
    g_assert_true(is_taken);
    lm_test_settle(window);
}

static void test_dropped_theme_restyles_the_open_file(void)
{
    LmWindow *window = lm_test_open_example("form");
    LmSession *session = lm_window_get_session(window);
    g_autofree char *menu = lm_test_write("menu.uxml", "<UXML><Button name='Play'/></UXML>");
    g_autofree char *theme = lm_test_write("panel.tss", "#Play { height: 77px; }");

    drop(window, menu);
    lm_test_command(window, "focus Play");
    drop(window, theme);

    LmIndex play = lm_document_find_element(lm_session_get_document(session), "Play");
    g_assert_cmpfloat(lm_world_rect(lm_session_get_world(session), play)->height, ==, 77);
    lm_assert_shows(window, LM_TYPE_FOCUS_PANE, "^Focus Play");
    lm_test_close(window);
}

static void test_opened_file_is_recent(void)
{
    LmWindow *window = lm_test_open_example("form");
    g_autofree char *path = lm_test_write("my_menu.xml", "<layout/>");

    activate_with_path(window, "open-path", path);
    lm_test_activate(window, "open-example::form");
    lm_test_click(window, LM_TYPE_WINDOW, "Open");
    lm_assert_shows(window, LM_TYPE_WINDOW, "Recent Files.*my_menu.xml");
    lm_test_xdotool(window, "key Escape");
    lm_test_close(window);
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/files/bad-file-leaves-the-open-one", test_bad_file_leaves_the_open_one);
    g_test_add_func("/files/examples-run-their-scenarios", test_examples_run_their_scenarios);
    g_test_add_func("/files/pasted-dump-saves-as-a-layout", test_pasted_dump_saves_as_a_layout);
    g_test_add_func("/files/dropped-theme", test_dropped_theme_restyles_the_open_file);
    g_test_add_func("/files/opened-file-is-recent", test_opened_file_is_recent);
    return lm_test_run();
}
