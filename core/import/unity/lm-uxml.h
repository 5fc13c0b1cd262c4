/* Opens Unity's UXML, with its templates and style sheets. */
#pragma once

#include "base/lm-job-progress.h"
#include "document/lm-companion.h"

/* `file` names the bytes in messages, and references resolve from it. `theme` is the path of a .tss or
 * .uss for the whole panel, or NULL. So may `companion` be. Returns NULL after an error, or when `progress`
 * is cancelled. */
LmDocument *lm_uxml_read(const char *file, GBytes *bytes, const char *theme, const LmCompanion *companion,
                         LmJobProgress *progress, LmDiagnostics *diagnostics);
