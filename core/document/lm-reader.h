/* Reads the XML layout format. */
#pragma once

#include "document/lm-document.h"

/* `file` names the bytes in messages. NULL after an error. */
LmDocument *lm_layout_read(const char *file, GBytes *bytes, LmDiagnostics *diagnostics);
