#include "document/lm-parser.h"
#include "document/lm-script-context-private.h"

LmScriptContext *lm_script_context_new(LmDocument *document)
{
    LmScriptContext *context = g_new0(LmScriptContext, 1);
    context->document = lm_document_ref(document);
    context->names = (LmNames){document, g_hash_table_new(g_str_hash, g_str_equal)};
    context->arena = lm_arena_new();
    return context;
}

void lm_script_context_free(LmScriptContext *context)
{
    if (!context)
        return;
    g_hash_table_unref(context->names.added);
    lm_arena_free(context->arena);
    lm_document_unref(context->document);
    g_free(context);
}

static gboolean is_newer(gpointer id, gpointer handler, gpointer count)
{
    return ((LmNamedHandler *)handler)->number > *(guint *)count;
}

const LmScript *lm_script_context_parse(LmScriptContext *context, const char *file, const char *text,
                                        gsize length, LmDiagnostics *diagnostics)
{
    if (g_strcmp0(context->file, file) != 0)
        context->file = file ? lm_arena_strdup(context->arena, file) : NULL;
    guint n_errors = lm_diagnostics_count_errors(diagnostics);
    guint n_handlers = lm_names_count_handlers(&context->names);

    LmParser parser = {context->names, context->arena, diagnostics};
    LmSource source = {text, {context->file, 1, 1}, true};
    const LmScript *script = lm_parse_script(&parser, source, length, LM_IN_SCENARIO);
    if (lm_diagnostics_count_errors(diagnostics) == n_errors && n_errors <= LM_MAX_MESSAGES)
        return script;
    g_hash_table_foreach_remove(context->names.added, is_newer, &n_handlers);
    return NULL;
}
