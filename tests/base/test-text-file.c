#include "base/lm-text-file.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define BYTES(literal) g_bytes_new_static(literal, sizeof(literal) - 1)

static void test_encodings(void)
{
    GBytes *cases[] = {BYTES("A设"), BYTES("\uFEFFA设"), BYTES("\xFF\xFE\x41\x00\xBE\x8B"),
                       BYTES("\xFE\xFF\x00\x41\x8B\xBE")};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
        gsize length = 0;
        g_autofree char *text = lm_text_decode("f", cases[i], &length, diagnostics);
        g_assert_cmpstr(text, ==, "A设");
        g_assert_cmpuint(length, ==, 4);
        g_bytes_unref(cases[i]);
    }
}

static void assert_error(const LmDiagnostics *diagnostics, const char *part)
{
    g_assert_cmpuint(lm_diagnostics_count_errors(diagnostics), ==, 1);
    g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(diagnostics, 0));
    g_assert_nonnull(strstr(line, part));
}

static void test_other_bytes(void)
{
    GBytes *cases[] = {BYTES("ok\n设\xC9\xE8"), BYTES("a\0b\0"), BYTES("\xFF\xFE\x41")};
    const char *parts[] = {"f:2:2: error: this is not UTF-8", "f:1:2:", "not valid UTF-16"};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
        g_assert_null(lm_text_decode("f", cases[i], NULL, diagnostics));
        assert_error(diagnostics, parts[i]);
        g_bytes_unref(cases[i]);
    }
}

static void test_files(void)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp(NULL, &path, NULL);
    g_autoptr(LmDiagnostics) too_large = lm_diagnostics_new();
    g_autofree char *empty = lm_text_file_read(path, NULL, too_large);
    g_assert_cmpstr(empty, ==, "");

    g_assert_no_errno(ftruncate(descriptor, LM_MAX_FILE_BYTES + 1));
    g_assert_null(lm_file_read(path, too_large));
    assert_error(too_large, "limit of 64 MiB");

    g_close(descriptor, NULL);
    g_unlink(path);
    g_autoptr(LmDiagnostics) missing = lm_diagnostics_new();
    g_assert_null(lm_file_read(path, missing));
    assert_error(missing, "cannot read the file");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text-file/encodings", test_encodings);
    g_test_add_func("/text-file/other-bytes", test_other_bytes);
    g_test_add_func("/text-file/files", test_files);
    return g_test_run();
}
