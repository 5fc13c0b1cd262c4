#include "debug/lm-quoting.h"

#include <stdbool.h>

void lm_json_append_string(GString *json, const char *text)
{
    g_string_append_c(json, '"');
    while (*text) {
        const char *run = text;

        while (g_ascii_isprint(*text) && *text != '"' && *text != '\\')
            text++;
        g_string_append_len(json, run, text - run);
        if (!*text)
            break;

        gunichar c = g_utf8_get_char_validated(text, -1);
        bool valid = g_unichar_validate(c);

        if (c == '"' || c == '\\')
            g_string_append_printf(json, "\\%c", *text);
        else if (valid && c <= 0xFFFF && !g_unichar_isprint(c))
            g_string_append_printf(json, "\\u%04x", c);
        else
            g_string_append_unichar(json, valid ? c : 0xFFFD);
        text = valid ? g_utf8_next_char(text) : text + 1;
    }
    g_string_append_c(json, '"');
}

/* Graphviz reads entities in any label, so an ampersand is escaped too. */
void lm_dot_append_text(GString *dot, const char *text)
{
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(dot, '\\');
        if (*c == '&')
            g_string_append(dot, "&amp;");
        else
            g_string_append_c(dot, g_ascii_iscntrl(*c) ? ' ' : *c);
    }
}
