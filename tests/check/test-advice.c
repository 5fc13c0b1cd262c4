/* Makes the edit that a finding suggests, and sees the finding go and no other come. */
#include "tests/check/check-helpers.h"

/* `side` is the part of each edit to keep: "\\1" for before, and "\\2" for after. */
static LmCheck *check_side(const char *layout, const char *side)
{
    g_autoptr(GRegex) edit = g_regex_new("\\[\\[(.*?)\\|(.*?)]]", 0, 0, NULL);
    g_autofree char *text = g_regex_replace(edit, layout, -1, 0, side, 0, NULL);

    return check_layout(text);
}

static void test_case(gconstpointer data)
{
    g_auto(GStrv) parts = g_strsplit(data, "\n", 2);
    g_autoptr(LmCheck) before = check_side(parts[1], "\\1");
    g_autoptr(LmCheck) after = check_side(parts[1], "\\2");
    const LmFinding *finding = find_code(before, LM_CHECK_INOPERABLE_CONTROL);

    g_assert_nonnull(finding);
    g_assert_cmpuint(before->findings->len, ==, 1);
    g_assert_cmpuint(after->findings->len, ==, 0);
    g_assert_cmpuint(after->coverage.cuts, ==, 0);

    g_autofree char *message = lm_finding_message(finding);
    if (!strstr(message, parts[0]))
        g_test_fail_printf("it says \"%s\"", message);
}

static void assert_unreal_remedy(const char *layout, LmCheckCode code, const char *words)
{
    g_autoptr(LmDocument) document = read_layout(layout);

    document->format = LM_FORMAT_UNREAL_DUMP;

    g_autoptr(LmCheck) check = lm_check_run(document, &LM_DEFAULT_LIMITS, NULL);
    g_assert_nonnull(strstr(find_code(check, code)->remedy, words));
}

static void test_unreal_words(void)
{
    assert_unreal_remedy(
        "<activatable auto-activate='true' input-mode='menu'><button text='Play'/></activatable>",
        LM_CHECK_FOCUS_LOST, "Get Desired Focus Target");
    assert_unreal_remedy("<widget><button text='Play'/></widget><widget visibility='visible'/>",
                         LM_CHECK_INVISIBLE_BLOCKER, "Not Hit-Testable (Self Only)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_autofree char *file = g_test_build_filename(G_TEST_DIST, "check", "advice.cases", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(file, &text, NULL, NULL));

    g_auto(GStrv) entries = g_strsplit(text, "\n== ", -1);
    for (char **entry = entries + 1; *entry; entry++) {
        g_auto(GStrv) parts = g_strsplit(*entry, " => ", 2);
        g_autofree char *path = g_strconcat("/advice/", parts[0], NULL);

        g_test_add_data_func_full(path, g_strdup(parts[1]), test_case, g_free);
    }
    g_test_add_func("/advice/unreal-words", test_unreal_words);
    return g_test_run();
}
