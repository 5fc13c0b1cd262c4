#include "state/lm-element-names.h"
#include "tests/sim/running.h"

static void assert_names(const char *layout, const char *scenario, const char *expected)
{
    g_autoptr(LmSim) sim = load_sim(layout);
    const LmWorld *world = lm_sim_world(sim);
    g_autoptr(GString) names = g_string_new(NULL);

    run_scenario(sim, scenario);
    for (LmIndex element = 1; element < (LmIndex)world->elements->len; element++)
        g_string_append_printf(names, "%s%s", element > 1 ? " | " : "", lm_element_name(world, element));
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_text_and_place(void)
{
    assert_names("<layout><widget id='Menu'><widget><button><label "
                 "text='Play'/></button></widget></widget><widget/></layout>",
                 "", "Menu | widget in Menu | button “Play” | label “Play” | widget");
}

static void test_class(void)
{
    assert_names("<layout><widget class='unity-box panel wide'><widget/><label class='title' "
                 "text='Hi'/></widget></layout>",
                 "", ".panel | widget in .panel | label “Hi”");
}

static void test_repeats_are_numbered(void)
{
    assert_names("<layout><label text='OK'/><label text='OK'/><widget/><widget/></layout>", "",
                 "label “OK” (1) | label “OK” (2) | widget (1) | widget (2)");
}

static void test_long_text_is_cut_to_a_line(void)
{
    assert_names(
        "<layout><label text=' 甲乙&#10;  two three four five six seven'/><label text=' '/></layout>", "",
        "label “甲乙 two three four five s…” | label");
}

static void test_instances_differ(void)
{
    assert_names("<layout><stack id='S' transition='0'/><screens><activatable id='A'><label "
                 "text='Hi'/></activatable></screens></layout>",
                 "push S A\npush S A", "S | A | label “Hi” | A@2 | label “Hi”@2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/element-names/text-and-place", test_text_and_place);
    g_test_add_func("/element-names/class", test_class);
    g_test_add_func("/element-names/repeats-are-numbered", test_repeats_are_numbered);
    g_test_add_func("/element-names/long-text-is-cut-to-a-line", test_long_text_is_cut_to_a_line);
    g_test_add_func("/element-names/instances-differ", test_instances_differ);
    return g_test_run();
}
