/* Opens any file that Leafmost reads, whatever its kind. Safe to call from any thread. */
#pragma once

#include "import/lm-importer.h"

/* Opens `path` with the first importer that takes it. If `bytes` is not NULL they stand for the file's
 * content, and references still resolve beside `path`. `options` and `progress` may be NULL. Returns NULL
 * after it has added an error, or with no error when `progress` is cancelled. For a whole project it opens
 * the first screen. */
LmDocument *lm_load(const char *path, GBytes *bytes, const LmLoadOptions *options, LmJobProgress *progress,
                    LmDiagnostics *diagnostics);

/* lm_load() with `companion` in place of the content of the project's companion, unless it is NULL. */
LmDocument *lm_load_with_companion(const char *path, GBytes *bytes, GBytes *companion,
                                   const LmLoadOptions *options, LmJobProgress *progress,
                                   LmDiagnostics *diagnostics);

static inline LmDocument *lm_load_file(const char *path, const LmLoadOptions *options,
                                       LmDiagnostics *diagnostics)
{
    return lm_load(path, NULL, options, NULL, diagnostics);
}

static inline LmDocument *lm_load_bytes(const char *path, GBytes *bytes, const LmLoadOptions *options,
                                        LmDiagnostics *diagnostics)
{
    return lm_load(path, bytes, options, NULL, diagnostics);
}
