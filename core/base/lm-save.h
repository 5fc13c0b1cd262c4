/* Saves files so that a failure loses nothing. */
#pragma once

#include "base/lm-base.h"

/* Replaces the file, or what it links to, at once: after a failure the old one is whole. The error is in
 * G_FILE_ERROR, and the caller says which file it is about. */
bool lm_file_save(const char *file, const char *data, gsize length, GError **error);
