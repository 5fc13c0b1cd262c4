/* The D rules that no fact shows. The others are in tests/rules. */
#include "tests/sim/running.h"

static guint count_steps(const LmSim *sim, LmStepKind kind, LmReason reason)
{
    const LmWorld *world = lm_sim_world(sim);
    guint count = 0;

    for (LmIndex i = 0; i < world->history.length; i++)
        count += lm_step(world, i)->kind == kind && lm_step(world, i)->reason == reason;
    return count;
}

static gint32 references(const LmSim *sim)
{
    return lm_global(lm_sim_world(sim))->event_references;
}

static void test_references(void)
{
    g_autoptr(LmSim) sim =
        load_sim("<layout version='1'><widget id='A'><on event='Change' do='exit-gui'/></widget></layout>");

    run_scenario(sim, "close-gate\nsend Change A\nsend Wheel A\nsend Wheel A immediate");
    g_assert_cmpint(references(sim), ==, 2);
    run_scenario(sim, "open-gate");
    g_assert_cmpint(references(sim), ==, 0);
    run_scenario(sim, "close-gate\nsend Wheel A\ndispose-panel\nopen-gate");
    g_assert_cmpint(references(sim), ==, 0);
}

static void test_depth(void)
{
    g_autoptr(LmSim) sim = load_sim(
        "<layout version='1'><widget id='A'><on event='Change' do='send Change A'/></widget></layout>");

    g_assert_cmpint(run_scenario(sim, "send Change A"), ==, LM_OUTCOME_OK);
    g_assert_cmpuint(count_steps(sim, LM_STEP_CALL, LM_REASON_NONE), ==, 501);
    g_assert_cmpuint(count_steps(sim, LM_STEP_QUEUE, LM_REASON_TOO_DEEP), ==, 100);
    g_assert_cmpuint(count_steps(sim, LM_STEP_DISCARD, LM_REASON_TOO_DEEP), ==, 1);
    g_assert_cmpint(references(sim), ==, 0);
}

static void test_depth_counts_gates(void)
{
    g_autoptr(LmSim) sim = load_sim("<layout version='1'><on id='heard' event='Change'/></layout>");

    for (int i = 0; i < 501; i++)
        run_scenario(sim, "close-gate");
    run_scenario(sim, "send Change");
    assert_fact(sim, LM_FACT_QUEUE, "none");
    run_scenario(sim, "send Change immediate");
    assert_fact(sim, LM_FACT_CALLS, "heard");
}

/* The event that the handler sends equals the one being dispatched, yet its stop is its own. */
static void test_one_journey(void)
{
    g_autoptr(LmSim) sim = load_sim(
        "<layout version='1'><on id='root' event='Change'/><widget id='A'>"
        "<on id='inner' event='Change' registered='false' do='stop'/>"
        "<on id='outer' event='Change' do='unregister outer; register inner; send Change A immediate'/>"
        "</widget></layout>");

    run_scenario(sim, "send Change A");
    assert_fact(sim, LM_FACT_CALLS, "outer inner root");
    g_assert_cmpuint(count_steps(sim, LM_STEP_DONE, LM_REASON_STOPPED), ==, 1);
    g_assert_cmpuint(count_steps(sim, LM_STEP_DONE, LM_REASON_NONE), ==, 1);

    run_scenario(sim, "on A Change do=exit-gui\nsend Change A");
    g_assert_cmpuint(count_steps(sim, LM_STEP_DONE, LM_REASON_EXITED), ==, 1);
}

static gint32 click_count_after(LmSim *sim, const char *scenario)
{
    const LmWorld *world = lm_sim_world(sim);
    gint32 count = 0;
    LmIndex first = world->history.length;

    run_scenario(sim, scenario);
    for (LmIndex i = first; i < world->history.length; i++)
        if (lm_step(world, i)->kind == LM_STEP_CALL)
            count = lm_event(world, lm_step(world, i)->object)->number;
    return count;
}

static void test_click_count(void)
{
    g_autoptr(LmSim) sim = load_sim(
        "<layout version='1'><on event='Click'/><widget style='width: 100px; height: 100px'/></layout>");

    g_assert_cmpint(click_count_after(sim, "click 50 50"), ==, 1);
    g_assert_cmpint(click_count_after(sim, "press LeftMouseButton"), ==, 2);
    g_assert_cmpint(click_count_after(sim, "press LeftMouseButton"), ==, 3);
    g_assert_cmpint(click_count_after(sim, "click 51 50"), ==, 1);
    g_assert_cmpint(click_count_after(sim, "wait 1\npress LeftMouseButton"), ==, 1);
    g_assert_cmpint(click_count_after(sim, "tap 50 50"), ==, 2);
    g_assert_cmpint(click_count_after(sim, "tap 500 500"), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dispatch/D6-references", test_references);
    g_test_add_func("/dispatch/D7-depth", test_depth);
    g_test_add_func("/dispatch/D7-depth-counts-gates", test_depth_counts_gates);
    g_test_add_func("/dispatch/D23-one-journey", test_one_journey);
    g_test_add_func("/dispatch/D40-click-count", test_click_count);
    return g_test_run();
}
