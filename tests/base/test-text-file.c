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

static void test_stray_bytes(void)
{
    const struct {
        GBytes *bytes;
        const char *text, *warning;
    } cases[] = {
        {BYTES("ok\n设\xC9!"), "ok\n设\uFFFD!", "f:2:2: warning: this is not UTF-8"},
        {BYTES("a\0b"), "a\uFFFDb", "f:1:2: warning:"},
        {BYTES("\xFF\xFE\x41\0\0\xD8\x42\0\x43"), "A\uFFFDB\uFFFD", "f:1:2: warning: this is not UTF-16LE"},
        {BYTES("<?xml encoding='GBK'?>\xFF\xD6\xD0"), "<?xml encoding='GBK'?>\uFFFD中", "f:1:23: warning:"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
        g_autofree char *text = lm_text_decode("f", cases[i].bytes, NULL, diagnostics);
        g_assert_cmpstr(text, ==, cases[i].text);
        g_assert_cmpuint(lm_diagnostics_count(diagnostics), ==, 1);
        g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(diagnostics, 0));
        g_assert_nonnull(strstr(line, cases[i].warning));
        g_bytes_unref(cases[i].bytes);
    }
}

static void test_declarations(void)
{
    g_autoptr(GBytes) mislabelled = BYTES("<?xml encoding='utf-16'?>设");
    g_autoptr(GBytes) unknown = BYTES("<?xml encoding='Klingon'?>");
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autofree char *text = lm_text_decode("f", mislabelled, NULL, diagnostics);
    g_assert_cmpstr(text, ==, "<?xml encoding='utf-16'?>设");
    g_assert_null(lm_text_decode("f", unknown, NULL, diagnostics));
    assert_error(diagnostics, "unknown encoding “Klingon”");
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
    g_test_add_func("/text-file/stray-bytes", test_stray_bytes);
    g_test_add_func("/text-file/declarations", test_declarations);
    g_test_add_func("/text-file/files", test_files);
    return g_test_run();
}
