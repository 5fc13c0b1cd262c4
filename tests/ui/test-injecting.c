/* Real keys and clicks, from xdotool. */
#include "tests/ui/lm-harness.h"
#include "ui/canvas/lm-canvas.h"
#include "ui/inject/lm-console.h"
#include "ui/inject/lm-inject-bar.h"
#include "ui/panes/lm-answer-card.h"
#include "ui/panes/lm-bindings-pane.h"
#include "ui/panes/lm-config-pane.h"
#include "ui/panes/lm-focus-pane.h"
#include "ui/panes/lm-path-pane.h"
#include "ui/panes/lm-queue-pane.h"
#include "ui/panes/lm-tree-pane.h"

/* On a slow machine, frames may pass during any press. */
#define WAITS "(wait .*\n)*"

static void test_escape_while_walking(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode All");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^HUD gets input\nLeafmost: MiniMap");
    lm_test_xdotool(window, "keydown w");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Keys the game holds W$");

    lm_test_xdotool(window, "key Escape");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode Menu");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Keys the game holds None\nThe game was told W is up");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^EscapeMenu gets input\nLeafmost: EscapeMenu");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^HUD Behind EscapeMenu\nLeafmost: MiniMap");
    lm_assert_shows(window, LM_TYPE_PATH_PANE, "(?s)Then the router.*HUD.*OpenMenu ran");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "Escape.*EscapeMenu");
    g_assert_cmpint(lm_session_get_pace(lm_window_get_session(window)), ==, LM_PACE_RUNNING);

    lm_test_xdotool(window, "keyup w");
    lm_assert_inputs(window, "down W\n" WAITS "down Escape\n" WAITS "up Escape\n" WAITS "up W\n");
    lm_test_close(window);
}

static void test_capture_takes_tab_until_f8(void)
{
    LmWindow *window = lm_test_open_example("form");

    lm_assert_shows(window, LM_TYPE_INJECT_BAR, "Keyboard on F8 releases");
    lm_test_xdotool(window, "key Tab");
    lm_assert_shows(window, LM_TYPE_FOCUS_PANE, "^Focus Clan$");
    lm_test_xdotool(window, "key shift+Tab");
    lm_assert_shows(window, LM_TYPE_FOCUS_PANE, "^Focus Name$");

    lm_test_xdotool(window, "key F8 Tab Escape");
    lm_assert_shows(window, LM_TYPE_INJECT_BAR, "Keyboard off");
    lm_assert_inputs(window, "down Tab\n" WAITS "up Tab\ndown Shift\\+Tab\n" WAITS "up Shift\\+Tab\n");
    lm_test_close(window);
}

static void test_held_gate_fills_the_queue(void)
{
    LmWindow *window = lm_test_open_example("form");
    GtkWidget *hold =
        lm_test_find(lm_session_pane_get_tools(lm_test_find(window, LM_TYPE_QUEUE_PANE)), GTK_TYPE_SWITCH);

    lm_test_click_widget(window, hold);
    lm_assert_shows(window, LM_TYPE_QUEUE_PANE, "New events must wait");
    lm_test_command(window, "focus Clan");
    lm_assert_shows(window, LM_TYPE_QUEUE_PANE,
                    "(?s)FocusOut to Name.*FocusIn to Clan.*Blur to Name.*Focus to Clan");
    lm_assert_shows(window, LM_TYPE_FOCUS_PANE, "^Focus Name$");

    lm_test_click_widget(window, hold);
    lm_assert_lacks(window, LM_TYPE_QUEUE_PANE, "must wait");
    lm_assert_shows(window, LM_TYPE_FOCUS_PANE, "^Focus Clan$");
    lm_test_close(window);
}

static void test_views_follow_the_steps(void)
{
    LmWindow *window = lm_test_open_example("shooter");
    LmSession *session = lm_window_get_session(window);

    lm_test_click(window, LM_TYPE_WINDOW, "Live");
    lm_test_command(window, "press Escape");
    LmIndex first = lm_session_get_cursor(session);
    g_assert_cmpint(lm_step(lm_session_get_world(session), first)->kind, ==, LM_STEP_COMMAND);
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode All");

    lm_test_click(window, LM_TYPE_WINDOW, "Step");
    g_assert_cmpint(lm_session_get_cursor(session), ==, first + 1);
    lm_test_activate(window, "forward::event");
    lm_assert_shows(window, LM_TYPE_QUEUE_PANE, "(?si)processing.*KeyDown");
    while (lm_global(lm_session_get_world(session))->config.mode != LM_MODE_MENU)
        lm_test_activate(window, "forward::into");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode Menu");

    lm_test_activate(window, "back::into");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode All");
    lm_test_xdotool(window, "key alt+Right");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode Menu");
    lm_test_xdotool(window, "key alt+Page_Up");
    lm_assert_lacks(window, LM_TYPE_TREE_PANE, "EscapeMenu");
    lm_test_xdotool(window, "key F6");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^EscapeMenu gets input");
    lm_assert_inputs(window, "press Escape\n");
    lm_test_close(window);
}

static void test_on_screen_key_fills_a_hold(void)
{
    LmWindow *window =
        lm_test_open_layout("<layout><action name='Quit' keys='Q' hold='0.5'/>"
                            "<activatable id='Menu' auto-activate='true' input-mode='menu'>"
                            "<binding action='Quit' do='deactivate Menu'/></activatable></layout>");

    lm_assert_shows(window, LM_TYPE_BINDINGS_PANE, "^Quit Q Menu · hold 0.5 s");
    lm_test_point_at(window, lm_test_find_label(window, LM_TYPE_INJECT_BAR, "Q"));
    lm_test_xdotool(window, "mousedown 1");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^Menu Inactive");
    lm_test_xdotool(window, "mouseup 1");
    lm_assert_inputs(window, "down Q\nwait [0-9.]+\nup Q\n");
    lm_test_close(window);
}

static void test_shift_click_keeps_a_key_down(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_point_at(window, lm_test_find_label(window, LM_TYPE_INJECT_BAR, "W"));
    lm_test_xdotool(window, "keydown shift click 1 keyup shift");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Keys the game holds W$");
    lm_test_click(window, LM_TYPE_INJECT_BAR, "W");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Keys the game holds None");

    lm_test_command(window, "press Gamepad_Special_Right");
    lm_assert_shows(window, LM_TYPE_INJECT_BAR, " A B .*More");
    lm_assert_shows(window, LM_TYPE_BINDINGS_PANE, "^Back B EscapeMenu");
    lm_test_close(window);
}

static void test_console_completes_and_remembers(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_xdotool(window, "key ctrl+l type pres");
    lm_test_xdotool(window, "key Tab type Esca");
    lm_assert_shows(window, LM_TYPE_CONSOLE, "(?s)Escape.*press KEY");
    lm_test_xdotool(window, "key Tab Return");
    lm_assert_inputs(window, "press Escape\n");
    lm_test_xdotool(window, "key Up Return");
    lm_assert_inputs(window, "press Escape\npress Escape\n");
    lm_test_close(window);
}

static void test_completions_close_when_the_focus_leaves(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_xdotool(window, "key ctrl+l type pre");
    lm_assert_shows(window, LM_TYPE_CONSOLE, "Tab completes");
    lm_test_click(window, LM_TYPE_CONFIG_PANE, "Cursor");
    lm_assert_lacks(window, LM_TYPE_CONSOLE, "Tab completes");
    lm_test_xdotool(window, "key ctrl+l type pr");
    lm_assert_shows(window, LM_TYPE_CONSOLE, "Tab completes");
    lm_test_xdotool(window, "key F8");
    lm_assert_lacks(window, LM_TYPE_CONSOLE, "Tab completes");
    lm_test_close(window);
}

static void test_first_key_opens_the_menu(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_session_move_pointer(lm_window_get_session(window), 5, 5);
    lm_assert_inputs(window, "move .*\n");
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD, "Hold W, then press Escape.*Show Me Lessons");
    lm_test_xdotool(window, "key Escape");
    lm_assert_shows(window, LM_TYPE_TREE_PANE, "^EscapeMenu gets input");
    lm_assert_lacks(window, LM_TYPE_ANSWER_CARD, "Show Me");

    lm_test_activate(window, "restart");
    lm_test_click(window, LM_TYPE_ANSWER_CARD, "Show Me");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode Menu");
    lm_assert_shows(window, LM_TYPE_INJECT_BAR, "Keyboard on");
    lm_test_close(window);
}

static void test_click_elsewhere_releases_the_keyboard(void)
{
    LmWindow *window = lm_test_open_example("shooter");

    lm_test_click(window, LM_TYPE_ANSWER_CARD, "Hold W, then press Escape.");
    lm_assert_shows(window, LM_TYPE_INJECT_BAR, "Keyboard off");
    lm_test_xdotool(window, "key Escape");
    lm_assert_inputs(window, "");
    lm_test_click(window, LM_TYPE_INJECT_BAR, "Keyboard off");
    lm_test_xdotool(window, "key Escape");
    lm_assert_shows(window, LM_TYPE_CONFIG_PANE, "^Mode Menu");
    lm_test_close(window);
}

static void test_one_click_shows_why_a_covered_button_is_dead(void)
{
    LmWindow *window = lm_test_open_layout("<UXML><Button name='Play' text='Play' style='flex-grow: 1'/>"
                                           "<VisualElement class='veil' style='position: absolute; left: 0; "
                                           "top: 0; right: 0; bottom: 0'/></UXML>");

    lm_test_click_widget(window, GTK_WIDGET(lm_canvas_get_picture(lm_test_find(window, LM_TYPE_CANVAS))));
    lm_assert_shows(window, LM_TYPE_ANSWER_CARD,
                    "(?s)(Play.*\\.veil|\\.veil.*Play).*picking-mode=\"Ignore\"");
    lm_test_close(window);
}

int main(int argc, char **argv)
{
    lm_test_init(&argc, &argv);
    g_test_add_func("/injecting/escape-while-walking", test_escape_while_walking);
    g_test_add_func("/injecting/capture-takes-tab-until-f8", test_capture_takes_tab_until_f8);
    g_test_add_func("/injecting/held-gate-fills-the-queue", test_held_gate_fills_the_queue);
    g_test_add_func("/injecting/views-follow-the-steps", test_views_follow_the_steps);
    g_test_add_func("/injecting/on-screen-key-fills-a-hold", test_on_screen_key_fills_a_hold);
    g_test_add_func("/injecting/shift-click-keeps-a-key-down", test_shift_click_keeps_a_key_down);
    g_test_add_func("/injecting/console-completes-and-remembers", test_console_completes_and_remembers);
    g_test_add_func("/injecting/completions-close", test_completions_close_when_the_focus_leaves);
    g_test_add_func("/injecting/first-key", test_first_key_opens_the_menu);
    g_test_add_func("/injecting/click-elsewhere", test_click_elsewhere_releases_the_keyboard);
    g_test_add_func("/injecting/covered-button", test_one_click_shows_why_a_covered_button_is_dead);
    return lm_test_run();
}
