#include "base/lm-text-file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum {
    CHUNK_BYTES = 64 * 1024
};

static void report_errno(const char *file, LmDiagnostics *diagnostics)
{
    const char *reason = g_strerror(errno);
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, (LmPlace){file}, _("cannot read the file: %s"),
                       reason);
}

bool lm_file_check_size(const char *file, guint64 size, LmDiagnostics *diagnostics)
{
    if (size > LM_MAX_FILE_BYTES)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, (LmPlace){file},
                           _("the file is larger than the limit of %d MiB"), LM_MAX_FILE_BYTES >> 20);
    return size <= LM_MAX_FILE_BYTES;
}

GBytes *lm_stream_read(FILE *stream, const char *file, LmDiagnostics *diagnostics)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    gsize got = 0;
    do {
        guint before = bytes->len;
        g_byte_array_set_size(bytes, before + CHUNK_BYTES);
        got = fread(bytes->data + before, 1, CHUNK_BYTES, stream);
        g_byte_array_set_size(bytes, before + got);
        if (!lm_file_check_size(file, bytes->len, diagnostics))
            return NULL;
    } while (got == CHUNK_BYTES);
    if (ferror(stream)) {
        report_errno(file, diagnostics);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *lm_file_read(const char *path, LmDiagnostics *diagnostics)
{
    FILE *stream = g_fopen(path, "rb");
    if (!stream) {
        report_errno(path, diagnostics);
        return NULL;
    }
    GBytes *bytes = lm_stream_read(stream, path, diagnostics);
    (void)fclose(stream);
    return bytes;
}

static bool starts_with(GBytes *bytes, const char *mark)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= strlen(mark) && memcmp(data, mark, strlen(mark)) == 0;
}

bool lm_text_is_utf16(GBytes *bytes)
{
    return starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
}

static bool check_utf8(const char *file, const char *text, gsize size, LmDiagnostics *diagnostics)
{
    const char *fault = NULL;
    if (g_utf8_validate_len(text, size, &fault))
        return true;
    LmPlace place = {file, 1, 1};
    for (const char *at = text; at < fault; at = g_utf8_next_char(at)) {
        place.line += *at == '\n';
        place.column = *at == '\n' ? 1 : place.column + 1;
    }
    lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, place,
                       _("this is not UTF-8 text (byte 0x%02X); save the file as UTF-8"), (guchar)*fault);
    return false;
}

char *lm_text_decode(const char *file, GBytes *bytes, gsize *length, LmDiagnostics *diagnostics)
{
    gsize size = g_bytes_get_size(bytes);
    const char *data = size ? g_bytes_get_data(bytes, NULL) : "";
    if (!lm_file_check_size(file, size, diagnostics))
        return NULL;

    g_autofree char *converted = NULL;
    if (lm_text_is_utf16(bytes)) {
        data = converted = g_convert(data, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL);
        if (!converted) {
            lm_diagnostics_add(diagnostics, LM_SEVERITY_ERROR, (LmPlace){file},
                               _("the file starts as UTF-16 but is not valid UTF-16; save it as UTF-8"));
            return NULL;
        }
    } else if (starts_with(bytes, "\xEF\xBB\xBF")) {
        data += 3;
        size -= 3;
    }
    if (!check_utf8(file, data, size, diagnostics))
        return NULL;
    if (length)
        *length = size;
    return converted ? g_steal_pointer(&converted) : g_strndup(data, size);
}

char *lm_text_file_read(const char *path, gsize *length, LmDiagnostics *diagnostics)
{
    g_autoptr(GBytes) bytes = lm_file_read(path, diagnostics);
    return bytes ? lm_text_decode(path, bytes, length, diagnostics) : NULL;
}
