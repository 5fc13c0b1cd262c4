/* A case is a scenario for one fixed layout. It is parsed and completed, but not run. */
#include "tests/fuzz/lm-fuzz.h"
#include "tests/sim/random-layout.h"

#include "base/lm-text-file.h"
#include "document/lm-completion.h"

#include <string.h>

/* Any random scenario suits any random layout. */
static LmDocument *fixed_layout(void)
{
    static LmDocument *document;

    if (!document) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        g_autofree char *text = random_layout(rand, true);
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

        document = lm_fuzz_load("layout.xml", bytes, NULL);
        g_assert_nonnull(document);
    }
    return document;
}

/* A saved scenario is made of the commands' texts, so each must parse to the same again. */
static void check_texts(const LmScript *script)
{
    g_autoptr(LmScriptContext) scope = lm_script_context_new(fixed_layout());
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(GString) saved = g_string_new(NULL);

    for (guint i = 0; i < script->n_commands; i++)
        g_string_append_printf(saved, "%s\n", script->commands[i].text);

    const LmScript *again = lm_script_context_parse(scope, "saved", saved->str, saved->len, diagnostics);
    g_assert_nonnull(again);
    g_assert_cmpuint(again->n_commands, ==, script->n_commands);
    for (guint i = 0; i < script->n_commands; i++) {
        g_assert_cmpint(again->commands[i].kind, ==, script->commands[i].kind);
        g_assert_cmpstr(again->commands[i].text, ==, script->commands[i].text);
    }
}

static void complete_last_line(const LmScriptContext *scope, const char *text)
{
    const char *newline = strrchr(text, '\n');
    const char *line = newline ? newline + 1 : text;
    g_autoptr(LmCompletions) completions = lm_script_context_complete(scope, line);

    g_assert_cmpuint(completions->start, <=, strlen(line));
    g_assert_true(g_utf8_validate_len(line, completions->start, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmScriptContext) scope = lm_script_context_new(fixed_layout());
    gsize length = 0;
    g_autofree char *text = lm_text_decode("scenario", bytes, &length, diagnostics);
    const LmScript *script =
        text ? lm_script_context_parse(scope, "scenario", text, length, diagnostics) : NULL;

    lm_fuzz_check_messages(diagnostics, script != NULL);
    if (script)
        check_texts(script);
    if (text)
        complete_last_line(scope, text);
    return 0;
}
