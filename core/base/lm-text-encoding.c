#include "base/lm-text-encoding.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *start;
    gsize length;
    LmTextEncoding encoding;
} signatures[] = {
    {"\xEF\xBB\xBF", 3, {"\xEF\xBB\xBF", "UTF-8"}},
    {"\xFF\xFE", 2, {"\xFF\xFE", "UTF-16LE"}},
    {"\xFE\xFF", 2, {"\xFE\xFF", "UTF-16BE"}},
    {"<\0", 2, {"", "UTF-16LE"}},
    {"\0<", 2, {"", "UTF-16BE"}},
};

static char *charset_of(const char *text, gsize length, LmTextEncoding encoding)
{
    g_autoptr(GRegex) declaration =
        g_regex_new("^<\\?xml[^>]*\\sencoding\\s*=\\s*[\"']([\\w.-]+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (encoding.charset)
        return g_strdup(encoding.charset);
    return g_regex_match_full(declaration, text, (gssize)length, 0, 0, &match, NULL)
               ? g_match_info_fetch(match, 1)
               : g_strdup("UTF-8");
}

static bool has_only_crlf(const char *text)
{
    const char *end = strchr(text, '\n');

    for (const char *each = end; each; each = strchr(each + 1, '\n')) {
        if (each == text || each[-1] != '\r')
            return false;
    }
    return end;
}

static char *change_line_ends(const char *text, bool to_crlf)
{
    GString *changed = g_string_new(NULL);

    for (; *text; text++) {
        if (*text == '\n' && to_crlf)
            g_string_append_c(changed, '\r');
        if (*text != '\r' || text[1] != '\n')
            g_string_append_c(changed, *text);
    }
    return g_string_free(changed, FALSE);
}

char *lm_text_for_editing(GBytes *bytes, LmTextEncoding *encoding)
{
    gsize size = g_bytes_get_size(bytes);
    const char *data = size ? g_bytes_get_data(bytes, NULL) : "";

    *encoding = (LmTextEncoding){""};
    for (gsize i = 0; i < G_N_ELEMENTS(signatures); i++) {
        if (size >= signatures[i].length && memcmp(data, signatures[i].start, signatures[i].length) == 0)
            *encoding = signatures[i].encoding;
    }

    gsize skipped = strlen(encoding->mark);
    g_autofree char *charset = charset_of(data, size, *encoding);
    g_autofree char *text =
        g_convert(data + skipped, (gssize)(size - skipped), "UTF-8", charset, NULL, &size, NULL);

    if (!text || !g_utf8_validate_len(text, size, NULL))
        return NULL;
    encoding->has_crlf = has_only_crlf(text);
    return encoding->has_crlf ? change_line_ends(text, false) : g_steal_pointer(&text);
}

GBytes *lm_text_for_saving(const char *text, LmTextEncoding encoding, GError **error)
{
    g_autofree char *changed = encoding.has_crlf ? change_line_ends(text, true) : NULL;
    g_autofree char *charset = charset_of(text, strlen(text), encoding);
    gsize size = 0;
    g_autofree char *data = g_convert(changed ? changed : text, -1, charset, "UTF-8", NULL, &size, NULL);

    if (!data) {
        g_set_error(error, G_CONVERT_ERROR, G_CONVERT_ERROR_FAILED,
                    _("the text cannot be written in the encoding %s; declare UTF-8 instead"), charset);
        return NULL;
    }
    return g_string_free_to_bytes(g_string_append_len(g_string_new(encoding.mark), data, (gssize)size));
}
