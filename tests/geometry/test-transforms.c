#include "geometry/lm-bounds.h"
#include "geometry/lm-pick.h"
#include "tests/sim/running.h"

/* Box is 200 by 100 at (100, 100), and Inner fills its left half. */
static LmSim *load_box(const char *style)
{
    g_autofree char *layout = g_strdup_printf(
        "<layout><widget id='Box' style='position: absolute; left: 100px; top: 100px; width: 200px; "
        "height: 100px; %s'><widget id='Inner' style='width: 100px; height: 100px'/></widget></layout>",
        style);
    return load_sim(layout);
}

enum {
    BOX = 1,
    INNER
};

static void test_bounds(void)
{
    static const struct {
        const char *style;
        LmRect inner;
    } cases[] = {
        {"scale: none; rotate: none", {100, 100, 100, 100}},
        {"scale: 2", {0, 50, 200, 200}},
        {"scale: -1 1", {200, 100, 100, 100}},
        {"scale: 0", {200, 150, 0, 0}},
        {"scale: 50%; transform-origin: top left", {100, 100, 50, 50}},
        {"scale: 2; transform-origin: bottom", {0, 0, 200, 200}},
        {"scale: 2; transform-origin: 10px 100%", {90, 0, 200, 200}},
        {"rotate: 90deg", {150, 50, 100, 100}},
        {"rotate: z -0.25turn", {150, 150, 100, 100}},
        {"rotate: 100grad; scale: 2 1", {150, -50, 100, 200}},
        {"translate: 10px 0; rotate: 180deg", {210, 100, 100, 100}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmSim) sim = load_box(cases[i].style);
        const LmRect *rect = lm_world_rect(lm_sim_world(sim), INNER);

        g_test_message("%s", cases[i].style);
        g_assert_cmpfloat_with_epsilon(rect->x, cases[i].inner.x, 0.01);
        g_assert_cmpfloat_with_epsilon(rect->y, cases[i].inner.y, 0.01);
        g_assert_cmpfloat_with_epsilon(rect->width, cases[i].inner.width, 0.01);
        g_assert_cmpfloat_with_epsilon(rect->height, cases[i].inner.height, 0.01);
        g_assert_cmpfloat(lm_element_layout_rect(lm_sim_world(sim), INNER)->width, ==, 100);
    }
}

static void test_rotated_corners_are_empty(void)
{
    g_autoptr(LmSim) sim = load_box("rotate: 45deg");
    const LmWorld *world = lm_sim_world(sim);
    float x = 200;
    float y = 150;

    g_assert_true(lm_rect_contains(lm_world_rect(world, BOX), 290, 60));
    g_assert_cmpint(lm_pick(world, 290, 60), ==, 0);
    g_assert_cmpint(lm_pick(world, 260, 210), ==, BOX);
    g_assert_cmpint(lm_pick(world, 140, 90), ==, INNER);
    g_assert_true(lm_element_to_local(world, BOX, &x, &y));
    g_assert_cmpfloat_with_epsilon(x, 100, 0.01);
    g_assert_cmpfloat_with_epsilon(y, 50, 0.01);
}

static void test_scale_zero_takes_no_click(void)
{
    g_autoptr(LmSim) sim = load_box("scale: 0");

    g_assert_cmpint(lm_pick(lm_sim_world(sim), 200, 150), ==, 0);
    g_assert_false(lm_element_contains(lm_sim_world(sim), INNER, 200, 150));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/transforms/bounds", test_bounds);
    g_test_add_func("/transforms/rotated-corners-are-empty", test_rotated_corners_are_empty);
    g_test_add_func("/transforms/scale-zero-takes-no-click", test_scale_zero_takes_no_click);
    return g_test_run();
}
