/* The size of text: in the project's font, or else by a fixed estimate. The canvas draws with the same
 * figures. */
#pragma once

#include "media/lm-font.h"

#define LM_LINE_HEIGHT 1.25F /* in multiples of the font size */

typedef struct {
    float width, height;
} LmSize;

/* In multiples of the font size. `font` may be NULL here and below, for the estimate. */
float lm_text_line_height(const LmFont *font);

typedef struct {
    const char *start;
    gsize length; /* in bytes */
    float width;
} LmTextLine;

typedef struct {
    LmSize size;
    guint n_lines;
} LmTextSize;

/* Lines break at newlines, and between words or wide characters where they would pass `max_width`, which may
 * be INFINITY. The first `max_lines` of them are written to `lines`. */
LmTextSize lm_text_measure(const char *text, const LmFont *font, float font_size, float max_width,
                           LmTextLine *lines, guint max_lines);

static inline LmSize lm_text_estimate(const char *text, float font_size, float max_width)
{
    return lm_text_measure(text, NULL, font_size, max_width, NULL, 0).size;
}
