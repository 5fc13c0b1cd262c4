#include "inspect/lm-point-stack.h"
#include "tests/trace/viewing.h"

#define LAYOUT                                                                                               \
    "<layout><widget id='Page'><button id='Play' text='Play' style='height: 100px'/></widget>"               \
    "<widget id='Veil'/><label id='Toast' text='Saved' visibility='hit-test-invisible' "                     \
    "style='position: absolute; width: 50px'/></layout>"

static void expect_stack(LmSim *sim, float x, const char *expected)
{
    g_autoptr(GArray) rows = lm_point_stack(sim, x, 10, false);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < rows->len; i++) {
        const LmPointRow *row = &g_array_index(rows, LmPointRow, i);
        g_string_append_printf(text, "%s %s; ", lm_element_id(lm_sim_world(sim), row->element), row->note);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_picks_what_is_drawn(void)
{
    g_autoptr(LmSim) sim = view_new(LAYOUT, "");
    const LmWorld *world = lm_sim_world(sim);
    LmIndex play = lm_point_front_element(world, 500, 10);

    g_assert_cmpstr(lm_element_id(world, play), ==, "Play");
    g_assert_cmpstr(lm_element_id(world, lm_point_front_element(world, 10, 10)), ==, "Toast");
    g_assert_cmpstr(lm_element_id(world, lm_point_front_element(world, 500, 500)), ==, "Veil");
    g_assert_cmpint(lm_point_front_element(world, -1, 10), ==, LM_NONE);
    g_assert_cmpstr(lm_element_id(world, lm_point_element_behind(world, 500, 10, play, false)), ==, "Page");
    g_assert_cmpstr(lm_element_id(world, lm_point_element_behind(world, 500, 10, 0, false)), ==, "Veil");
}

static void test_stack(void)
{
    g_autoptr(LmSim) sim = view_new(LAYOUT, "");

    expect_stack(
        sim, 10,
        "Toast lets clicks through; Veil gets the click; Play covered; Page covered; @root parent; ");
    g_assert_cmpint(lm_point_former_cover(sim, 500, 10), ==, LM_NONE);
    view_run(sim, "set Veil visibility collapsed");
    expect_stack(sim, 500, "Veil hidden by you; Play gets the click; Page parent; @root ancestor; ");
    g_assert_cmpstr(lm_element_id(lm_sim_world(sim), lm_point_former_cover(sim, 500, 10)), ==, "Veil");
}

static void expect_summary(LmSim *sim, float x, const char *selected, const char *start)
{
    g_autoptr(LmSummary) summary =
        lm_point_summary(sim, x, 10, lm_document_find_element(lm_sim_world(sim)->document, selected));
    g_autofree char *head = g_strndup(summary->text, strlen(start));

    g_assert_cmpstr(head, ==, start);
}

static void test_summary_follows_the_selection(void)
{
    g_autoptr(LmSim) sim = view_new(LAYOUT, "");

    expect_summary(sim, 500, "Play", "A click here does not reach Play: Veil");
    expect_summary(sim, 10, "Toast", "A click here does not reach Toast: ");
    view_run(sim, "set Veil visibility collapsed\nset Toast visibility collapsed");
    expect_summary(sim, 500, "Veil", "A click here reaches Play.");
    expect_summary(sim, 500, "Toast", "Toast is not on screen: ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/point-stack/picks-what-is-drawn", test_picks_what_is_drawn);
    g_test_add_func("/point-stack/stack", test_stack);
    g_test_add_func("/point-stack/summary", test_summary_follows_the_selection);
    return g_test_run();
}
