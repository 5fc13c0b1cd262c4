/* Explains why a file that no importer takes cannot be opened. */
#pragma once

#include "import/lm-importer.h"

/* Whether the name alone shows that this is not a file to open, as with a style sheet or a scenario. */
bool lm_unsupported_has_extension(const char *path);
/* Adds an error that says what the file is, as far as its first tag or its name tells. */
void lm_unsupported_explain(const LmImport *import);
/* Adds an error made of `description`, a translated sentence, and a list of what Leafmost does read. */
void lm_unsupported_refuse(LmPlace place, const char *description, LmDiagnostics *diagnostics);
