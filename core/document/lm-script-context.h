/* Parses scenarios and console lines against a document. It owns all that it has parsed, and remembers
 * the handlers that `on` commands add, so that later commands can name them. */
#pragma once

#include "document/lm-document.h"

typedef struct LmScriptContext LmScriptContext;

LmScriptContext *lm_script_context_new(LmDocument *document);
void lm_script_context_free(LmScriptContext *context);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmScriptContext, lm_script_context_free)

/* One command a line. `file` names the text in messages. NULL after an error, and then the context knows
 * no new handler. */
const LmScript *lm_script_context_parse(LmScriptContext *context, const char *file, const char *text,
                                        gsize length, LmDiagnostics *diagnostics);
