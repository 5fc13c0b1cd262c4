/* Restyling only what is dirty gives what restyling everything gives, and steps backwards. */
#include "document/lm-writer.h"
#include "geometry/lm-bounds.h"
#include "geometry/lm-pick.h"
#include "state/lm-element-style.h"
#include "state/lm-journal.h"
#include "tests/sim/running.h"

enum {
    N_LAYOUTS = 25,
    N_RULES = 14,
    N_COMMANDS = 30,
    MAX_DEPTH = 3,
};

#define PICK(rand, ...)                                                                                      \
    ((const char *[]){                                                                                       \
        __VA_ARGS__})[g_rand_int_range(rand, 0, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

static const char *any_class(GRand *rand)
{
    return PICK(rand, "a", "b", "c");
}

static void add_rule(GString *xml, GRand *rand)
{
    for (int parts = g_rand_int_range(rand, 1, 4); parts > 0; parts--) {
        g_string_append(g_string_append_c(xml, '.'), any_class(rand));
        g_string_append(xml, PICK(rand, "", "", ":hover", ":focus", ":checked", ":disabled", ":active",
                                  ".unity-disabled"));
        g_string_append(xml, parts > 1 ? PICK(rand, " ", " > ") : " { ");
    }
    g_string_append(xml,
                    PICK(rand, "width: 70px }", "color: red }", "display: none }", "visibility: hidden }",
                         "visibility: visible }", "--m: 9px }", "margin: var(--m, 2px) }", "scale: 2 }"));
}

static void add_elements(GString *xml, GRand *rand, int depth, int *count)
{
    for (int i = 0; i < 2 && depth < MAX_DEPTH; i++) {
        const char *tag = PICK(rand, "widget", "button", "toggle");

        g_string_append_printf(xml, "<%s id='e%d' class='%s'", tag, (*count)++, any_class(rand));
        g_string_append_printf(xml, " style='padding: 9px' skip-parents='%s'>", PICK(rand, "0", "0", "1"));
        add_elements(xml, rand, depth + 1, count);
        g_string_append_printf(xml, "</%s>", tag);
    }
}

static char *random_command(GRand *rand, int n_elements)
{
    int element = g_rand_int_range(rand, 0, n_elements);

    switch (g_rand_int_range(rand, 0, 6)) {
    case 0:
        return g_strdup_printf("%s 30 %d", PICK(rand, "move", "click"), element * 25);
    case 1:
        return g_strdup(PICK(rand, "press Tab", "press Enter", "down LeftMouseButton", "up LeftMouseButton"));
    case 2:
        return g_strdup_printf(
            "set e%d %s", element,
            PICK(rand, "enabled false", "enabled true", "force hover", "force none", "style top: 5px"));
    default:
        return g_strdup_printf("toggle-class e%d %s", element, any_class(rand));
    }
}

static char *describe_styles(const LmWorld *world)
{
    GString *text = g_string_new(NULL);

    for (LmIndex element = 0; element < (LmIndex)world->elements->len; element++) {
        const LmRect *rect = lm_world_rect(world, element);

        g_string_append_printf(text, "%d %d %g %g; ", lm_element_state(world, element)->style,
                               lm_element_state(world, element)->visibility, rect ? rect->y : -1,
                               rect ? rect->width : -1);
    }
    return g_string_free(text, FALSE);
}

static void try_layout(GRand *rand)
{
    g_autoptr(GString) xml = g_string_new("<layout><sheet>");
    int n_elements = 0;

    for (int i = 0; i < N_RULES; i++)
        add_rule(xml, rand);
    add_elements(g_string_append(xml, "</sheet><widget>"), rand, 0, &n_elements);
    g_string_append(xml, "</widget></layout>");

    g_autoptr(LmSim) sim = load_sim(xml->str);
    LmWorld *world = lm_sim_world(sim);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    LmIndex positions[N_COMMANDS];

    for (int i = 0; i < N_COMMANDS; i++) {
        g_autofree char *command = random_command(rand, n_elements);

        run_scenario(sim, command);
        positions[i] = world->history.position;
        g_ptr_array_add(seen, describe_styles(world));

        guint32 n_changes = world->history.n_changes;
        lm_restyle_subtree(world, 0);
        if (world->history.n_changes != n_changes)
            g_error("a style is out of date after \"%s\" in %s", command, xml->str);
    }
    for (int i = N_COMMANDS - 1; i >= 0; i--) {
        lm_history_seek(world, positions[i]);

        g_autofree char *again = describe_styles(world);
        g_assert_cmpstr(again, ==, seen->pdata[i]);
    }
}

static void test_agrees_with_a_full_restyle(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);

    for (int i = 0; i < N_LAYOUTS; i++)
        try_layout(rand);
}

static void test_a_change_of_look_lays_nothing_out(void)
{
    g_autoptr(LmSim) sim =
        load_sim("<layout><sheet>.red, :hover { color: red }</sheet><button id='A'/></layout>");
    const LmWorld *world = lm_sim_world(sim);
    LmIndex first = world->history.length;

    run_scenario(sim, "add-class A red\nmove A");
    g_assert_cmphex(lm_element_style(world, 1)->color, ==, 0xff0000ff);
    for (LmIndex step = first; step < world->history.length; step++)
        g_assert_cmpint(lm_step(world, step)->kind, !=, LM_STEP_FRAME);
}

static void test_scrolling_moves_and_clips(void)
{
    g_autoptr(LmSim) sim = load_sim("<layout><widget style='top: 100px; width: 100px; height: 100px'>"
                                    "<widget style='height: 80px; flex-shrink: 0'/><widget style='height: "
                                    "80px; flex-shrink: 0'/></widget></layout>");
    LmWorld *world = lm_sim_world(sim);

    g_assert_cmpfloat(lm_element_scroll_range(world, 1).y, ==, 60);
    lm_element_put_scroll(world, 1, 0, 60);
    run_scenario(sim, "tick");
    g_assert_cmpfloat(lm_world_rect(world, 3)->y, ==, 120);
    g_assert_cmpint(lm_pick(world, 50, 130), ==, 3);
    g_assert_cmpint(lm_pick(world, 50, 90), ==, 0);
    g_assert_cmpfloat(lm_element_scroll_range(world, 1).y, ==, 60);
}

static void test_set_declarations_are_listed_apart(void)
{
    g_autoptr(LmSim) sim = load_sim("<layout><widget id='A' style='width: 1px; height: 2px'/></layout>");

    run_scenario(sim, "set A style \"width: 3px\"");

    g_autoptr(GArray) rules = lm_element_matched_rules(lm_sim_world(sim), 1);
    const LmMatchedRule *rule = NULL;
    g_assert_cmpstr(lm_matched_rules_find(rules, "width", &rule)->value, ==, "3px");
    g_assert_cmpint(rule->origin, ==, LM_ORIGIN_SET);
    g_assert_cmpstr(lm_matched_rules_find(rules, "height", &rule)->value, ==, "2px");
    g_assert_cmpint(rule->origin, ==, LM_ORIGIN_INLINE);
    g_assert_true(g_array_index(rule->declarations, LmMatchedDeclaration, 0).is_overridden);
}

static void test_written_sheets_stay_live(void)
{
    g_autoptr(LmSim) sim = load_sim(
        "<layout><sheet name='s' theme='true'>a > b, #A:hover { display: none; cursor: '&lt;' }</sheet>"
        "<widget id='A' sheets='s'/></layout>");
    g_autofree char *written = lm_layout_write(lm_sim_world(sim)->document);
    g_autoptr(LmSim) again = load_sim(written);

    g_assert_cmpint(run_scenario(again, "set A force hover\nexpect visibility A = collapsed"), ==,
                    LM_OUTCOME_OK);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/restyle/agrees-with-a-full-restyle", test_agrees_with_a_full_restyle);
    g_test_add_func("/restyle/a-change-of-look-lays-nothing-out", test_a_change_of_look_lays_nothing_out);
    g_test_add_func("/restyle/scrolling-moves-and-clips", test_scrolling_moves_and_clips);
    g_test_add_func("/restyle/set-declarations-are-listed-apart", test_set_declarations_are_listed_apart);
    g_test_add_func("/restyle/written-sheets-stay-live", test_written_sheets_stay_live);
    return g_test_run();
}
