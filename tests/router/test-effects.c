/* The R rules that no fact shows. The others are in tests/rules. */
#include "tests/sim/running.h"

static bool locks_mouse(const char *config)
{
    g_autofree char *layout = g_strdup_printf(
        "<layout version='1'><activatable auto-activate='true' input-mode='game' %s/></layout>", config);
    g_autoptr(LmSim) sim = load_sim(layout);

    return lm_global(lm_sim_world(sim))->mouse_locked;
}

static void test_lock_under_permanent_capture(void)
{
    g_assert_true(locks_mouse("mouse-capture='permanent' mouse-lock='none'"));
    g_assert_true(locks_mouse("mouse-capture='permanent' hide-cursor='false'"));
    g_assert_false(locks_mouse("mouse-capture='permanent' hide-cursor='false' mouse-lock='none'"));
}

static void test_lock_under_other_captures(void)
{
    g_assert_true(locks_mouse("mouse-lock='always'"));
    g_assert_false(locks_mouse("mouse-capture='during-mouse-down' mouse-lock='on-capture'"));
}

static guint count_recorded(LmSim *sim, const char *scenario, LmStepKind kind)
{
    const LmWorld *world = lm_sim_world(sim);
    LmIndex first = world->history.length;
    guint count = 0;

    run_scenario(sim, scenario);
    for (LmIndex i = first; i < world->history.length; i++)
        count += lm_step(world, i)->kind == kind;
    return count;
}

static void test_mode_tags_swap_only_with_the_mode(void)
{
    g_autoptr(LmSim) sim = load_sim("<layout version='1'><activatable id='A' input-mode='game'/>"
                                    "<activatable id='B' input-mode='game' ignore-look='true'/></layout>");

    g_assert_cmpuint(count_recorded(sim, "activate A", LM_STEP_MODE_TAGS), ==, 1);
    g_assert_cmpuint(count_recorded(sim, "activate B", LM_STEP_MODE_TAGS), ==, 0);
}

static void assert_bar_labels(const LmSim *sim, const char *expected)
{
    const LmWorld *world = lm_sim_world(sim);
    g_autoptr(GString) labels = g_string_new(NULL);

    for (LmIndex button = lm_element_state(world, g_array_index(world->bars, LmIndex, 0))->first_child;
         button != LM_NONE; button = lm_element_state(world, button)->next)
        g_string_append_printf(labels, "[%s]", lm_world_text(world, lm_element_state(world, button)->text));
    g_assert_cmpstr(labels->str, ==, expected);
}

static void test_bar_labels(void)
{
    g_autoptr(LmSim) sim =
        load_sim("<layout version='1'><action name='Use' keys='U' label='Use it'/>"
                 "<action name='Drop' keys='Gamepad_FaceButton_Top' hold='1'/><action name='Map' keys='M'/>"
                 "<activatable auto-activate='true'><binding action='Use'/><binding action='Drop'/>"
                 "<binding action='Map' label='Atlas'/><action-bar/></activatable></layout>");

    assert_bar_labels(sim, "[Use it][Drop][Atlas]");
    run_scenario(sim, "press Gamepad_LeftShoulder");
    assert_bar_labels(sim, "[Drop (Hold)]");
}

static void test_scopes_are_compared(void)
{
    g_autoptr(LmSim) sim =
        load_sim("<layout version='1'><action name='Use' keys='U'/><activatable auto-activate='true'>"
                 "<activatable auto-activate='true'><binding action='Use'/></activatable>"
                 "<activatable id='Leaf' auto-activate='true'/></activatable></layout>");

    g_assert_cmpuint(count_recorded(sim, "press U", LM_STEP_SCOPE_DIFFERS), ==, 1);
    g_assert_cmpuint(count_recorded(sim, "deactivate Leaf\npress U", LM_STEP_SCOPE_DIFFERS), ==, 0);
}

static void test_escaping_focus_is_noted(void)
{
    g_autoptr(LmSim) sim =
        load_sim("<layout version='1'><button/><activatable auto-activate='true' focus-target='One'>"
                 "<button id='One'/><button/></activatable></layout>");

    g_assert_cmpuint(count_recorded(sim, "press Tab", LM_STEP_FOCUS_ESCAPES), ==, 0);
    g_assert_cmpuint(count_recorded(sim, "press Tab", LM_STEP_FOCUS_ESCAPES), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/router/R29-lock", test_lock_under_permanent_capture);
    g_test_add_func("/router/R30-lock", test_lock_under_other_captures);
    g_test_add_func("/router/R31-mode-tags", test_mode_tags_swap_only_with_the_mode);
    g_test_add_func("/router/R65-bar-labels", test_bar_labels);
    g_test_add_func("/router/P14-scopes-compared", test_scopes_are_compared);
    g_test_add_func("/router/P25-escaping-focus", test_escaping_focus_is_noted);
    return g_test_run();
}
