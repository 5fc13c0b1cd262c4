#include "document/lm-completion.h"
#include "tests/document/reading.h"

static LmCompletions *complete(const char *line)
{
    g_autoptr(LmDocument) document = read_layout(menu_layout);
    g_autoptr(LmScriptContext) scope = lm_script_context_new(document);
    return lm_script_context_complete(scope, line);
}

static void test_prefixes(void)
{
    /* A line, and all the lines that it can become. */
    static const char *const cases[][2] = {
        {"pu", "push|push-context"},
        {"sto", ""},
        {"push ", "push Menus"},
        {"push Menus ", "push Menus Pause"},
        {"push Menus Pause ", ""},
        {"focus mai", "focus Main|focus \"Main Menu\""},
        {"focus \"Main M", "focus \"Main Menu\""},
        {"click Bar.", "click Bar.Back|click Bar.UI.Jump"},
        {"press Shift+ta", "press Shift+Tab"},
        {"set Mute v", "set Mute visibility|set Mute value"},
        {"set Mute value ", "set Mute value false|set Mute value true"},
        {"send Click Main ", "send Click Main immediate|send Click Main direct"},
        {"on Main Click id=x ph", "on Main Click id=x phase="},
        {"on Main Click phase=t", "on Main Click phase=trickle"},
        {"expect mode ", "expect mode =|expect mode !="},
        {"expect active ", "expect active Pause"},
        {"expect cursor = ", "expect cursor = shown|expect cursor = hidden"},
        {"expect calls = log l", "expect calls = log log"},
        {"expect queue = Click:Mu", "expect queue = Click:Mute"},
        {"why Pause.", "why Pause.Back"},
        {"why action-bar B", "why action-bar Back"},
        {"help gat", "help gate"},
        {"focus # Ma", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmCompletions) completions = complete(cases[i][0]);
        g_autoptr(GString) lines = g_string_new(NULL);
        for (guint n = 0; n < completions->n_prefixed; n++)
            g_string_append_printf(lines, "%s%.*s%s", n ? "|" : "", (int)completions->start, cases[i][0],
                                   completions->items[n].text);
        g_assert_cmpstr(lines->str, ==, cases[i][1]);
    }
}

static void test_logic(void)
{
    /* A line, and the first word that it offers. */
    static const char *const cases[][2] = {
        {"let di", "dirty"},
        {"let dirty t", "true"},
        {"add-context P", "Pawn"},
        {"register ap", "apply"},
        {"if dir", "dirty"},
        {"if dirty = t", "true"},
        {"if dirty = true and mode = g", "game"},
        {"if dirty = true: remove-context ", "Pawn"},
        {"else: le", "leave"},
    };
    g_autoptr(LmDocument) document =
        read_layout("<layout><var name='dirty'/><action name='A' keys='A'/>"
                    "<context id='Pawn'><binding id='apply' action='A'/></context></layout>");
    g_autoptr(LmScriptContext) scope = lm_script_context_new(document);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmCompletions) completions = lm_script_context_complete(scope, cases[i][0]);
        g_assert_cmpuint(completions->n_prefixed, >, 0);
        g_assert_cmpstr(completions->items[0].text, ==, cases[i][1]);
    }
}

static void test_inner_matches(void)
{
    g_autoptr(LmCompletions) completions = complete("press dpad_up");
    g_assert_cmpuint(completions->n_prefixed, ==, 0);
    g_assert_cmpuint(completions->n_items, ==, 1);
    g_assert_cmpstr(completions->items[0].text, ==, "Gamepad_DPad_Up");
    g_assert_cmpstr(completions->command->usage, ==, "press KEY");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/completion/prefixes", test_prefixes);
    g_test_add_func("/completion/logic", test_logic);
    g_test_add_func("/completion/inner-matches", test_inner_matches);
    return g_test_run();
}
