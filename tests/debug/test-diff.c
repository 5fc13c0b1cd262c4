#include "debug/lm-diff.h"

#include "tests/trace/viewing.h"

#define UNNAMED                                                                                              \
    "<layout><widget id='Form'><on event='KeyDown'/>"                                                        \
    "<button text='One'/><button text='Two'/><button/><button/></widget></layout>"

/* The first difference that replacing `from` by `to` makes. */
static LmDifference *edit(const char *layout, const char *from, const char *to, const char *scenario)
{
    g_autoptr(GString) edited = g_string_new(layout);
    g_assert_cmpuint(g_string_replace(edited, from, to, 1), ==, 1);

    g_autoptr(LmSim) before = view_new(layout, "");
    g_autoptr(LmSim) after = view_new(edited->str, "");
    g_autoptr(LmDiff) diff = lm_diff_new(lm_sim_world(before)->document, lm_sim_world(after)->document);
    g_auto(GStrv) lines = g_strsplit(scenario, "\n", -1);
    LmDifference *difference = lm_diff_compare(diff);

    for (char **line = lines; *line && !difference; line++) {
        view_run(lm_diff_sim(diff, LM_BEFORE), *line);
        view_run(lm_diff_sim(diff, LM_AFTER), *line);
        difference = lm_diff_compare(diff);
    }
    return difference;
}

static void test_shifts_do_not_count(void)
{
    const char *visit = "press W\npress Escape\npress X\nclick Resume\nshow layer HUD\nshow pointer";
    const char *tabs = "press Tab\npress Tab\npress Tab\npress Tab\npress Enter";

    g_assert_null(edit(MENU_LAYOUT, "<stack", "\n\n<label text='New'/>\n<stack", visit));
    g_assert_null(edit(MENU_LAYOUT, "id='Panel'", "id='Panel' style='margin: 40px'", visit));
    g_assert_null(edit(UNNAMED, "<on", "<on event='Wheel'/><button focusable='false' text='New'/><on", tabs));
    g_assert_null(edit(UNNAMED, "text='Two'", "text='Second'", tabs));
    g_assert_null(edit(UNNAMED, "<button/>", "<button id='Named'/>", tabs));
}

static void test_behaviour_counts(void)
{
    static const struct {
        const char *layout, *from, *to, *scenario;
        guint number;
    } cases[] = {
        {MENU_LAYOUT, "input-mode='all'", "input-mode='game'", "", 0},
        {MENU_LAYOUT, "input-mode='menu'", "input-mode='all'", "press W\npress Escape", 2},
        {MENU_LAYOUT, "back-handler='true'", "", "press Escape\npress X\npress Escape", 3},
        {MENU_LAYOUT, "back-handler", "back-in-bar='true' back-handler", "press Escape", 1},
        {MENU_LAYOUT, "phase='trickle'", "phase='trickle' do='stop'", "press Escape\npress X", 2},
        {MENU_LAYOUT, "hold='1'", "hold='2'", "press Escape\nhold R 1.5", 2},
        {UNNAMED, "text='Two'", "text='Two' enabled='false'", "press Tab\npress Tab", 2},
        {UNNAMED, "<button/>", "<button enabled='false'/>", "press Tab\npress Tab\npress Tab", 3},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmDifference) difference =
            edit(cases[i].layout, cases[i].from, cases[i].to, cases[i].scenario);
        g_test_message("%s", cases[i].to);
        g_assert_nonnull(difference);
        g_assert_cmpuint(difference->number, ==, cases[i].number);
    }
}

static void test_both_outcomes(void)
{
    g_autoptr(LmDifference) difference =
        edit(MENU_LAYOUT, "back-handler='true'", "", "press Escape\npress Esc");
    const LmDifferingFact *fact = &g_array_index(difference->facts, LmDifferingFact, 0);

    g_assert_cmpstr(difference->input, ==, "press Esc");
    g_assert_nonnull(strstr(difference->sides[LM_BEFORE].outcome, "Closed Pause"));
    g_assert_nonnull(strstr(difference->sides[LM_AFTER].outcome, "Blocked"));
    g_assert_cmpstr(fact->name, ==, "stack Menus");
    g_assert_cmpstr(fact->values[LM_BEFORE], ==, "none");
    g_assert_cmpstr(fact->values[LM_AFTER], ==, "Pause");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/diff/shifts", test_shifts_do_not_count);
    g_test_add_func("/diff/behaviour", test_behaviour_counts);
    g_test_add_func("/diff/both-outcomes", test_both_outcomes);
    return g_test_run();
}
