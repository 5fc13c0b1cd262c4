#include "language/lm-rules.h"

/* Where the generated part of docs/rules.md starts. */
static const char marker[] = "-->\n";

static const char *const headings[1 << LM_RULE_BITS] = {
    [LM_D(1)] = "## The dispatcher\n\n### The gate and the queue",
    [LM_D(12)] = "### Propagation",
    [LM_D(25)] = "### Targets and capture",
    [LM_D(33)] = "### Mouse twins",
    [LM_D(37)] = "### Hover and click",
    [LM_D(41)] = "### Focus",
    [LM_D(51)] = "### Keys and controls",
    [LM_R(1)] = "## The router\n\n### Building the tree",
    [LM_R(7)] = "### Activation",
    [LM_R(12)] = "### The active root and the leafmost node",
    [LM_R(21)] = "### Resolving the input config",
    [LM_R(27)] = "### Applying a config",
    [LM_R(32)] = "### The router's focus",
    [LM_R(35)] = "### Bindings",
    [LM_R(46)] = "### The path of a key",
    [LM_R(53)] = "### Stacks and queues",
    [LM_R(62)] = "### The action bar",
    [LM_R(66)] = "### The input method",
    [LM_P(1)] = "## The pipeline\n\n### Time",
    [LM_P(5)] = "### Keys",
    [LM_P(10)] = "### The pointer",
    [LM_P(13)] = "### Focus, bindings and containers",
    [LM_P(17)] = "### Finer points",
    [LM_P(27)] = "### The game's own logic",
    [LM_N(1)] = "## Unity at run time\n\n### Input",
    [LM_N(5)] = "### Directions",
    [LM_N(9)] = "### Controls",
    [LM_W(1)] = "## Unreal at run time\n\n### Focus and keys",
    [LM_W(53)] = "### Enhanced Input",
    [LM_W(59)] = "### The player controller",
};

static void assert_codes(char letter, int first, int count)
{
    for (int n = 1; n <= count; n++) {
        g_autofree char *code = g_strdup_printf("%c%d", letter, n);

        g_assert_cmpstr(lm_rule_code(first + n - 1), ==, code);
        g_assert_cmpint(lm_rule_find(code), ==, first + n - 1);
    }
}

static void test_codes(void)
{
    assert_codes('D', LM_D(1), 56);
    assert_codes('R', LM_R(1), 70);
    assert_codes('P', LM_P(1), 31);
    assert_codes('N', LM_N(1), 16);
    g_assert_cmpint(lm_rule_find("W53"), ==, LM_W(53));
    g_assert_cmpint(lm_rule_find("W62"), ==, LM_W(62));
    g_assert_cmpint(lm_rule_find("r59"), ==, LM_R(59));
    g_assert_cmpint(lm_rule_find("D57"), ==, LM_NO_RULE);
    g_assert_cmpint(lm_rule_find(""), ==, LM_NO_RULE);
}

static void test_cited_rules_exist(void)
{
    g_autoptr(GRegex) citation = g_regex_new("\\b[DRPNW][0-9]+\\b", 0, 0, NULL);

    LM_FOR_RULES (rule) {
        g_autoptr(GMatchInfo) match = NULL;

        g_regex_match(citation, lm_rule_text(rule), 0, &match);
        for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
            g_autofree char *code = g_match_info_fetch(match, 0);

            g_assert_cmpint(lm_rule_find(code), !=, LM_NO_RULE);
        }
    }
}

static void append_rules(GString *page)
{
    LM_FOR_RULES (rule) {
        if (headings[rule])
            g_string_append_printf(page, "\n%s\n", headings[rule]);
        g_string_append_printf(page, "\n#### %s: %s\n\n%s\n\n*%s*\n", lm_rule_code(rule), lm_rule_title(rule),
                               lm_rule_text(rule), lm_rule_origin(rule));
    }
}

static void test_manual_is_current(void)
{
    const char *file = g_test_get_filename(G_TEST_DIST, "..", "docs", "rules.md", NULL);
    g_autofree char *actual = NULL;

    g_assert_true(g_file_get_contents(file, &actual, NULL, NULL));
    const char *end_of_preface = strstr(actual, marker);
    g_assert_nonnull(end_of_preface);

    g_autoptr(GString) page = g_string_new_len(actual, end_of_preface - actual);
    g_string_append(page, marker);
    append_rules(page);

    if (g_getenv("LEAFMOST_UPDATE_DOCS"))
        g_assert_true(g_file_set_contents(file, page->str, -1, NULL));
    else if (!g_str_equal(actual, page->str))
        g_test_fail_printf("docs/rules.md is stale: run LEAFMOST_UPDATE_DOCS=1 meson test -C build rules");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/codes", test_codes);
    g_test_add_func("/rules/cited-rules-exist", test_cited_rules_exist);
    g_test_add_func("/rules/manual-is-current", test_manual_is_current);
    return g_test_run();
}
