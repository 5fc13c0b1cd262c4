#include "debug/lm-comparison.h"
#include "inspect/lm-overrides.h"
#include "tests/trace/viewing.h"

#define LAYOUT                                                                                               \
    "<layout><widget id='Page'><button id='Play' text='Play' do='set Note visibility collapsed'/>"           \
    "<label id='Note' visibility='hidden'/></widget><widget id='Two words'/></layout>"

static LmIndex find(const LmSim *sim, const char *id)
{
    return lm_document_find_element(lm_sim_world(sim)->document, id);
}

static void expect_rewrite(LmSim *sim, LmOverride edit, const char *expected)
{
    LmIndex position = lm_sim_world(sim)->history.position;
    g_autofree char *inputs = lm_overrides_rewrite(sim, &edit, 1);

    g_assert_cmpstr(inputs, ==, expected);
    g_assert_cmpint(lm_sim_world(sim)->history.position, ==, position);
}

static void expect_eye(LmSim *sim, const char *id, bool is_shown, const char *expected)
{
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(LmOverride));

    lm_override_shown(edits, sim, find(sim, id), is_shown);

    g_autofree char *inputs = lm_overrides_rewrite(sim, &g_array_index(edits, LmOverride, 0), edits->len);
    g_assert_cmpstr(inputs, ==, expected);
}

static void test_the_eye_undoes_every_way_of_hiding(void)
{
    static const char shows[] = "set E style \"display: flex\"\nset E style \"visibility: visible\"\n"
                                "set E visibility visible\n";
    g_autoptr(LmSim) sim = view_new(
        "<layout><widget id='E' visibility='hidden' style='display: none; visibility: hidden'/></layout>",
        "");

    expect_eye(sim, "E", true, shows);
    view_run(sim, shows);
    g_assert_true(lm_element_is_shown(lm_sim_world(sim), find(sim, "E")));
    expect_eye(sim, "E", false, "");
}

static void test_only_the_first_commands_are_changes(void)
{
    g_autoptr(LmSim) sim = view_new(
        LAYOUT, "SET Play Enabled FALSE\nset Page visibility hidden\npress A\nset Play enabled true");
    g_autoptr(GArray) overrides = lm_overrides_list(sim);
    const LmOverride *first = &g_array_index(overrides, LmOverride, 0);
    g_autofree char *words = lm_override_describe(first);

    g_assert_cmpuint(overrides->len, ==, 2);
    g_assert_cmpstr(words, ==, "disabled");
    g_assert_true(lm_override_is_undone(sim, first));
    g_assert_false(lm_override_is_undone(sim, first + 1));
}

static void test_a_change_goes_before_the_inputs(void)
{
    g_autoptr(LmSim) sim = view_new(LAYOUT, "set Play enabled false\nclick Play");

    expect_eye(sim, "Two words", false,
               "set Play enabled false\nset \"Two words\" style \"display: none\"\nclick Play\n");
    expect_rewrite(sim, (LmOverride){LM_OVERRIDE_SETTING, find(sim, "Play"), "enabled", NULL},
                   "click Play\n");
}

static void test_restoring_the_file_leaves_no_change(void)
{
    g_autoptr(LmSim) sim = view_new(LAYOUT, "set Note visibility visible\nset Play enabled false");

    expect_eye(sim, "Note", false, "set Play enabled false\n");
    expect_rewrite(sim, (LmOverride){LM_OVERRIDE_SETTING, find(sim, "Play"), "enabled", "true"},
                   "set Note visibility visible\n");
}

static void test_comparison_with_the_unchanged_layout(void)
{
    g_autoptr(LmSim) sim = view_new(LAYOUT, "");
    LmDocument *document = lm_sim_world(sim)->document;
    g_autoptr(LmComparison) comparison = lm_comparison_new(document, document);

    comparison->n_changes = 1;
    lm_comparison_run(comparison, "set \"Two words\" visibility collapsed\npress A\nclick Play\n", NULL);
    g_assert_cmpuint(comparison->n_inputs, ==, 2);
    g_assert_cmpuint(comparison->differences->len, ==, 1);
    g_assert_cmpstr(((const LmDifference *)comparison->differences->pdata[0])->input, ==, "click Play");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/overrides/first-commands", test_only_the_first_commands_are_changes);
    g_test_add_func("/overrides/before-the-inputs", test_a_change_goes_before_the_inputs);
    g_test_add_func("/overrides/restoring", test_restoring_the_file_leaves_no_change);
    g_test_add_func("/overrides/comparison", test_comparison_with_the_unchanged_layout);
    g_test_add_func("/overrides/eye", test_the_eye_undoes_every_way_of_hiding);
    return g_test_run();
}
