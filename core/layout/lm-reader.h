/* Reads the XML layout format. */
#pragma once

#include "layout/lm-document.h"

/* `file` names the bytes in messages. NULL after an error. */
LmDocument *lm_layout_read(const char *file, GBytes *bytes, LmDiagnostics *diagnostics);
