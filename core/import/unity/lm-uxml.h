/* Opens Unity's UXML, with its templates and style sheets. */
#pragma once

#include "base/lm-job-progress.h"
#include "document/lm-document.h"

/* `file` names the bytes in messages, and references resolve from it. `theme` is the path of a .tss or
 * .uss for the whole panel, or NULL. Returns NULL after an error, or when `progress` is cancelled. */
LmDocument *lm_uxml_read(const char *file, GBytes *bytes, const char *theme, LmJobProgress *progress,
                         LmDiagnostics *diagnostics);
