#include "debug/lm-breakpoint.h"

#include "tests/trace/viewing.h"

#define TWO_VISITS "press Escape\npress X\nclick Resume\npress Escape\npress Escape\n"

static GPtrArray *parse_all(LmSim *sim, const char *const *texts)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    GPtrArray *breakpoints = g_ptr_array_new_with_free_func((GDestroyNotify)lm_breakpoint_free);

    for (; *texts; texts++)
        g_ptr_array_add(breakpoints, lm_breakpoint_parse(sim, *texts, diagnostics));
    g_assert_cmpuint(lm_diagnostics_count(diagnostics), ==, 0);
    return breakpoints;
}

/* The inputs in which it stops, having checked that it stops at the same steps backwards. */
static char *list_stops(LmSim *sim, const char *text)
{
    g_autoptr(GPtrArray) breakpoints = parse_all(sim, (const char *[]){text, NULL});
    GString *inputs = g_string_new(NULL);
    LmIndex step = 0, former = LM_NONE;
    guint hit = 0;

    while ((step = lm_breakpoints_find(sim, breakpoints, step, G_MAXINT32, &hit)) != LM_NONE) {
        g_assert_cmpint(lm_breakpoints_find(sim, breakpoints, step, 0, &hit), ==, former);
        g_string_append_printf(inputs, "%u", lm_sim_input_at(sim, step));
        former = step;
    }
    g_assert_cmpint(lm_sim_world(sim)->history.position, ==, view_last_step(sim));
    return g_string_free(inputs, FALSE);
}

static void test_logic(void)
{
    static const char *const cases[][2] = {
        {"dirty", "13"},          {"dirty becomes true", "1"},   {"dirty != true", "3"},
        {"contexts = Pawn", "2"}, {"ignore-input changes", "4"},
    };
    g_autoptr(LmSim) sim = view_new("<layout><var name='dirty'/><context id='Pawn'/></layout>",
                                    "let dirty true\nadd-context Pawn\nlet dirty false\ninput-mode ui");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *inputs = list_stops(sim, cases[i][0]);
        g_assert_cmpstr(inputs, ==, cases[i][1]);
    }
}

static void test_stops(void)
{
    static const char *const cases[][2] = {
        {"event KeyDown", "1245"},
        {"event KeyDown Resume", "25"},
        {"event MouseDown", "3"},
        {"handler down", "25"},
        {"binding HUD.Open", "14"},
        {"binding Pause.Back", "5"},
        {"binding game.Walk", ""},
        {"mode becomes menu", "14"},
        {"mode becomes not menu", "35"},
        {"focus becomes none", "35"},
        {"focus changes", "1345"},
        {"stack Menus = Pause", "14"},
        {"active Pause becomes false", "35"},
        {"failure", "6"},
    };
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, TWO_VISITS "expect mode = menu");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *inputs = list_stops(sim, cases[i][0]);
        g_test_message("%s", cases[i][0]);
        g_assert_cmpstr(inputs, ==, cases[i][1]);
    }
}

static void test_nearest_of_several(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, TWO_VISITS);
    g_autoptr(GPtrArray) breakpoints = parse_all(sim, (const char *[]){"mode becomes menu", "up", NULL});
    guint hit = 0;

    g_assert_cmpint(lm_breakpoints_find(sim, breakpoints, view_last_step(sim), 0, &hit), ==,
                    view_find_call(sim, "up"));
    g_assert_cmpuint(hit, ==, 1);
}

static void test_suggestions_parse_and_stop(void)
{
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, TWO_VISITS);
    LmIndex call = view_find_call(sim, "up");
    g_auto(GStrv) texts = lm_breakpoints_suggest(lm_sim_world(sim), call, LM_NONE);

    g_assert_true(g_strv_contains((const char *const *)texts, "handler up"));
    g_assert_true(g_strv_contains((const char *const *)texts, "element Pause"));
    for (char **text = texts; *text; text++) {
        g_autofree char *inputs = list_stops(sim, *text);
        g_assert_true(g_str_has_suffix(inputs, "5"));
    }
}

static void test_spelling(void)
{
    static const char *const cases[][2] = {
        {"  keydownevent ", "event KeyDown"},
        {"Focus", "event Focus"},
        {"focus", "focus changes"},
        {"Resume", "element Resume"},
        {"Bar.Back", "element Bar.Back"},
        {"HUD.Open", "binding HUD.Open"},
        {"r59", "rule R59"},
        {"MODE=Menu", "mode becomes menu"},
        {"focus != none", "focus becomes not none"},
        {"game-keys Becomes w esc", "game-keys becomes W Escape"},
    };
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) both = parse_all(sim, (const char *[]){cases[i][0], cases[i][1], NULL});
        g_assert_cmpstr(lm_breakpoint_text(both->pdata[0]), ==, cases[i][1]);
        g_assert_cmpstr(lm_breakpoint_text(both->pdata[1]), ==, cases[i][1]);
    }
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"", "FACT becomes VALUE"},      {"event", "event TYPE"},
        {"event KeyDwn", "KeyDown"},     {"elemnt Resume", "\"element\""},
        {"element Resum", "\"Resume\""}, {"binding Resume", "OWNER.ACTION"},
        {"rule R999", "no rule"},        {"mode becomes", "becomes VALUE"},
        {"mode becomes mneu", "menu"},   {"mode is menu", "becomes VALUE"},
        {"stack changes", "CONTAINER"},  {"fired changes", "handler or a binding"},
    };
    g_autoptr(LmSim) sim = view_new(MENU_LAYOUT, "");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
        g_assert_null(lm_breakpoint_parse(sim, cases[i][0], diagnostics));
        g_test_message("%s", lm_diagnostics_get(diagnostics, 0)->message);
        g_assert_nonnull(strstr(lm_diagnostics_get(diagnostics, 0)->message, cases[i][1]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/breakpoint/stops", test_stops);
    g_test_add_func("/breakpoint/nearest-of-several", test_nearest_of_several);
    g_test_add_func("/breakpoint/suggestions", test_suggestions_parse_and_stop);
    g_test_add_func("/breakpoint/spelling", test_spelling);
    g_test_add_func("/breakpoint/errors", test_errors);
    g_test_add_func("/breakpoint/logic", test_logic);
    return g_test_run();
}
