/* The values of the properties for background images and text effects. */
#include "language/lm-values.h"
#include "style/lm-style-values.h"

void lm_style_read_scale_mode(const char *text, LmImageSize *size)
{
    static const char *const modes[] = {"stretch-to-fill", "scale-and-crop", "scale-to-fit", NULL};
    LmIndex fit = lm_value_find(modes, text);

    if (fit != LM_NONE)
        *size = (LmImageSize){fit};
}

void lm_style_read_image_size(const char *text, LmImageSize *size)
{
    g_autofree char *copy = g_strdup(text);
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(copy, words);
    LmImageSize read = {LM_IMAGE_SIZED, {{0, LM_UNIT_AUTO}, {0, LM_UNIT_AUTO}}};

    for (int i = 0; i < MIN(count, 2); i++) {
        if (lm_same_word(words[i], "cover") || lm_same_word(words[i], "contain"))
            read.fit = lm_same_word(words[i], "cover") ? LM_IMAGE_COVERS : LM_IMAGE_CONTAINED;
        else if (!lm_same_word(words[i], "auto") && !lm_style_read_length(words[i], &read.size[i]))
            return;
    }
    if (count > 0)
        *size = read;
}

/* A keyword names its own axis, and a length after a keyword is that keyword's offset. */
void lm_style_read_image_place(const char *text, LmImagePlace *places, int n_axes)
{
    static const char *const edges[] = {"left", "top", "right", "bottom", NULL};
    g_autofree char *copy = g_strdup(text);
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(copy, words);
    LmImagePlace read[2] = {{0.5F}, {0.5F}};
    LmImagePlace *last_edge = NULL;

    for (int i = 0; i < count; i++) {
        LmIndex edge = lm_value_find(edges, words[i]);
        LmImagePlace *place = last_edge ? last_edge : &read[MIN(i, n_axes - 1)];

        last_edge = edge == LM_NONE ? NULL : &read[n_axes == 1 ? 0 : edge % 2];
        if (last_edge)
            *last_edge = (LmImagePlace){edge >= LM_EDGE_RIGHT ? 1.0F : 0.0F};
        else if (lm_style_read_length(words[i], &place->offset))
            place->share = place->share == 1 ? 1 : 0;
        else if (!lm_same_word(words[i], "center"))
            return;
    }
    for (int axis = 0; axis < n_axes; axis++)
        places[axis] = read[axis];
}

/* Reads lengths and a colour, in any order. Returns the number of lengths. */
static int read_lengths_and_color(const char *text, float lengths[LM_MAX_VALUE_WORDS], guint32 *color)
{
    g_autofree char *copy = g_strdup(text);
    const char *words[LM_MAX_VALUE_WORDS];
    int count = lm_style_split_words(copy, words);
    int n_lengths = 0;

    for (int i = 0; i < count; i++) {
        LmLength length;

        if (lm_style_read_length(words[i], &length))
            lengths[n_lengths++] = length.value;
        else
            lm_style_read_color(words[i], color);
    }
    return n_lengths;
}

void lm_style_read_shadow(const char *text, LmTextShadow *shadow)
{
    float lengths[LM_MAX_VALUE_WORDS] = {0};
    guint32 color = 0;

    /* A shadow without a colour, such as `none`, still overrides an inherited one. */
    lm_style_read_color("transparent", &color);
    read_lengths_and_color(text, lengths, &color);
    *shadow = (LmTextShadow){lengths[0], lengths[1], color};
}

void lm_style_read_outline(const char *text, float *width, guint32 *color)
{
    float lengths[LM_MAX_VALUE_WORDS];

    if (read_lengths_and_color(text, lengths, color) > 0)
        *width = MAX(lengths[0], 0);
}
