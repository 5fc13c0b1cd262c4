/* Runaway loops and bad commands: each is named, and the engine goes on. */
#include "tests/sim/running.h"

static void assert_report(const LmSim *sim, const char *part)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();

    lm_sim_report(sim, lm_sim_count_inputs(sim) - 1, diagnostics);
    g_assert_cmpuint(lm_diagnostics_count_errors(diagnostics), ==, 1);
    if (!strstr(lm_diagnostics_get(diagnostics, 0)->message, part))
        g_error("“%s” lacks “%s”", lm_diagnostics_get(diagnostics, 0)->message, part);
}

static LmSim *load_with_witness(const char *content)
{
    g_autofree char *layout =
        g_strconcat("<layout version='1'>", content,
                    "<widget id='Witness'><on id='heard' event='Wheel'/></widget></layout>", NULL);
    return load_sim(layout);
}

static void assert_goes_on(LmSim *sim)
{
    assert_fact(sim, LM_FACT_GATE, "0");
    assert_fact(sim, LM_FACT_QUEUE, "none");
    g_assert_cmpint(lm_global(lm_sim_world(sim))->event_references, ==, 0);
    g_assert_cmpint(run_scenario(sim, "send Wheel Witness"), ==, LM_OUTCOME_OK);
    assert_fact(sim, LM_FACT_CALLS, "heard");
}

static void test_immediate_sends(void)
{
    g_autoptr(LmSim) sim = load_with_witness(
        "<widget id='A'><on id='ping' event='Change' do='send Change B immediate'/></widget>"
        "<widget id='B'><on id='pong' event='Change' do='send Change A immediate'/></widget>");

    g_assert_cmpint(run_scenario(sim, "send Change A"), ==, LM_OUTCOME_RUNAWAY);
    assert_report(sim, "1000 nested");
    assert_report(sim, "ping → pong");
    assert_goes_on(sim);
}

static void test_doubling_queue(void)
{
    g_autoptr(LmSim) sim = load_with_witness(
        "<widget id='A'><on id='twice' event='Change' do='send Change A; send Change A'/></widget>");

    g_assert_cmpint(run_scenario(sim, "send Change A"), ==, LM_OUTCOME_RUNAWAY);
    assert_report(sim, "2000000 steps");
    assert_report(sim, "twice → twice");
    assert_goes_on(sim);
}

static void test_activations(void)
{
    g_autoptr(LmSim) sim = load_with_witness(
        "<activatable id='Flicker' on-activated='deactivate Flicker' on-deactivated='activate Flicker'/>");

    g_assert_cmpint(run_scenario(sim, "activate Flicker"), ==, LM_OUTCOME_RUNAWAY);
    assert_report(sim, "Flicker → Flicker");
    assert_goes_on(sim);
}

static void test_endless_settling(void)
{
    g_autoptr(LmSim) sim = load_with_witness("<stack id='Pages'/><screens><activatable id='Page' "
                                             "on-activated='pop Pages; push Pages Page'/></screens>");

    g_assert_cmpint(run_scenario(sim, "push Pages Page"), ==, LM_OUTCOME_RUNAWAY);
    assert_report(sim, "5000 frames");
    assert_report(sim, "Page");
}

static void test_endless_nesting(void)
{
    g_autoptr(LmSim) sim = load_with_witness(
        "<stack id='Pages' transition='0'/><screens><activatable id='Doll' on-activated='push Inner Doll'>"
        "<stack id='Inner' transition='0'/></activatable></screens>");

    g_assert_cmpint(run_scenario(sim, "push Pages Doll"), ==, LM_OUTCOME_RUNAWAY);
    assert_report(sim, "nest too deeply");
    assert_goes_on(sim);
}

static void test_held_gate_survives(void)
{
    g_autoptr(LmSim) sim = load_with_witness(
        "<widget id='A'><on event='Change' do='close-gate; send Change A immediate'/></widget>");

    g_assert_cmpint(run_scenario(sim, "close-gate\nsend Change A immediate"), ==, LM_OUTCOME_RUNAWAY);
    assert_fact(sim, LM_FACT_GATE, "1");
    run_scenario(sim, "open-gate");
    assert_goes_on(sim);
}

static void test_bad_commands(void)
{
    g_autoptr(LmSim) sim = load_with_witness(
        "<widget id='Gone' visibility='collapsed'><on event='Change' do='open-gate'/></widget>");

    g_assert_cmpint(run_scenario(sim, "open-gate"), ==, LM_OUTCOME_BAD_COMMAND);
    assert_report(sim, "no close-gate");
    g_assert_cmpint(run_scenario(sim, "send Change Gone"), ==, LM_OUTCOME_BAD_COMMAND);
    g_assert_cmpint(run_scenario(sim, "pop-context"), ==, LM_OUTCOME_BAD_COMMAND);
    assert_report(sim, "no push-context");
    g_assert_cmpint(run_scenario(sim, "push-context\nclose-gate\nsend Wheel Witness\npop-context"), ==,
                    LM_OUTCOME_BAD_COMMAND);
    g_assert_cmpint(run_scenario(sim, "click Gone"), ==, LM_OUTCOME_BAD_COMMAND);
    assert_report(sim, "Gone has no place");
    assert_fact(sim, LM_FACT_QUEUE, "Wheel:Witness");
    run_scenario(sim, "open-gate\npop-context");
    assert_goes_on(sim);
}

static void test_failed_expect(void)
{
    g_autoptr(LmSim) sim = load_with_witness("");

    g_assert_cmpint(run_scenario(sim, "expect visibility Witness = hidden"), ==, LM_OUTCOME_FAILED_EXPECT);
    assert_report(sim, "visibility Witness to be “hidden”, but it is “visible”");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/immediate-sends", test_immediate_sends);
    g_test_add_func("/limits/doubling-queue", test_doubling_queue);
    g_test_add_func("/limits/activations", test_activations);
    g_test_add_func("/limits/endless-settling", test_endless_settling);
    g_test_add_func("/limits/endless-nesting", test_endless_nesting);
    g_test_add_func("/limits/held-gate-survives", test_held_gate_survives);
    g_test_add_func("/limits/bad-commands", test_bad_commands);
    g_test_add_func("/limits/failed-expect", test_failed_expect);
    return g_test_run();
}
