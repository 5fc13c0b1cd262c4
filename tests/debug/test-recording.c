#include "debug/lm-recording.h"

#include "tests/trace/viewing.h"

static guint count_faults(const char *layout, const char *scenario)
{
    g_autoptr(LmSim) sim = view_new(layout, scenario);
    guint count = 0;

    for (guint input = 0; input < lm_sim_count_inputs(sim); input++)
        count += lm_sim_input(sim, input)->outcome != LM_OUTCOME_OK;
    return count;
}

static char *record(const char *layout, const char *inputs)
{
    g_autoptr(LmSim) sim = view_new(layout, inputs);
    char *scenario = lm_recording_write(sim, NULL);

    g_test_message("%s", scenario);
    g_assert_cmpuint(count_faults(layout, scenario), ==, 0);
    return scenario;
}

static void test_guards_the_outcomes(void)
{
    g_autofree char *scenario = record(MENU_LAYOUT, "down W\npress Escape\nup W\npress Escape");
    g_autofree char *again = record(MENU_LAYOUT, scenario);
    g_autoptr(GString) broken = g_string_new(MENU_LAYOUT);

    g_assert_nonnull(strstr(scenario, "press Escape\nexpect fired = HUD.Open\nexpect stack Menus = Pause\n"));
    g_assert_nonnull(strstr(scenario, "expect game-keys = none\n"));
    g_assert_cmpstr(again, ==, scenario);
    g_string_replace(broken, "back-handler='true'", "back-handler='true' on-back='blur'", 1);
    g_assert_cmpuint(count_faults(broken->str, scenario), >, 0);
}

static void test_failures_become_comments(void)
{
    g_autofree char *scenario = record(MENU_LAYOUT, "click Resume\npress Escape\nexpect mode = game");

    g_assert_nonnull(strstr(scenario, "recorded: click Resume\n"));
    g_assert_nonnull(strstr(scenario, "recorded: expect mode = game\n"));
    g_assert_nonnull(strstr(scenario, "\nexpect mode = menu\n"));
}

static void test_names(void)
{
    g_autofree char *scenario =
        record("<layout><toggle id='a &quot;b&quot; #1' style='height: 20px'/><button/></layout>",
               "press Tab\npress Enter\npress Tab");

    g_assert_nonnull(strstr(scenario, "expect focus = "));
    g_assert_nonnull(strstr(scenario, "expect value "));
    g_assert_null(strstr(scenario, "button@1"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/recording/guards-the-outcomes", test_guards_the_outcomes);
    g_test_add_func("/recording/failures", test_failures_become_comments);
    g_test_add_func("/recording/names", test_names);
    return g_test_run();
}
