#include "tests/fuzz/lm-fuzz.h"

#include "document/lm-reader.h"
#include "document/lm-writer.h"
#include "sim/lm-sim.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void abort_on_signal(int number)
{
    abort();
}

/* GLib ends a fatal message with a trap, for which libFuzzer would not save the case. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    signal(SIGTRAP, abort_on_signal);
    return 0;
}

GBytes *lm_fuzz_take_part(const uint8_t **data, size_t *size)
{
    const size_t separator = strlen(LM_FUZZ_SEPARATOR);
    size_t length = 0;

    while (length < *size &&
           (*size - length < separator || memcmp(*data + length, LM_FUZZ_SEPARATOR, separator) != 0))
        length++;

    GBytes *part = g_bytes_new(*data, length);
    size_t taken = MIN(length + separator, *size);

    *data += taken;
    *size -= taken;
    return part;
}

void lm_fuzz_check_messages(const LmDiagnostics *diagnostics, bool accepted)
{
    for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++) {
        g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(diagnostics, i));

        if (!g_utf8_validate(line, -1, NULL) || strpbrk(line, "\x1B\r\n"))
            g_error("a message is not plain text: %s", line);
    }
    g_assert_cmpint(lm_diagnostics_count_errors(diagnostics) == 0, ==, accepted);
}

LmDocument *lm_fuzz_load(const char *name, GBytes *bytes, const LmLoadOptions *options)
{
    g_autofree char *file = lm_fuzz_asset_path(name);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    LmDocument *document = lm_load_bytes(file, bytes, options, diagnostics);

    lm_fuzz_check_messages(diagnostics, document != NULL);
    return document;
}

static void check_round_trip(const LmDocument *document)
{
    g_autofree char *written = lm_layout_write(document);
    g_autoptr(GBytes) bytes = g_bytes_new_static(written, strlen(written));
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmDocument) again = lm_layout_read("written.xml", bytes, diagnostics);

    if (!again)
        g_error("%s\n%s", lm_diagnostic_format(lm_diagnostics_get(diagnostics, 0)), written);
    g_assert_cmpint(again->n_elements, ==, document->n_elements);
    for (LmIndex i = 0; i < document->n_elements; i++)
        g_assert_cmpstr(again->elements[i].id, ==, document->elements[i].id);

    g_autofree char *rewritten = lm_layout_write(again);
    g_assert_cmpstr(rewritten, ==, written);
}

void lm_fuzz_open(const char *name, GBytes *bytes, const LmLoadOptions *options)
{
    g_autoptr(LmDocument) document = lm_fuzz_load(name, bytes, options);

    if (document) {
        check_round_trip(document);
        lm_sim_free(lm_sim_new(document));
    }
}
