#include "base/lm-line-reader.h"

#include <string.h>

static char *join_lines(const char *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmLineReader) reader = lm_line_reader_new("f", bytes, NULL, diagnostics);
    GString *joined = g_string_new(NULL);
    for (const char *line; (line = lm_line_reader_next(reader));)
        g_string_append_printf(joined, "%s|", line);
    g_assert_false(lm_line_reader_failed(reader));
    return g_string_free(joined, FALSE);
}

static void test_line_ends(void)
{
    static const char text[] = "\uFEFFa\r\nb\rc\n\n\0\0d\0e";
    g_autofree char *joined = join_lines(text, sizeof text - 1);
    g_autofree char *nothing = join_lines("", 0);
    g_assert_cmpstr(joined, ==, "a|b|c||de|");
    g_assert_cmpstr(nothing, ==, "");
}

/* A line is an odd number of units long, so the ends of blocks fall inside characters and inside CRLF. */
static void test_ends_of_blocks(void)
{
    g_autoptr(GString) text = g_string_new("\uFEFF");
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (int i = 0; i < 70000; i++) {
        g_string_append(text, "🎮a\r\n");
        g_string_append(wanted, "🎮a|");
    }
    static const char *const charsets[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (gsize i = 0; i < G_N_ELEMENTS(charsets); i++) {
        gsize size = 0;
        g_autofree char *data = g_convert(text->str, -1, charsets[i], "UTF-8", NULL, &size, NULL);
        g_autofree char *joined = join_lines(data, size);
        g_assert_true(g_str_equal(joined, wanted->str));
    }
}

static void test_long_line_is_cut(void)
{
    g_autofree char *long_line = g_strnfill((gsize)3 * LM_MAX_LINE_BYTES, 'x');
    g_autofree char *text = g_strconcat(long_line, "\nend", NULL);
    g_autofree char *joined = join_lines(text, strlen(text));
    g_assert_cmpstr(joined + LM_MAX_LINE_BYTES, ==, "|end|");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line-reader/line-ends", test_line_ends);
    g_test_add_func("/line-reader/ends-of-blocks", test_ends_of_blocks);
    g_test_add_func("/line-reader/long-line-is-cut", test_long_line_is_cut);
    return g_test_run();
}
