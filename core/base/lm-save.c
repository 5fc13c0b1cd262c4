#include "base/lm-save.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
};

/* Renaming would replace a device, a pipe or a read-only file without a complaint. */
static bool may_replace(const char *file, const GStatBuf *status, GError **error)
{
    if (!S_ISREG(status->st_mode)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("It is not a regular file"));
        return false;
    }
    if (g_access(file, W_OK) != 0) {
        int code = errno;
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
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
