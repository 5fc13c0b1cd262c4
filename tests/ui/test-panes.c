/* What the tree, element, config and binding panes say. */
#include "tests/ui/lm-harness.h"
#include "ui/canvas/lm-canvas.h"
#include "ui/inspector/lm-elements-pane.h"
#include "ui/panes/lm-answer-card.h"
#include "ui/panes/lm-bindings-pane.h"
#include "ui/panes/lm-config-pane.h"
#include "ui/panes/lm-trace-pane.h"
#include "ui/panes/lm-tree-pane.h"
#include "ui/widgets/lm-row.h"

static const char siblings[] =
    "<layout><action name='Use' keys='E'/>"
    "<activatable id='Root' auto-activate='true' input-mode='menu'>"
    "<activatable id='A&amp;B' auto-activate='true'><binding action='Use'/></activatable>"
    "<activatable id='Front' auto-activate='true'/>"
    "</activatable></layout>";

static const LmRowData *row_of(LmWindow *window, GType pane, const char *title)
{
    return lm_row_get(LM_ROW(gtk_widget_get_parent(lm_test_find_label(window, pane, title))));
}

static void test_config_chain(void)
{
    LmWindow *window = lm_test_open_layout(siblings);

    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^1 +Front no opinion\n2 +Root menu, no capture · line 1");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^Root active root.*\nA&B \\d+\nFront leafmost");
    lm_test_close(window);
}

/* R51 */
static void test_menu_mode_with_capture_blocks_nothing(void)
{
    LmWindow *window = lm_test_open_layout(
        "<layout><activatable auto-activate='true' input-mode='menu' mouse-capture='permanent'/></layout>");

    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode menu capture lets keys through");
    lm_test_close(window);
}

static void test_binding_scope(void)
{
    LmWindow *window = lm_test_open_layout(siblings);

    lm_assert_shows(window, LM_TYPE_BINDINGS_PANE, "Leaf path 0 live · 1 not\nUse .*Front");
    gtk_widget_activate_action(lm_test_find(window, LM_TYPE_BINDINGS_PANE), "bindings.scope", "s",
                               "receiving");
    lm_assert_shows(window, LM_TYPE_BINDINGS_PANE, "Unreal.* 1 live · 0 not\nUse E A&B");
    lm_assert_inputs(window, "binding-scope receiving\n");
    lm_test_close(window);
}

static void test_changes_are_marked(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    g_assert_false(row_of(window, LM_TYPE_CONFIG_PANE, "Mode")->is_changed);
    lm_test_command(window, "press Escape");
    g_assert_true(row_of(window, LM_TYPE_CONFIG_PANE, "Mode")->is_changed);
    g_assert_true(row_of(window, LM_TYPE_TREE_PANE, "MenuLayer")->is_changed);
    g_assert_false(row_of(window, LM_TYPE_TREE_PANE, "GameLayer")->is_changed);
    lm_test_command(window, "press Down");
    g_assert_false(row_of(window, LM_TYPE_CONFIG_PANE, "Mode")->is_changed);
    g_assert_true(row_of(window, LM_TYPE_TREE_PANE, "Focus")->is_changed);
    lm_test_close(window);
}

static void test_transition_and_captor(void)
{
    LmWindow *window = lm_test_open_layout("<layout><button id='Knob'/><stack id='Menus' transition='1'/>"
                                           "<screens><activatable id='Shop'/></screens></layout>");

    lm_test_command(window, "capture Knob");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^Pointer captor Knob");
    lm_test_command(window, "settle off");
    lm_test_command(window, "push Menus Shop");
    lm_test_command(window, "tick 10");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^Menus (going out|coming in) Shop");
    g_assert_cmpfloat(row_of(window, LM_TYPE_TREE_PANE, "Menus")->progress, >, 0);
    lm_test_command(window, "wait 2");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^Menus Shop");
    lm_test_close(window);
}

static void test_element_details(void)
{
    LmWindow *window = lm_test_open_layout(
        "<layout><action name='Go' keys='G'/><widget id='Box' style='width: 200px; height: 50px'>"
        "<on id='hear' event='Click' phase='trickle'/><binding action='Go'/></widget></layout>");

    lm_test_click(window, LM_TYPE_WINDOW, "Elements");
    lm_test_click(window, LM_TYPE_ELEMENTS_PANE, "Box");
    lm_assert_shows(window, LM_TYPE_ELEMENTS_PANE, "^Rect 0, 0 · 200 × 50");
    lm_assert_shows(window, LM_TYPE_ELEMENTS_PANE, "^hear ↓ trickle Click");
    lm_assert_shows(window, LM_TYPE_ELEMENTS_PANE, "^Go G ");
    lm_test_close(window);
}

static void test_style_origins(void)
{
    g_autofree char *sheet = lm_test_write("menu.uss", "Button { width: 10px; }\n.wide { width: 300px; }");
    LmWindow *window =
        lm_test_open_layout("<UXML><Style src='menu.uss'/><Button name='Play' class='wide'/></UXML>");

    lm_window_show_tab(window, "elements");
    lm_test_settle(window);
    lm_test_click(window, LM_TYPE_ELEMENTS_PANE, "Play");
    lm_assert_shows(window, LM_TYPE_ELEMENTS_PANE, "^width: 300px .wide");
    lm_assert_lacks(window, LM_TYPE_ELEMENTS_PANE, "^width: 10px");
    lm_session_show_source(lm_window_get_session(window),
                           row_of(window, LM_TYPE_ELEMENTS_PANE, "width: 300px")->place);
    lm_assert_shows(window, LM_TYPE_WINDOW, "▸ +2 +.wide");
    lm_test_close(window);
}

static void test_selection_is_revealed_in_a_long_list(void)
{
    g_autoptr(GString) layout = g_string_new("<layout><widget><widget>");

    for (int i = 0; i < 5000; i++)
        g_string_append_printf(layout, "<widget id='w%d'/>", i);
    g_string_append(layout, "</widget></widget></layout>");

    LmWindow *window = lm_test_open_layout(layout->str);
    LmSession *session = lm_window_get_session(window);
    lm_window_show_tab(window, "elements");
    lm_test_settle(window);
    lm_session_select(session, lm_document_find_element(lm_session_get_document(session), "w4000"));
    lm_assert_shows(window, LM_TYPE_ELEMENTS_PANE, "^w3999 widget\nw4000 widget");
    lm_test_close(window);
}

static void test_why_leads_to_its_step(void)
{
    LmWindow *window = lm_test_open_example("shooter");
    LmSession *session = lm_window_get_session(window);
    gboolean is_followed;

    lm_test_command(window, "press Escape");
    lm_test_command(window, "press W");
    lm_test_command(window, "why W");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "why W .*W did not reach the game.*EscapeMenu");

    lm_test_point_at(window, lm_test_find_label(window, LM_TYPE_CONFIG_PANE, "Mode"));
    lm_test_click(window, LM_TYPE_CONFIG_PANE, "Why?");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "why mode .*EscapeMenu");
    GtkWidget *scroller = lm_test_find(lm_test_find(window, LM_TYPE_ANSWER_CARD), GTK_TYPE_SCROLLED_WINDOW);
    g_signal_emit_by_name(lm_test_find(scroller, GTK_TYPE_LABEL), "activate-link", "0", &is_followed);
    g_assert_cmpuint(lm_sim_input_at(lm_session_get_sim(session), lm_session_get_cursor(session)), ==, 1);
    lm_assert_inputs(window, "press Escape\npress W\n");
    lm_test_close(window);
}

static void test_answer_takes_the_place_of_the_trace(void)
{
    LmWindow *window = lm_test_open_example("shooter");
    GtkWidget *canvas = lm_test_find(window, LM_TYPE_CANVAS);
    int height = gtk_widget_get_height(canvas);

    lm_test_command(window, "help");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "press KEY");
    lm_test_settle(window);
    g_assert_cmpint(gtk_widget_get_height(canvas), ==, height);
    lm_session_inject(lm_window_get_session(window), "press Escape");
    lm_assert_shows(window, LM_TYPE_TRACE_PANE, "press Escape");

    lm_test_command(window, "why mode");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "why mode");
    lm_test_activate(window, "problems");
    lm_assert_lacks(window, LM_TYPE_ANSWER_CARD, "why mode");
    lm_test_close(window);
}

static void test_long_name_keeps_its_badges_and_layer(void)
{
    LmWindow *window = lm_test_open_layout(
        "<layout><activatable id='W_SettingScreen_C_0' auto-activate='true' layer='158'/></layout>");
    static const char *const texts[] = {"W_SettingScreen_C_0", "158", "root", "leafmost"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        GtkWidget *label = lm_test_find_label(window, LM_TYPE_TREE_PANE, texts[i]);
        lm_test_settle(window);
        g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(label))));
    }
    lm_test_close(window);
}

static void test_value_goes_to_its_last_change(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_command(window, "press Escape");
    lm_test_command(window, "press Down");
    gtk_widget_activate_action(lm_test_find_label(window, LM_TYPE_CONFIG_PANE, "Mode"), "row.last-change",
                               NULL);
    lm_assert_shows(window, LM_TYPE_WINDOW, "paused at step");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode menu");
    lm_test_activate(window, "back::into");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode all");
    lm_test_close(window);
}

static void test_rule_opens_in_the_window(void)
{
    LmWindow *window = lm_test_open_example("form");

    lm_session_show_rule(lm_window_get_session(window), LM_D(5));
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "Rule D5");
    lm_test_xdotool(window, "key Escape");
    lm_assert_lacks(window, LM_TYPE_ANSWER_CARD, "Rule D5");
    lm_test_close(window);
}

static void test_shortcuts_and_row_menu_open(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_point_at(window, lm_test_find_label(window, LM_TYPE_CONFIG_PANE, "Mode"));
    lm_test_xdotool(window, "click 3");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "Go to Last Change");
    lm_test_xdotool(window, "key Escape");

    GListModel *windows = gtk_window_get_toplevels();
    guint n_windows = g_list_model_get_n_items(windows);
    lm_test_activate(window, "shortcuts");
    g_assert_cmpuint(g_list_model_get_n_items(windows), ==, n_windows + 1);
    lm_test_close(window);
}

static void test_rows_work_from_the_keyboard(void)
{
    LmWindow *window = lm_test_open_layout(siblings);
    LmSession *session = lm_window_get_session(window);

    lm_test_click(window, LM_TYPE_TREE_PANE, "Root");
    lm_test_xdotool(window, "mousemove 720 8 key Left");
    lm_assert_lacks(window, LM_TYPE_TREE_PANE, "^Front");
    lm_test_xdotool(window, "key Right");
    lm_test_xdotool(window, "key Down Return");
    g_assert_cmpstr(lm_element_id(lm_session_get_world(session), lm_session_get_selected(session)), ==,
                    "A&B");
    lm_test_xdotool(window, "key question");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "why receiving A&B");
    lm_test_xdotool(window, "key Tab");
    g_assert_null(gtk_widget_get_ancestor(gtk_window_get_focus(GTK_WINDOW(window)), LM_TYPE_TREE_PANE));
    lm_test_close(window);
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/panes/config-chain", test_config_chain);
    g_test_add_func("/panes/menu-with-capture", test_menu_mode_with_capture_blocks_nothing);
    g_test_add_func("/panes/binding-scope", test_binding_scope);
    g_test_add_func("/panes/changes-are-marked", test_changes_are_marked);
    g_test_add_func("/panes/transition-and-captor", test_transition_and_captor);
    g_test_add_func("/panes/element-details", test_element_details);
    g_test_add_func("/panes/style-origins", test_style_origins);
    g_test_add_func("/panes/selection-is-revealed", test_selection_is_revealed_in_a_long_list);
    g_test_add_func("/panes/why", test_why_leads_to_its_step);
    g_test_add_func("/panes/answer-place", test_answer_takes_the_place_of_the_trace);
    g_test_add_func("/panes/long-name", test_long_name_keeps_its_badges_and_layer);
    g_test_add_func("/panes/last-change", test_value_goes_to_its_last_change);
    g_test_add_func("/panes/keyboard", test_rows_work_from_the_keyboard);
    g_test_add_func("/panes/menus", test_shortcuts_and_row_menu_open);
    g_test_add_func("/panes/rule", test_rule_opens_in_the_window);
    return lm_test_run();
}
