/* Reads the XML layout format. */
#pragma once

#include "base/lm-job-progress.h"
#include "document/lm-document.h"

/* `file` names the bytes in messages. NULL after an error. */
LmDocument *lm_layout_read(const char *file, GBytes *bytes, LmDiagnostics *diagnostics);
/* lm_layout_read() that returns NULL, with no error, as soon as `progress` is cancelled. */
LmDocument *lm_layout_read_with_progress(const char *file, GBytes *bytes, LmJobProgress *progress,
                                         LmDiagnostics *diagnostics);
