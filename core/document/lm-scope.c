#include "document/lm-parser.h"
#include "document/lm-scope-private.h"

LmScope *lm_scope_new(LmDocument *document)
{
    LmScope *scope = g_new0(LmScope, 1);
    scope->document = lm_document_ref(document);
    scope->names = (LmNames){document, g_hash_table_new(g_str_hash, g_str_equal)};
    scope->arena = lm_arena_new();
    return scope;
}

void lm_scope_free(LmScope *scope)
{
    if (!scope)
        return;
    g_hash_table_unref(scope->names.added);
    lm_arena_free(scope->arena);
    lm_document_unref(scope->document);
    g_free(scope);
}

static gboolean is_newer(gpointer id, gpointer handler, gpointer count)
{
    return ((LmNamedHandler *)handler)->number > *(guint *)count;
}

const LmScript *lm_scope_parse(LmScope *scope, const char *file, const char *text, gsize length,
                               LmDiagnostics *diagnostics)
{
    if (g_strcmp0(scope->file, file) != 0)
        scope->file = file ? lm_arena_strdup(scope->arena, file) : NULL;
    guint n_errors = lm_diagnostics_count_errors(diagnostics);
    guint n_handlers = lm_names_count_handlers(&scope->names);

    LmParser parser = {scope->names, scope->arena, diagnostics};
    LmSource source = {text, {scope->file, 1, 1}, true};
    const LmScript *script = lm_parse_script(&parser, source, length, LM_IN_SCENARIO);
    if (lm_diagnostics_count_errors(diagnostics) == n_errors && n_errors <= LM_MAX_MESSAGES)
        return script;
    g_hash_table_foreach_remove(scope->names.added, is_newer, &n_handlers);
    return NULL;
}
