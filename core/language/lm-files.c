#include "language/lm-files.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 64 * 1024,
    NEW_FILE_MODE = 0666,
};

static void set_system_error(GError **error, int code)
{
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
}

GBytes *lm_stream_read(FILE *stream, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gsize count;

    do {
        gsize start = text->len;

        g_string_set_size(text, start + CHUNK_BYTES);
        count = fread(text->str + start, 1, CHUNK_BYTES, stream);
        g_string_truncate(text, start + count);
    } while (count == CHUNK_BYTES && text->len <= LM_MAX_FILE_BYTES);

    if (ferror(stream)) {
        set_system_error(error, errno);
        return NULL;
    }
    if (text->len > LM_MAX_FILE_BYTES) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    _("The file is larger than the limit of %d MiB"), LM_MAX_FILE_BYTES / (1024 * 1024));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

GBytes *lm_file_read(const char *file, GError **error)
{
    FILE *stream = g_fopen(file, "rb");

    if (!stream) {
        set_system_error(error, errno);
        return NULL;
    }
    GBytes *bytes = lm_stream_read(stream, error);
    fclose(stream);
    return bytes;
}

/* Renaming would replace a device, a pipe or a read-only file without a complaint. */
static bool may_replace(const char *file, const GStatBuf *status, GError **error)
{
    if (!S_ISREG(status->st_mode)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("It is not a regular file"));
        return false;
    }
    if (g_access(file, W_OK) != 0) {
        set_system_error(error, errno);
        return false;
    }
    return true;
}

bool lm_file_save(const char *file, const char *data, gsize length, GError **error)
{
    GStatBuf status = {.st_mode = NEW_FILE_MODE};

    if (g_stat(file, &status) == 0 && !may_replace(file, &status, error))
        return false;

    g_autofree char *linked = realpath(file, NULL);
    return g_file_set_contents_full(linked ? linked : file, data, (gssize)length,
                                    G_FILE_SET_CONTENTS_CONSISTENT, (int)(status.st_mode & ACCESSPERMS),
                                    error);
}
