/* Reads input files. Each function returns NULL after it has added an error. */
#pragma once

#include "base/lm-diagnostics.h"

#include <stdio.h>

/* The bytes of a file or pipe, up to LM_MAX_FILE_BYTES. */
GBytes *lm_file_read(const char *path, LmDiagnostics *diagnostics);
/* Likewise from an open stream, such as standard input. `file` names it in messages. */
GBytes *lm_stream_read(FILE *stream, const char *file, LmDiagnostics *diagnostics);
/* Adds an error if `size` is past LM_MAX_FILE_BYTES. */
bool lm_file_check_size(const char *file, guint64 size, LmDiagnostics *diagnostics);

/* UTF-8, or UTF-16 with a byte order mark, as UTF-8 with no mark and no NUL but the last. Line ends are
 * left as they are. `length` may be NULL. */
char *lm_text_decode(const char *file, GBytes *bytes, gsize *length, LmDiagnostics *diagnostics);
bool lm_text_is_utf16(GBytes *bytes);

/* lm_file_read(), then lm_text_decode(). */
char *lm_text_file_read(const char *path, gsize *length, LmDiagnostics *diagnostics);
