#include "base/lm-json.h"

#include <stdbool.h>

/* Control and format characters are escaped too, so that the output is safe to print on a terminal. */
static void append_string(GString *json, const char *text)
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

void lm_json_add_key(GString *json, const char *key)
{
    g_assert(json->len > 0);
    g_string_append(json, json->str[json->len - 1] == '{' ? "\"" : ",\"");
    g_string_append(json, key);
    g_string_append(json, "\":");
}

void lm_json_add_string(GString *json, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    lm_json_add_key(json, key);
    append_string(json, value);
}

/* printf() is too slow here, because a trace has several numbers in each of millions of steps. */
void lm_json_add_number(GString *json, const char *key, gint64 value)
{
    char digits[24];
    char *start = digits + sizeof digits;

    if (value < 0)
        return;
    do {
        *--start = (char)('0' + value % 10);
        value /= 10;
    } while (value);
    lm_json_add_key(json, key);
    g_string_append_len(json, start, digits + sizeof digits - start);
}
