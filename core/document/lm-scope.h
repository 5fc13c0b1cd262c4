/* Parses scenarios and console lines against a document. It owns all that it has parsed, and remembers
 * the handlers that `on` commands add, so that later commands can name them. */
#pragma once

#include "document/lm-document.h"

typedef struct LmScope LmScope;

LmScope *lm_scope_new(LmDocument *document);
void lm_scope_free(LmScope *scope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmScope, lm_scope_free)

/* One command a line. `file` names the text in messages. NULL after an error, and then the scope knows
 * no new handler. */
const LmScript *lm_scope_parse(LmScope *scope, const char *file, const char *text, gsize length,
                               LmDiagnostics *diagnostics);
