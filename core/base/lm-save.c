#include "base/lm-save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
    MAX_LINKS = 40,
};

static bool fail(int code, GError **error)
{
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
    return false;
}

/* Unlike realpath(), this follows a link to a file that does not exist yet. NULL for a loop of links. */
static char *follow_links(const char *file)
{
    g_autofree char *path = g_strdup(file);

    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(path, NULL);
        g_autofree char *folder = g_path_get_dirname(path);

        if (!target)
            return g_steal_pointer(&path);
        g_free(path);
        path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return NULL;
}

/* Returns 0 or an errno value. The space is reserved first, so a full disk fails before any byte changes. */
static int write_over(int descriptor, const char *data, gsize length, off_t former_length)
{
    int code = length > 0 ? posix_fallocate(descriptor, 0, (off_t)length) : 0;

    if (code != 0)
        return ftruncate(descriptor, former_length) == 0 ? code : errno;
    for (gsize done = 0; done < length;) {
        ssize_t count = write(descriptor, data + done, length - done);

        if (count < 0)
            return errno;
        done += count;
    }
    return ftruncate(descriptor, (off_t)length) == 0 && fsync(descriptor) == 0 ? 0 : errno;
}

static bool save_in_place(const char *path, const char *data, gsize length, const GStatBuf *status,
                          GError **error)
{
    int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);

    if (descriptor < 0)
        return fail(errno, error);

    int code = write_over(descriptor, data, length, status->st_size);
    close(descriptor);
    return code == 0 || fail(code, error);
}

static bool replace(const char *path, const char *data, gsize length, const GStatBuf *status, GError **error)
{
    int mode = (int)(status->st_mode & ACCESSPERMS);

    if (!g_file_set_contents_full(path, data, (gssize)length, G_FILE_SET_CONTENTS_CONSISTENT, mode, error))
        return false;
    /* The new file has the user's own group, and the umask has narrowed its mode. If the former group cannot
     * be restored, its rights must not pass to this one. */
    if (chown(path, (uid_t)-1, status->st_gid) == 0)
        g_chmod(path, mode);
    return true;
}

bool lm_file_save(const char *file, const char *data, gsize length, GError **error)
{
    g_autofree char *path = follow_links(file);
    GStatBuf status;

    if (!path)
        return fail(ELOOP, error);
    if (g_stat(file, &status) != 0)
        return g_file_set_contents_full(path, data, (gssize)length, G_FILE_SET_CONTENTS_CONSISTENT,
                                        NEW_FILE_MODE, error);
    /* Renaming would replace a device, a pipe or a read-only file without a complaint. */
    if (!S_ISREG(status.st_mode)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("It is not a regular file"));
        return false;
    }
    if (g_access(path, W_OK) != 0)
        return fail(errno, error);
    /* Renaming would also part the file from its hard links, or take it from its owner. */
    if (status.st_nlink > 1 || status.st_uid != geteuid())
        return save_in_place(path, data, length, &status, error);
    return replace(path, data, length, &status, error);
}
