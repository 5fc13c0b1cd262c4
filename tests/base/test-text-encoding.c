#include "base/lm-text-encoding.h"

#define BYTES(text) text, sizeof(text) - 1
#define GBK "<?xml version='1.0' encoding='GBK'?>"

static void test_round_trip(void)
{
    static const struct {
        const char *data;
        gsize size;
        const char *text;
    } files[] = {
        {BYTES(""), ""},
        {BYTES("a\r\nb\r\n"), "a\nb\n"},
        {BYTES("a\r\nb\n"), "a\r\nb\n"},
        {BYTES("\xEF\xBB\xBF中\n"), "中\n"},
        {BYTES("\xFF\xFE<\0\r\0\n\0"), "<\n"},
        {BYTES("\xFE\xFF\x4E\x2D"), "中"},
        {BYTES("<\0?\0"), "<?"},
        {BYTES(GBK "\xD6\xD0"), GBK "中"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new(files[i].data, files[i].size);
        LmTextEncoding encoding;
        g_autofree char *text = lm_text_for_editing(bytes, &encoding);

        g_assert_cmpstr(text, ==, files[i].text);

        g_autoptr(GBytes) saved = lm_text_for_saving(text, encoding, NULL);
        g_assert_true(g_bytes_equal(saved, bytes));
    }
}

static void test_refusals(void)
{
    g_autoptr(GBytes) undeclared = g_bytes_new(BYTES("<a>\xD6\xD0</a>"));
    g_autoptr(GError) error = NULL;
    LmTextEncoding encoding;

    g_assert_null(lm_text_for_editing(undeclared, &encoding));
    g_assert_null(lm_text_for_saving(GBK "🎮", encoding, &error));
    g_assert_nonnull(strstr(error->message, "GBK"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text-encoding/round-trip", test_round_trip);
    g_test_add_func("/text-encoding/refusals", test_refusals);
    return g_test_run();
}
