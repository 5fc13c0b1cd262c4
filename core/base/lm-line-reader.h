/* Reads text of any size line by line, in bounded memory. Lines may end in LF, CRLF or CR. */
#pragma once

#include "base/lm-diagnostics.h"
#include "base/lm-job-progress.h"

enum {
    LM_MAX_LINE_BYTES = 64 * 1024, /* the rest of a longer line is dropped */
    LM_MAX_LOG_GIB = 2,            /* so that line numbers fit in 32 bits */
};

typedef struct LmLineReader LmLineReader;

/* Reads `bytes`, or the regular file `file` if they are NULL. `progress` may be NULL. Returns NULL after it
 * has added an error. */
LmLineReader *lm_line_reader_new(const char *file, GBytes *bytes, LmJobProgress *progress,
                                 LmDiagnostics *diagnostics);
void lm_line_reader_free(LmLineReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmLineReader, lm_line_reader_free)

/* The next line in UTF-8, which lasts until the next call, or NULL at the end. NULs are left out. Other stray
 * bytes are kept, so pass a line through g_utf8_make_valid() before you keep any of it. */
const char *lm_line_reader_next(LmLineReader *reader);
/* Whether reading ended early, because of an error or because it was cancelled. */
bool lm_line_reader_failed(const LmLineReader *reader);
