/* The file that -o names. `output` may be NULL or "-", for standard output. A function that returns false
 * has said why on standard error. */
#pragma once

#include "base/lm-base.h"

bool lm_output_is_file(const char *output);
/* The name's extension in lower case, with its dot, or "" if it has none. */
char *lm_output_extension(const char *output);
/* Refuses a name whose extension stands for another kind of content. `extensions` are the right ones for what
 * will be written, the usual one first and NULL last. */
bool lm_output_fits(const char *output, const char *const *extensions);
/* Refuses an output that is one of the NULL-terminated `inputs`. */
bool lm_output_spares(const char *output, const char *const *inputs);
/* Replaces the file atomically. Errors on standard output are left for main() to report. */
bool lm_output_write(const char *output, const char *data, gsize length);
