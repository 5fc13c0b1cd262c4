#include "geometry/lm-pick.h"
#include "tests/sim/running.h"

static LmIndex first_pickable(const LmWorld *world, float x, float y)
{
    g_autoptr(GArray) all = lm_pick_all(world, x, y);

    for (guint i = 0; i < all->len; i++)
        if (g_array_index(all, LmPickCandidate, i).verdict.reason == LM_REASON_NONE)
            return g_array_index(all, LmPickCandidate, i).element;
    return LM_NONE;
}

static void add_box(GString *text, GRand *rand, const char *ending)
{
    static const char *const visibilities[] = {"visible", "visible", "self-hit-test-invisible",
                                               "hit-test-invisible", "hidden"};
    static const char *const transforms[] = {"", "", "; rotate: 30deg", "; scale: 0", "; scale: -2 0.5"};
    const char *transform = transforms[g_rand_int_range(rand, 0, G_N_ELEMENTS(transforms))];
    int left = g_rand_int_range(rand, -40, 400);
    int top = g_rand_int_range(rand, -40, 400);
    const char *visibility = visibilities[g_rand_int_range(rand, 0, G_N_ELEMENTS(visibilities))];

    g_string_append_printf(text,
                           "<widget visibility='%s' style='position: absolute; left: %dpx; top: %dpx; width: "
                           "60px; height: 60px%s%s'%s",
                           visibility, left, top, g_rand_boolean(rand) ? "; overflow: hidden" : "", transform,
                           ending);
}

/* The list of all that is under a point takes none of picking's short cuts. */
static void test_agrees_with_the_full_list(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("<layout version='1' width='800' height='800'>");

    for (int i = 0; i < 300; i++) {
        add_box(text, rand, ">");
        add_box(text, rand, "/></widget>");
    }
    g_string_append(text, "</layout>");

    g_autoptr(LmSim) sim = load_sim(text->str);
    const LmWorld *world = lm_sim_world(sim);
    g_assert_cmpuint(lm_world_geometry(world)->runs->len, >, 1);
    for (int i = 0; i < 3000; i++) {
        float x = (float)g_rand_int_range(rand, -10, 810);
        float y = (float)g_rand_int_range(rand, -10, 810);

        g_assert_cmpint(lm_pick(world, x, y), ==, first_pickable(world, x, y));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pick/agrees-with-the-full-list", test_agrees_with_the_full_list);
    return g_test_run();
}
