#include "tests/document/reading.h"

typedef struct {
    LmDocument *document;
    LmScriptContext *context;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused)
{
    fixture->document = read_layout(menu_layout);
    fixture->context = lm_script_context_new(fixture->document);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
    lm_script_context_free(fixture->context);
    lm_document_unref(fixture->document);
}

static const LmScript *parse(Fixture *fixture, const char *text)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    const LmScript *script = lm_script_context_parse(fixture->context, "s", text, strlen(text), diagnostics);
    g_autofree char *messages = join_messages(diagnostics);
    g_assert_cmpstr(messages, ==, "");
    return script;
}

static const LmCommand *parse_one(Fixture *fixture, const char *text)
{
    const LmScript *script = parse(fixture, text);
    g_assert_cmpuint(script->n_commands, ==, 1);
    return script->commands;
}

static void assert_refused(Fixture *fixture, const char *text, const char *part)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_assert_null(lm_script_context_parse(fixture->context, "s", text, strlen(text), diagnostics));
    g_autofree char *messages = join_messages(diagnostics);
    assert_holds(messages, part);
}

static void test_lines(Fixture *fixture, gconstpointer unused)
{
    const LmScript *script =
        parse(fixture, "# it's a comment\r\n\r\n  PRESS\u3000shift+tab  # why\r\n\ttick\rblur");
    g_assert_cmpuint(script->n_commands, ==, 3);
    const LmCommand *press = script->commands;
    g_assert_cmpstr(press->text, ==, "PRESS\u3000shift+tab");
    g_assert_cmpint(press->key, ==, LM_KEY_TAB);
    g_assert_cmpint(press->modifiers, ==, LM_MOD_SHIFT);
    g_assert_cmpuint(press->place.line, ==, 3);
    g_assert_cmpuint(press->place.column, ==, 3);
    g_assert_cmpuint(script->commands[2].place.line, ==, 5);
}

static void test_repeated_lines(Fixture *fixture, gconstpointer unused)
{
    const LmCommand *commands =
        parse(fixture, "why Back\n  why Back\non Main Click id=Back\nwhy Back\non Main Blur\non Main Blur\n")
            ->commands;
    g_assert_cmpint(commands[1].query->about, ==, LM_ABOUT_ACTION);
    g_assert_cmpuint(commands[1].place.line, ==, 2);
    g_assert_cmpuint(commands[1].place.column, ==, 3);
    g_assert_cmpint(commands[3].query->about, ==, LM_ABOUT_HANDLER);
    g_assert_true(commands[4].handler != commands[5].handler);
}

static void test_numbers(Fixture *fixture, gconstpointer unused)
{
    static const struct {
        const char *text;
        gint32 number;
    } cases[] = {
        {"tick", 1},
        {"tick 7", 7},
        {"wait 0.51", 31},
        {"wait 0.001", 0},
        {"hold A 0.001", 1},
        {"wheel -2", -2},
        {"settle ON", 1},
        {"binding-scope receiving", LM_SCOPE_RECEIVING},
        {"set Main layer none", LM_NONE},
        {"set Mute value True", 1},
        {"set Main visibility hidden", LM_HIDDEN},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(parse_one(fixture, cases[i].text)->number, ==, cases[i].number);
    const LmCommand *click = parse_one(fixture, "click 10.5 -3");
    g_assert_cmpfloat(click->x, ==, 10.5);
    g_assert_cmpfloat(click->y, ==, -3);
    g_assert_cmpint(click->element.decl, ==, LM_NONE);
}

static void test_elements(Fixture *fixture, gconstpointer unused)
{
    static const struct {
        const char *text, *id;
        gint32 instance;
        LmIndex action;
    } cases[] = {
        {"click 'Main Menu'", "Main Menu", 0, LM_NONE},
        {"focus Resume@2", "Resume", 2, LM_NONE},
        {"focus Resume@3", "Resume@3", 0, LM_NONE},
        {"click Bar.UI.Jump", "Bar", 0, 1},
        {"click Bar@2.Back", "Bar", 2, 0},
        {"click Bar.Back@2", "Bar", 2, 0},
        {"send clickevent a.b direct", "a.b", 0, LM_NONE},
        {"register log@2", "Pause", 2, LM_NONE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        LmRef element = parse_one(fixture, cases[i].text)->element;
        g_assert_cmpstr(fixture->document->elements[element.decl].id, ==, cases[i].id);
        g_assert_cmpint(element.instance, ==, cases[i].instance);
        g_assert_cmpint(element.action, ==, cases[i].action);
    }
    const LmCommand *send = parse_one(fixture, "send KeyDown immediate");
    g_assert_cmpint(send->element.decl, ==, LM_NONE);
    g_assert_cmpint(send->option, ==, LM_SEND_IMMEDIATE);
}

static void test_expected_values(Fixture *fixture, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"expect MODE=Menu", "menu"},
        {"expect focus != None", "none"},
        {"expect focus = Main Menu", "Main Menu"},
        {"expect leafmost Pause = Pause@1", "Pause"},
        {"expect roots = Main   \"Main Menu\" 设置 Main Menu", "Main Main Menu 设置 Main Menu"},
        {"expect game-keys = 'esc pad_a'", "Escape Gamepad_FaceButton_Bottom"},
        {"expect queue = clickEvent:Main Menu keydown:NONE", "Click:Main Menu KeyDown:none"},
        {"expect fired = Game.UI.Jump Bar.Back@2 Pause@2.Back", "game.UI.Jump Bar@2.Back Pause@2.Back"},
        {"expect calls = log@1 log@2 # both", "log log@2"},
        {"expect pointer = +03   4", "3 4"},
        {"expect mode-tags = inputmode.game inputmode.menu", "InputMode.Game InputMode.Menu"},
        {"expect config-source = Toasts", "Toasts"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(parse_one(fixture, cases[i][0])->query->value, ==, cases[i][1]);
    g_assert_true(parse_one(fixture, "expect active Pause!=true")->query->negated);
}

static void test_why(Fixture *fixture, gconstpointer unused)
{
    static const struct {
        const char *text;
        LmAbout about;
    } cases[] = {
        {"why log", LM_ABOUT_HANDLER},
        {"why Pause.Back", LM_ABOUT_BINDING},
        {"why game.UI.Jump", LM_ABOUT_BINDING},
        {"why Bar.Back", LM_ABOUT_ELEMENT},
        {"why W", LM_ABOUT_ELEMENT},
        {"why Back", LM_ABOUT_ACTION},
        {"why w", LM_ABOUT_KEY},
        {"why action-bar", LM_ABOUT_FACT},
        {"why stack Menus", LM_ABOUT_FACT},
        {"why action-bar Back", LM_ABOUT_BAR_ACTION},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(parse_one(fixture, cases[i].text)->query->about, ==, cases[i].about);

    Fixture unbound = {read_layout("<layout><activatable id='A' back-handler='true'/></layout>")};
    unbound.context = lm_script_context_new(unbound.document);
    g_assert_cmpint(parse_one(&unbound, "why A.Back")->query->about, ==, LM_ABOUT_UNBOUND_BACK);
    tear_down(&unbound, NULL);
}

static void test_added_handlers(Fixture *fixture, gconstpointer unused)
{
    const LmHandlerDecl *handler =
        parse_one(fixture, "on Main KeyDown do=\"unregister once; stop\" id=once Phase = trickle key=Esc")
            ->handler;
    g_assert_cmpint(handler->phase, ==, LM_PHASE_TRICKLE);
    g_assert_cmpint(handler->key, ==, LM_KEY_ESCAPE);
    g_assert_true(handler->script->commands[0].handler == handler);
    g_assert_true(parse_one(fixture, "why once")->query->handler == handler);

    assert_refused(fixture, "on Main Click id=once", "also used");
    assert_refused(fixture, "on Main Click id=lost\nnonsense", "unknown command");
    assert_refused(fixture, "register lost", "unknown handler");
    g_assert_cmpstr(parse_one(fixture, "on Main Click")->handler->id, ==, "on@3");
}

static void test_errors(Fixture *fixture, gconstpointer unused)
{
    static const char *const cases[][2] = {
        {"blur\nprss A", "s:2:1: error: unknown command \"prss\"; did you mean \"press\"?"},
        {"focus resume", "s:1:7: error: unknown element \"resume\"; did you mean \"Resume\"?"},
        {"expect roots = 设置 Mian", "s:1:19: error: unknown element \"Mian\"; did you mean \"Main\"?"},
        {"on Main Click do='blur; tick'", "s:1:25: error: \"tick\" works only in a scenario"},
        {"\x1b[32mblur", "s:1:1: error: unknown command \"\\x1b[32mblur\""},
        {"send ClikEvent", "did you mean \"Click\""},
        {"focus Main@2", "unknown element"},
        {"activate Main", "not an activatable"},
        {"push Main Pause", "not a stack"},
        {"push Menus Resume", "not a screen"},
        {"set Main value true", "is not a control that has a value"},
        {"remove @root", "cannot be removed"},
        {"send Click direct", "needs a target"},
        {"stop", "\"on\" handler"},
        {"hold A", "write: hold KEY SECONDS"},
        {"focus Main Menu", "one word too many"},
        {"click 10,20", "X and Y"},
        {"wait 1e9", "from 0 to 86400"},
        {"focus \"Main", "never closed"},
        {"blur; blur", "one command a line"},
        {"expect mode menu", "\"=\" or \"!=\""},
        {"expect mode = men", "did you mean \"menu\""},
        {"expect stack = none", "stack CONTAINER"},
        {"expect queue = Click", "EVENT:TARGET"},
        {"expect gate = one", "whole number"},
        {"why Pause.Bak", "did you mean \"Pause.Back\""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(fixture, cases[i][0], cases[i][1]);
}

/* What the window saves of a session is each command's text. */
static void test_random_lines(Fixture *fixture, gconstpointer unused)
{
    static const char *const pieces[] = {
        "Main", "Menus", "Pause", "Resume@2", "Bar.Back", "log",  "Click", "Click:Main", "A",
        "1",    "0.5",   "=",     "!=",       "\"",       "''",   "#",     ";",          "do=stop",
        "key=", "queue", "roots", "layer",    "on",       "设置", "\xFF",  "@",          "."};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_valid = 0;
    for (guint round = 0; round < 20000; round++) {
        g_autoptr(GString) line = g_string_new(lm_command_name(g_rand_int_range(random, 0, LM_N_COMMANDS)));
        for (gint32 n = g_rand_int_range(random, 0, 5); n > 0; n--)
            g_string_append_printf(line, "%s%s", g_rand_int_range(random, 0, 8) ? " " : "",
                                   pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
        const LmScript *script =
            lm_script_context_parse(fixture->context, "s", line->str, line->len, diagnostics);
        g_assert_true((script == NULL) == (lm_diagnostics_count(diagnostics) > 0));
        if (!script)
            continue;
        const LmCommand *again = parse_one(fixture, script->commands->text);
        g_assert_cmpstr(again->text, ==, script->commands->text);
        g_assert_cmpint(again->number, ==, script->commands->number);
        g_assert_cmpint(again->element.decl, ==, script->commands->element.decl);
        n_valid++;
    }
    g_assert_cmpuint(n_valid, >, 500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/script-context/lines", Fixture, NULL, set_up, test_lines, tear_down);
    g_test_add("/script-context/repeated-lines", Fixture, NULL, set_up, test_repeated_lines, tear_down);
    g_test_add("/script-context/numbers", Fixture, NULL, set_up, test_numbers, tear_down);
    g_test_add("/script-context/elements", Fixture, NULL, set_up, test_elements, tear_down);
    g_test_add("/script-context/expected-values", Fixture, NULL, set_up, test_expected_values, tear_down);
    g_test_add("/script-context/why", Fixture, NULL, set_up, test_why, tear_down);
    g_test_add("/script-context/added-handlers", Fixture, NULL, set_up, test_added_handlers, tear_down);
    g_test_add("/script-context/errors", Fixture, NULL, set_up, test_errors, tear_down);
    g_test_add("/script-context/random-lines", Fixture, NULL, set_up, test_random_lines, tear_down);
    return g_test_run();
}
