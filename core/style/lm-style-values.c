#include "style/lm-style-values.h"

#include "language/lm-values.h"

#include <math.h>
#include <pango/pango.h>
#include <string.h>

/* Beyond this a float no longer holds whole pixels. */
#define MAX_NUMBER 1e7
#define TRANSPARENT 0xffffff00

/* Returns what follows the number, or NULL. */
static const char *scan_number(const char *text, float *number)
{
    char *end;
    double value = g_ascii_strtod(text, &end);
    bool is_decimal = strspn(text, "+-.0123456789eE") >= (gsize)(end - text);
    if (end == text || !is_decimal || fabs(value) > MAX_NUMBER)
        return NULL;
    *number = (float)value;
    return end;
}

bool lm_style_read_number(const char *text, float *number)
{
    float value;
    const char *rest = scan_number(text, &value);
    if (!rest || *rest)
        return false;
    *number = value;
    return true;
}

bool lm_style_read_length(const char *text, LmLength *length)
{
    float value;
    const char *unit = scan_number(text, &value);
    if (!unit || (*unit && !g_str_equal(unit, "%") && g_ascii_strcasecmp(unit, "px") != 0))
        return false;
    *length = (LmLength){value, *unit == '%' ? LM_UNIT_PERCENT : LM_UNIT_PIXELS};
    return true;
}

bool lm_style_read_angle(const char *text, float *degrees)
{
    static const char *const units[] = {"deg", "grad", "rad", "turn", NULL};
    static const double degrees_in[] = {1, 0.9, 180 / G_PI, 360};
    float value;
    const char *unit = scan_number(text, &value);
    LmIndex index = unit ? lm_value_find(units, unit) : LM_NONE;
    if (index == LM_NONE && !(unit && !*unit && value == 0))
        return false;
    *degrees = index == LM_NONE ? 0 : (float)(value * degrees_in[index]);
    return true;
}

static bool read_hex_color(const char *digits, guint32 *color)
{
    gsize length = strlen(digits);
    if (length != 3 && length != 4 && length != 6 && length != 8)
        return false;
    for (gsize i = 0; i < length; i++) {
        if (!g_ascii_isxdigit(digits[i]))
            return false;
        guint32 digit = (guint32)g_ascii_xdigit_value(digits[i]);
        *color = length <= 4 ? *color << 8 | digit * 0x11 : *color << 4 | digit;
    }
    if (length % 3 == 0)
        *color = *color << 8 | 0xff;
    return true;
}

/* `text` follows the opening parenthesis of rgb() or rgba(). */
static bool read_channels(const char *text, guint32 *color)
{
    int count = 0;
    for (; count < 4 && *text != ')'; count++) {
        float value;
        text = scan_number(text + strspn(text, " "), &value);
        if (!text)
            return false;
        if (*text == '%') {
            value *= 2.55F;
            text++;
        } else if (count == 3) {
            value *= 255;
        }
        *color = *color << 8 | (guint32)lroundf(CLAMP(value, 0, 255));
        text += strspn(text, " ,/");
    }
    if (count == 3)
        *color = *color << 8 | 0xff;
    return count >= 3 && g_str_equal(text, ")");
}

/* Pango knows X11's colours as well as those of CSS. The extra names have a digit or a space, but for four.
 */
static bool is_x11_only(const char *name)
{
    static const char *const names[] = {"lightgoldenrod", "lightslateblue", "navyblue", "violetred", NULL};
    return strpbrk(name, "0123456789 ") || lm_value_find(names, name) != LM_NONE;
}

static bool read_named_color(const char *name, guint32 *color)
{
    PangoColor parsed;
    if (is_x11_only(name) || !pango_color_parse(&parsed, name))
        return lm_same_word(name, "transparent") || lm_same_word(name, "clear");
    *color = (guint32)(parsed.red >> 8) << 24 | (parsed.green >> 8) << 16 | (parsed.blue >> 8) << 8 | 0xff;
    return true;
}

bool lm_style_read_color(const char *text, guint32 *color)
{
    guint32 value = 0;
    bool valid;
    if (*text == '#')
        valid = read_hex_color(text + 1, &value);
    else if (g_ascii_strncasecmp(text, "rgb(", 4) == 0 || g_ascii_strncasecmp(text, "rgba(", 5) == 0)
        valid = read_channels(strchr(text, '(') + 1, &value);
    else
        valid = read_named_color(text, &value);
    if (valid)
        *color = value ? value : TRANSPARENT;
    return valid;
}

const char *lm_style_find_stop(const char *text, const char *stops)
{
    char quote = 0;
    gsize depth = 0;
    for (; *text; text++) {
        if (g_ascii_isalnum(*text))
            continue;
        if (quote) {
            if (*text == quote)
                quote = 0;
        } else if (depth == 0 && strchr(stops, *text)) {
            break;
        } else if (*text == '"' || *text == '\'') {
            quote = *text;
        } else if (*text == '(') {
            depth++;
        } else if (*text == ')' && depth > 0) {
            depth--;
        }
    }
    return text;
}

int lm_style_split_words(char *text, const char *words[LM_MAX_VALUE_WORDS])
{
    static const char spaces[] = " \t\r\n";
    int count = 0;
    while (*(text += strspn(text, spaces))) {
        if (count == LM_MAX_VALUE_WORDS)
            return 0;
        words[count++] = text;
        text += lm_style_find_stop(text, spaces) - text;
        if (*text)
            *text++ = '\0';
    }
    return count;
}

bool lm_style_value_is_closed(const char *value)
{
    g_autofree char *ended = g_strconcat(value, ";", NULL);
    const char *stop = lm_style_find_stop(ended, ";/");
    while (stop[0] == '/' && stop[1] != '*')
        stop = lm_style_find_stop(stop + 1, ";/");
    return g_str_equal(stop, ";");
}
