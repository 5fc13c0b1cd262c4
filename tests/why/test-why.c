/* Runs answers/NAME.cases. A case is a problem that people get stuck on. It ends with a question, and expects
 * "CULPRIT: words that the answer must hold". After a ^, the answer must begin with them. */
#include "tests/why/cases.h"
#include "why/lm-why.h"

static LmAnswer *ask(LmSim *sim, const char *scenario)
{
    g_assert_cmpint(run_scenario(sim, scenario), ==, LM_OUTCOME_OK);
    return lm_why(sim, lm_sim_input(sim, lm_sim_count_inputs(sim) - 1)->command->query);
}

static void test_case(gconstpointer data)
{
    const Case *wanted = data;
    g_autoptr(LmSim) sim = load_sim(wanted->layout);
    g_autoptr(LmAnswer) answer = ask(sim, wanted->scenario->str);
    g_auto(GStrv) expected = g_strsplit(wanted->expected->pdata[0], ": ", 2);
    const char *culprit = lm_element_id(lm_sim_world(sim), answer->culprit);
    bool has_words = expected[1][0] == '^' ? g_str_has_prefix(answer->text, expected[1] + 1)
                                           : strstr(answer->text, expected[1]) != NULL;

    if (!g_str_equal(culprit, expected[0]) || !has_words)
        g_test_fail_printf("it blames %s, and says \"%s\"", culprit, answer->text);
}

static char *list_links(const LmSim *sim, const LmAnswer *answer, LmLinkKind kind)
{
    GString *ids = g_string_new(NULL);

    for (guint i = 0; i < answer->links->len; i++) {
        const LmLink *link = &g_array_index(answer->links, LmLink, i);

        if (link->kind == kind)
            g_string_append_printf(ids, "%s ", lm_element_id(lm_sim_world(sim), link->element));
    }
    return g_strchomp(g_string_free(ids, FALSE));
}

static void assert_contenders(const char *file, const char *scenario, const char *expected)
{
    g_autoptr(LmSim) sim = load_cases_layout("answers", file);
    g_autoptr(LmAnswer) answer = ask(sim, scenario);
    g_autofree char *contenders = list_links(sim, answer, LM_LINK_CONTENDER);

    g_assert_cmpstr(contenders, ==, expected);
}

static void test_contests(void)
{
    assert_contenders("screens.cases", "push Under Settings\npush Menus Pause\nwhy active-root",
                      "Pause HUD Settings");
    assert_contenders("tabs.cases", "why leafmost", "Gear Stash Tip");
    assert_contenders("form.cases", "set Veil visibility visible\nmove Play\nwhy picked",
                      "Veil Play Page @root");
}

static void test_chain(void)
{
    g_autoptr(LmSim) sim = load_cases_layout("answers", "screens.cases");
    g_autoptr(LmAnswer) answer = ask(sim, "push Menus Pause\nclick Options\nwhy active Settings");
    g_autofree char *causes = list_links(sim, answer, LM_LINK_CAUSE);
    const LmLink *last = &g_array_index(answer->links, LmLink, answer->links->len - 1);

    g_assert_cmpstr(causes, ==, "Settings Options Options none");
    g_assert_cmpint(lm_step(lm_sim_world(sim), answer->step)->kind, ==, LM_STEP_ACTIVATE);
    g_assert_cmpint(answer->rule, ==, LM_R(55));
    g_assert_cmpint(last->step, ==, lm_sim_input(sim, 2)->first_step);
    g_assert_cmpstr(last->place.file, ==, "scenario");
    g_assert_cmpuint(last->place.line, ==, 2);
}

static void test_answers_for_the_cursor(void)
{
    g_autoptr(LmSim) sim = load_cases_layout("answers", "screens.cases");
    LmWorld *world = lm_sim_world(sim);

    run_scenario(sim, "press W\npush Menus Pause\npress W");
    lm_history_seek(world, lm_sim_input(sim, 1)->end_step - 1);
    g_autoptr(LmAnswer) earlier = lm_why_key(sim, lm_key_find("W"));
    lm_history_seek(world, lm_sim_input(sim, 3)->first_step + 1);
    g_autoptr(LmAnswer) under_way = lm_why_key(sim, lm_key_find("W"));

    g_assert_true(g_str_has_prefix(earlier->text, "W reached the game"));
    g_assert_true(g_str_has_prefix(under_way->text, "This is still to come"));
    g_assert_cmpint(world->history.position, ==, lm_sim_input(sim, 3)->first_step + 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_cases("answers", test_case);
    g_test_add_func("/why/contests", test_contests);
    g_test_add_func("/why/chain", test_chain);
    g_test_add_func("/why/answers-for-the-cursor", test_answers_for_the_cursor);
    return g_test_run();
}
