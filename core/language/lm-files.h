/* Reading and saving whole files. Errors are in G_FILE_ERROR; the caller says which file one is about. */
#pragma once

#include <stdio.h>

#include "language/lm-base.h"

/* Each refuses more than LM_MAX_FILE_BYTES. A NUL that is not counted follows the bytes. */
GBytes *lm_file_read(const char *file, GError **error);
GBytes *lm_stream_read(FILE *stream, GError **error);

/* Replaces the file, or what it links to, at once: after a failure the old one is whole. */
bool lm_file_save(const char *file, const char *data, gsize length, GError **error);
