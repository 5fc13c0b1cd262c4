#include "base/lm-diagnostics.h"
#include "base/lm-place.h"

static void test_format(void)
{
    static const struct {
        LmDiagnostic diagnostic;
        const char *text;
    } cases[] = {
        {{LM_SEVERITY_ERROR, {"a.xml", 3, 7}, "bad"}, "a.xml:3:7: error: bad"},
        {{LM_SEVERITY_WARNING, {"a.xml", 3}, "设置"}, "a.xml:3: warning: 设置"},
        {{LM_SEVERITY_NOTE, {"a\n"}, "\x1b[2J\xC2\x9B"}, "a\\n: note: \\x1b[2J\\u009b"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = lm_diagnostic_format(&cases[i].diagnostic);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

static void test_warnings_leave_room_for_errors(void)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    for (guint i = 0; i < 2 * LM_MAX_MESSAGES; i++)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, (LmPlace){"a"}, "odd");
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, (LmPlace){"a"}, "bad");
    g_assert_cmpuint(lm_diagnostics_count(diagnostics), ==, LM_MAX_MESSAGES + 2);
    g_assert_cmpstr(lm_diagnostics_get(diagnostics, LM_MAX_MESSAGES + 1)->message, ==, "bad");
}

static void test_long_message(void)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autofree char *word = g_strnfill(100000, '\xE8');
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, (LmPlace){"a"}, "%s is bad", word);
    const char *message = lm_diagnostics_get(diagnostics, 0)->message;
    g_assert_true(g_utf8_validate(message, -1, NULL));
    g_assert_cmpint(g_utf8_strlen(message, -1), <, 1000);
    g_assert_true(g_str_has_suffix(message, " is bad"));
}

static void test_warnings_leave_room_for_caveats(void)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    for (guint i = 0; i < 2 * LM_MAX_MESSAGES; i++)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, (LmPlace){"a"}, "odd");
    guint before = lm_diagnostics_count(diagnostics);

    lm_diagnostics_add_caveat(diagnostics, LM_CAVEAT_NOT_KNOWN, (LmPlace){"a"}, "the order is not known");
    for (guint i = 0; i < 2 * LM_MAX_MESSAGES; i++)
        lm_diagnostics_add_unread_file(diagnostics, "b.uss", (LmPlace){"a"}, "b.uss is missing");
    g_assert_cmpuint(lm_diagnostics_count(diagnostics), ==, before + 1 + 2 * LM_MAX_MESSAGES);
    g_assert_cmpint(lm_diagnostics_get(diagnostics, before)->caveat, ==, LM_CAVEAT_NOT_KNOWN);
    g_assert_cmpstr(lm_diagnostics_get(diagnostics, before + 1)->unread_file, ==, "b.uss");
    g_assert_cmpuint(lm_diagnostics_count_caveats(diagnostics, LM_CAVEAT_LEFT_OUT), ==,
                     (guint64)2 * LM_MAX_MESSAGES);
    g_assert_cmpuint(lm_diagnostics_count_errors(diagnostics), ==, 0);
}

static void test_nearest_spelling(void)
{
    static const char *const choices[] = {"Pause", "Resume", "Options", "OK", "设置菜单", NULL};
    static const char *const cases[][2] = {
        {"Puase", "Pause"},     {"RESUME", "Resume"}, {"option", "Options"},
        {"设置菜", "设置菜单"}, {"Quit", NULL},       {"", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(lm_nearest_spelling(cases[i][0], choices), ==, cases[i][1]);
}

static void test_place_in_binary_file(void)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autofree char *object = g_strdup("WidgetTree.Play");
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, lm_place_of_object("Menu.uasset", object), "bad");
    *object = 'X';
    g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(diagnostics, 0));
    g_assert_cmpstr(line, ==, "Menu.uasset:WidgetTree.Play: error: bad");
    g_assert_null(lm_place_object((LmPlace){"menu.xml", 0, 7}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/diagnostics/format", test_format);
    g_test_add_func("/diagnostics/warnings-leave-room-for-errors", test_warnings_leave_room_for_errors);
    g_test_add_func("/diagnostics/warnings-leave-room-for-caveats", test_warnings_leave_room_for_caveats);
    g_test_add_func("/diagnostics/long-message", test_long_message);
    g_test_add_func("/diagnostics/nearest-spelling", test_nearest_spelling);
    g_test_add_func("/diagnostics/place-in-binary-file", test_place_in_binary_file);
    return g_test_run();
}
