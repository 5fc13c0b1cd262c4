/* The values of translate, scale, rotate and transform-origin. A third value is the depth, which changes
 * nothing on a flat screen. */
#include "style/lm-style-values.h"

#include "language/lm-values.h"

bool lm_style_read_translate(const char *text, LmLength translate[2])
{
    g_autofree char *copy = g_strdup(lm_same_word(text, "none") ? "0" : text);
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(copy, words);
    return count >= 1 && count <= 3 && lm_style_read_length(words[0], &translate[LM_AXIS_X]) &&
           lm_style_read_length(count > 1 ? words[1] : "0", &translate[LM_AXIS_Y]);
}

static bool read_factor(const char *word, float *factor)
{
    LmLength length;
    if (lm_style_read_number(word, factor))
        return true;
    if (!lm_style_read_length(word, &length) || length.unit != LM_UNIT_PERCENT)
        return false;
    *factor = length.value / 100;
    return true;
}

bool lm_style_read_scale(const char *text, float scale[2])
{
    g_autofree char *copy = g_strdup(lm_same_word(text, "none") ? "1" : text);
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(copy, words);
    float depth;
    return count >= 1 && count <= 3 && read_factor(words[0], &scale[LM_AXIS_X]) &&
           read_factor(words[count > 1], &scale[LM_AXIS_Y]) && read_factor(words[count - 1], &depth);
}

/* The angle may name its axis, before or after it, if that is z. */
bool lm_style_read_rotate(const char *text, float *degrees)
{
    g_autofree char *copy = g_strdup(lm_same_word(text, "none") ? "0" : text);
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(copy, words);
    if (count != 2)
        return count == 1 && lm_style_read_angle(words[0], degrees);
    bool axis_is_first = lm_same_word(words[0], "z");
    return lm_same_word(words[!axis_is_first], "z") && lm_style_read_angle(words[axis_is_first], degrees);
}

static const char *const origin_keywords[2][4] = {
    [LM_AXIS_X] = {"left", "center", "right", NULL},
    [LM_AXIS_Y] = {"top", "center", "bottom", NULL},
};

static bool read_coordinate(const char *word, LmAxis axis, LmLength *coordinate)
{
    LmIndex keyword = lm_value_find(origin_keywords[axis], word);
    if (keyword == LM_NONE)
        return lm_style_read_length(word, coordinate);
    *coordinate = (LmLength){50.0F * (float)keyword, LM_UNIT_PERCENT};
    return true;
}

static bool read_point(const char *x, const char *y, LmLength point[2])
{
    return read_coordinate(x, LM_AXIS_X, &point[LM_AXIS_X]) &&
           read_coordinate(y, LM_AXIS_Y, &point[LM_AXIS_Y]);
}

/* Keywords come in either order: "top left" is "left top". */
bool lm_style_read_origin(const char *text, LmLength origin[2])
{
    g_autofree char *copy = g_strdup(text);
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(copy, words);
    if (count < 1 || count > 3)
        return false;
    const char *second = count > 1 ? words[1] : "center";
    return read_point(words[0], second, origin) || read_point(second, words[0], origin);
}
