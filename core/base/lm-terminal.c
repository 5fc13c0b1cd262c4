#include "base/lm-terminal.h"

static bool drives_terminal(gunichar c)
{
    bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders_text;
}

char *lm_terminal_safe(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '\n' || c == '\r' || c == '\t')
            g_string_append(safe, c == '\n' ? "\\n" : c == '\r' ? "\\r" : "\\t");
        else if (drives_terminal(c))
            g_string_append_printf(safe, c < 0x80 ? "\\x%02x" : "\\u%04x", c);
        else
            g_string_append_unichar(safe, c);
    }
    return g_string_free(safe, FALSE);
}

void lm_terminal_put_line(FILE *stream, const char *line)
{
    const char *at = line;

    /* A trace has millions of lines, and few need a copy. */
    while (g_ascii_isprint(*at))
        at++;

    g_autofree char *safe = *at ? lm_terminal_safe(line) : NULL;

    fputs(safe ? safe : line, stream);
    fputc('\n', stream);
}

void lm_terminal_append_line(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *safe = lm_terminal_safe(line);
    g_string_append_c(g_string_append(text, safe), '\n');
}
