#include "tests/trace/viewing.h"
#include "trace/lm-outline.h"

static LmOutline *read_all(const LmSim *sim, LmStepFilter filter)
{
    LmOutline *outline = lm_outline_new(sim, &filter);
    while (lm_outline_read(outline, 0))
        g_assert_cmpfloat(lm_outline_progress(outline), <, 1);
    return outline;
}

static void test_folds_moves(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "press Escape\nmove 1 500\nmove 2 500");
    g_autoptr(LmOutline) outline = read_all(sim, LM_NO_FILTER);
    view_run(sim, "move 3 500");
    lm_outline_read(outline, 0);
    g_assert_cmpuint(lm_outline_length(outline), ==, 3);
    g_assert_cmpuint(lm_outline_row(outline, 2).n_moves, ==, 3);
    g_assert_cmpint(lm_outline_find(outline, lm_sim_input(sim, 2)->first_step), ==, 2);

    lm_sim_rewind(sim, 3);
    lm_outline_rewind(outline, view_last_step(sim) + 1);
    lm_outline_read(outline, 0);
    g_assert_cmpuint(lm_outline_row(outline, 2).n_moves, ==, 2);

    g_autoptr(LmOutline) whole = read_all(sim, (LmStepFilter){.element = LM_NONE, .everything = true});
    g_assert_cmpuint(lm_outline_length(whole), ==, 4);
}

static void test_follows_the_cursor(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "press Escape\nclick Resume\npress W");
    const LmWorld *world = lm_sim_world(sim);
    g_autoptr(LmOutline) outline = read_all(sim, LM_NO_FILTER);
    g_autoptr(LmOutline) whole = read_all(sim, (LmStepFilter){.element = LM_NONE, .everything = true});
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 500; i++) {
        LmIndex step = g_rand_int_range(random, 0, view_last_step(sim));
        lm_outline_reveal(outline, step);
        lm_outline_reveal(whole, step);
        LmStepKind kind = lm_step(world, step)->kind;
        if (kind != LM_STEP_END)
            g_assert_cmpint(lm_outline_row(whole, lm_outline_find(whole, step)).step, ==, step);
        if (kind == LM_STEP_CALL)
            g_assert_cmpint(lm_outline_row(outline, lm_outline_find(outline, step)).step, ==, step);
    }
    lm_outline_reveal(outline, view_last_step(sim));
    g_assert_cmpuint(lm_outline_length(outline), ==, 4);
}

static void test_keeps_what_the_user_opened(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "press Escape\npress Escape");
    g_autoptr(LmOutline) outline = read_all(sim, LM_NO_FILTER);
    lm_outline_set_open(outline, 1, true);
    lm_outline_reveal(outline, view_find_call(sim, "down"));
    lm_outline_reveal(outline, view_last_step(sim));
    g_assert_true(lm_outline_row(outline, 1).is_open);
    g_assert_cmpint(lm_outline_row(outline, 2).depth, ==, 1);
    lm_outline_set_open(outline, 1, false);
    g_assert_cmpuint(lm_outline_length(outline), ==, 3);
}

static guint count_matches(const LmSim *sim, LmStepFilter filter)
{
    g_autoptr(LmOutline) outline = read_all(sim, filter);
    return lm_outline_count_matches(outline);
}

static void test_filters(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "press Escape\npress W\nexpect mode = game\nclick Resume");
    LmIndex pause = lm_document_find_element(lm_sim_world(sim)->document, "Pause");
    g_assert_cmpuint(count_matches(sim, (LmStepFilter){LM_SHOW_HANDLERS, LM_EVENT_KEY_DOWN, LM_NONE}), ==, 2);
    g_assert_cmpuint(count_matches(sim, (LmStepFilter){LM_SHOW_HANDLERS, LM_EVENT_NONE, pause}), ==, 3);
    g_assert_cmpuint(count_matches(sim, (LmStepFilter){LM_SHOW_FAILURES, LM_EVENT_NONE, LM_NONE}), ==, 1);
    g_assert_cmpuint(count_matches(sim, (LmStepFilter){.element = LM_NONE, .text = "nowhere"}), ==, 0);

    g_autoptr(LmOutline) outline =
        read_all(sim, (LmStepFilter){LM_SHOW_HANDLERS, 0, LM_NONE, " TWIN  pause"});
    g_assert_cmpuint(lm_outline_length(outline), ==, 2);
    g_assert_cmpint(lm_outline_row(outline, 0).step, ==, lm_sim_input(sim, 4)->first_step);
    g_assert_cmpint(lm_outline_next_match(outline, view_last_step(sim)), ==, view_find_call(sim, "twin"));
}

static void test_dropped_steps(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "press Escape\npress Escape\npress W");
    g_autoptr(LmOutline) outline = read_all(sim, LM_NO_FILTER);
    lm_outline_reveal(outline, view_find_call(sim, "down"));
    lm_history_drop_before(lm_sim_world(sim), lm_sim_input(sim, 3)->first_step);
    lm_outline_read(outline, 0);
    lm_outline_reveal(outline, view_last_step(sim));
    g_assert_cmpuint(lm_outline_length(outline), ==, 1);
}

static void test_copy(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "press Escape\npress W");
    g_autoptr(LmOutline) outline = read_all(sim, LM_NO_FILTER);
    g_autofree char *text = lm_outline_copy(outline, 1, 1);
    g_assert_nonnull(strstr(text, "Pause"));
    g_assert_nonnull(strstr(text, "[R37]"));
    g_assert_null(strstr(text, "press W"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outline/folds-moves", test_folds_moves);
    g_test_add_func("/outline/follows-the-cursor", test_follows_the_cursor);
    g_test_add_func("/outline/keeps-what-the-user-opened", test_keeps_what_the_user_opened);
    g_test_add_func("/outline/filters", test_filters);
    g_test_add_func("/outline/dropped-steps", test_dropped_steps);
    g_test_add_func("/outline/copy", test_copy);
    return g_test_run();
}
