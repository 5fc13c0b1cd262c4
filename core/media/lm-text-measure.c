#include "media/lm-text-measure.h"

float lm_text_line_height(const LmFont *font)
{
    return font ? lm_font_line_height(font) : LM_LINE_HEIGHT;
}

/* Widths are summed in whole twentieths of the font size, so that no rounding moves a line break. */
enum {
    NARROW = 6,
    ORDINARY = 12,
    CAPITAL = 14,
    BROAD = 18,
    WIDE = 20,
};

/* The ASCII characters that are neither ordinary nor plain capitals. */
static const guint8 ascii_widths[128] = {
    [' '] = NARROW, ['!'] = NARROW, ['\''] = NARROW, [','] = NARROW, ['.'] = NARROW,
    [':'] = NARROW, [';'] = NARROW, ['I'] = NARROW,  ['i'] = NARROW, ['j'] = NARROW,
    ['l'] = NARROW, ['M'] = BROAD,  ['W'] = BROAD,   ['m'] = BROAD,  ['w'] = BROAD,
};

static inline int advance(gunichar c)
{
    if (c >= 0x80)
        return g_unichar_iszerowidth(c) ? 0 : g_unichar_iswide(c) ? WIDE : ORDINARY;
    if (ascii_widths[c])
        return ascii_widths[c];
    return c >= 'A' && c <= 'Z' ? CAPITAL : ORDINARY;
}

/* In font units. The estimate stands in for a character that the font lacks. */
static int advance_in_font(const LmFont *font, gunichar c)
{
    int width = lm_font_advance(font, c);
    return width >= 0 ? width : advance(c) * (LM_FONT_UNITS / WIDE);
}

/* A place in the text, and the width of its line up to there. */
typedef struct {
    const char *at;
    gint64 width;
} Mark;

typedef struct {
    float unit;
    LmTextLine *lines;
    guint max_lines;
    guint n_lines;
    const char *start; /* of the current line */
    gint64 widest;
} Measurer;

static void end_line(Measurer *measurer, Mark end, const char *next)
{
    if (measurer->n_lines < measurer->max_lines)
        measurer->lines[measurer->n_lines] =
            (LmTextLine){measurer->start, end.at - measurer->start, (float)end.width * measurer->unit};
    measurer->n_lines++;
    measurer->widest = MAX(measurer->widest, end.width);
    measurer->start = next;
}

LmTextSize lm_text_measure(const char *text, const LmFont *font, float font_size, float max_width,
                           LmTextLine *lines, guint max_lines)
{
    if (!text || !*text)
        return (LmTextSize){{0, 0}};
    Measurer measurer = {font_size / (font ? (float)LM_FONT_UNITS : (float)WIDE), lines, max_lines,
                         .start = text};
    float room = max_width / measurer.unit + (font ? LM_FONT_UNITS / (2.0F * WIDE) : 0.5F);
    Mark here = {text};
    /* If the line breaks at the last place where it may, it ends at `before_word` and the next starts at
     * `word`. */
    Mark before_word = {text};
    Mark word = {text};
    while (*here.at) {
        gunichar c = (guchar)*here.at < 0x80 ? (guchar)*here.at : g_utf8_get_char(here.at);
        const char *next = g_utf8_next_char(here.at);
        if (c == '\n') {
            end_line(&measurer, here, next);
            here = word = (Mark){next};
            continue;
        }
        int width = advance(c);
        bool is_wide = width == WIDE;
        if (font)
            width = advance_in_font(font, c);
        if (is_wide && word.width != here.width)
            word = before_word = here;
        if (c != ' ' && word.width > 0 && (float)(here.width + width) > room) {
            end_line(&measurer, before_word, word.at);
            here.width -= word.width;
            word.width = 0;
        }
        Mark after = {next, here.width + width};
        if (c == ' ' || is_wide) {
            before_word = c == ' ' ? here : after;
            word = after;
        }
        here = after;
    }
    end_line(&measurer, here, NULL);
    return (LmTextSize){{(float)measurer.widest * measurer.unit,
                         (float)measurer.n_lines * lm_text_line_height(font) * font_size},
                        measurer.n_lines};
}
