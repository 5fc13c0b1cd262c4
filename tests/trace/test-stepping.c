#include "tests/trace/viewing.h"
#include "trace/lm-stepping.h"

#define SCENARIO "down W\npress Escape\nexpect mode = menu\nup W\nclick Resume"

static void test_every_stride_moves(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, SCENARIO);
    LmIndex last = view_last_step(sim);
    for (LmStride stride = LM_STRIDE_INTO; stride <= LM_STRIDE_FRAME; stride++) {
        g_assert_cmpint(lm_stepping_forward(sim, last, stride), ==, last);
        g_assert_cmpint(lm_stepping_backward(sim, 0, stride), ==, 0);
        for (LmIndex step = 0; step < last; step++) {
            g_assert_cmpint(lm_stepping_forward(sim, step, stride), >, step);
            g_assert_cmpint(lm_stepping_forward(sim, step, stride), <=, last);
            g_assert_cmpint(lm_stepping_backward(sim, step + 1, stride), <=, step);
            g_assert_cmpint(lm_stepping_backward(sim, step + 1, stride), >=, 0);
        }
    }
}

static void test_over_and_out(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, SCENARIO);
    const LmWorld *world = lm_sim_world(sim);
    for (LmIndex step = 0; step < view_last_step(sim); step++) {
        LmIndex cause = lm_step(world, step)->parent;
        if (cause == LM_NONE)
            continue;
        LmIndex next = lm_stepping_forward(sim, step, LM_STRIDE_OVER);
        g_assert_cmpint(next, ==, lm_step_end(world, step));
        if (lm_step(world, next)->parent == cause)
            g_assert_cmpint(lm_stepping_backward(sim, next, LM_STRIDE_OVER), ==, step);
        g_assert_cmpint(lm_stepping_backward(sim, step, LM_STRIDE_OUT), ==, cause);
        g_assert_cmpint(lm_stepping_forward(sim, step, LM_STRIDE_OUT), >=, lm_step_end(world, cause) - 1);
    }
}

static void test_inputs(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, SCENARIO);
    LmIndex step = 0;
    for (guint input = 0; input < lm_sim_count_inputs(sim); input++) {
        LmIndex former = step;
        step = lm_stepping_forward(sim, step, LM_STRIDE_INPUT);
        g_assert_cmpint(step, ==, lm_sim_input(sim, input)->end_step - 1);
        g_assert_true(lm_stepping_at_rest(sim, step));
        g_assert_cmpint(lm_stepping_backward(sim, step, LM_STRIDE_INPUT), ==, former);
    }
}

static void test_events_and_frames(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "click 5 5\npress Escape");
    const LmWorld *world = lm_sim_world(sim);
    /* The viewport has the mouse, so the click makes no event. */
    LmIndex step = lm_stepping_forward(sim, lm_sim_input(sim, 1)->first_step, LM_STRIDE_EVENT);
    g_assert_cmpint(lm_step(world, step)->kind, ==, LM_STEP_ROUTE);
    step = lm_stepping_forward(sim, lm_sim_input(sim, 2)->first_step, LM_STRIDE_EVENT);
    g_assert_cmpint(lm_event(world, lm_step(world, step)->subject)->type, ==, LM_EVENT_KEY_DOWN);
    g_assert_cmpint(lm_stepping_backward(sim, step + 2, LM_STRIDE_EVENT), ==, step);
    g_assert_cmpint(lm_step(world, lm_stepping_forward(sim, step, LM_STRIDE_FRAME))->kind, ==, LM_STEP_FRAME);
}

static void test_unheard_hover(void)
{
    g_autoptr(LmSim) sim =
        view_new("<layout><widget id='A'><on id='over' event='PointerOver'/></widget></layout>", "move A");
    const LmWorld *world = lm_sim_world(sim);
    g_autoptr(GString) events = g_string_new(NULL);
    for (LmIndex step = lm_sim_input(sim, 1)->first_step; step < view_last_step(sim);
         step = lm_stepping_forward(sim, step, LM_STRIDE_INTO))
        if (lm_step(world, step)->kind == LM_STEP_EVENT)
            g_string_append(events,
                            lm_event_table[lm_event(world, lm_step(world, step)->subject)->type].name);
    g_assert_cmpstr(events->str, ==, "PointerMovePointerOver");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stepping/every-stride-moves", test_every_stride_moves);
    g_test_add_func("/stepping/over-and-out", test_over_and_out);
    g_test_add_func("/stepping/inputs", test_inputs);
    g_test_add_func("/stepping/events-and-frames", test_events_and_frames);
    g_test_add_func("/stepping/unheard-hover", test_unheard_hover);
    return g_test_run();
}
