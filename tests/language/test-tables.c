#include "language/lm-command.h"
#include "language/lm-help.h"
#include "language/lm-words.h"

static void test_keys(void)
{
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++) {
        g_autofree char *joined = g_strjoin(" ", lm_key_info(key)->name, lm_key_info(key)->aliases, NULL);
        g_autofree char *upper = g_ascii_strup(joined, -1);
        g_auto(GStrv) names = g_strsplit(upper, " ", -1);
        for (char **name = names; *name; name++)
            g_assert_cmpint(lm_key_find(*name), ==, key);
    }
    g_assert_cmpint(lm_key_find("Pad_A"), ==, LM_KEY_PAD_ACCEPT);
    g_assert_cmpint(lm_key_find("Gamepad_DPad_Right"), ==, LM_KEY_PAD_RIGHT);
    g_assert_cmpint(lm_key_find("Pad"), ==, LM_KEY_NONE);
    g_assert_cmpint(lm_key_find(""), ==, LM_KEY_NONE);
}

static void test_events(void)
{
    for (LmEventType type = LM_EVENT_NONE + 1; type < LM_N_EVENT_TYPES; type++) {
        g_autofree char *lower = g_ascii_strdown(lm_event_table[type].name, -1);
        g_autofree char *full = g_strconcat(lm_event_table[type].name, "Event", NULL);
        g_assert_cmpint(lm_event_find(lower), ==, type);
        g_assert_cmpint(lm_event_find(full), ==, type);
    }
    g_assert_cmpint(lm_event_find("Event"), ==, LM_EVENT_NONE);
}

static void assert_answer(const char *line, const char *part)
{
    g_autofree char *answer = lm_help_answer(line);
    g_assert_nonnull(strstr(answer, part));
}

static void test_help(void)
{
    for (LmCommandKind kind = 0; kind < LM_N_COMMANDS; kind++) {
        g_autofree char *line = g_strconcat("help ", lm_command_name(kind), NULL);
        assert_answer(line, lm_command_info(kind)->help);
        assert_answer(" HELP ", lm_command_info(kind)->usage);
    }
    for (LmFact fact = 0; fact < LM_N_FACTS; fact++) {
        g_autofree char *line = g_strconcat("help ", lm_fact_name(fact), NULL);
        assert_answer(line, lm_fact_info(fact)->help);
        assert_answer("help facts", lm_fact_info(fact)->usage);
    }
    assert_answer("help keys", "Escape (Esc)");
    assert_answer("help pres", "Did you mean \"press\"?");
    g_assert_null(lm_help_answer("helpful"));
}

static void test_quoting(void)
{
    static const char *const texts[] = {"plain", "two words", "",    "it's",      "'a\" \"",
                                        "#1",    "a;b",       "a=b", "宽\u3000字"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *quoted = lm_command_quote(texts[i]);
        g_auto(LmWords) words;
        lm_words_init(&words, quoted, strlen(quoted), true);
        g_assert_cmpstr(lm_words_next_name(&words), ==, texts[i]);
        g_assert_true(words.at == words.end);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tables/keys", test_keys);
    g_test_add_func("/tables/events", test_events);
    g_test_add_func("/tables/help", test_help);
    g_test_add_func("/tables/quoting", test_quoting);
    return g_test_run();
}
