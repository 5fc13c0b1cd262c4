#include "geometry/lm-flex-text.h"

#include "style/lm-style-reference.h"

/* Nested percentages could otherwise grow without bound. */
#define MAX_FONT_SIZE 10000.0F

LmTextStyle lm_text_style_inherit(LmTextStyle inherited, const LmStyle *style)
{
    LmTextStyle own = inherited;
    if (style->font_size > 0)
        own.font_size = style->font_size;
    else if (style->font_size_percent > 0)
        own.font_size *= style->font_size_percent / 100;
    own.font_size = MIN(own.font_size, MAX_FONT_SIZE);
    if (style->color)
        own.color = style->color;
    if (style->text_align)
        own.align = style->text_align;
    if (style->font_style)
        own.font_style = style->font_style;
    if (style->white_space)
        own.wraps = style->white_space >= LM_WHITE_SPACE_NORMAL;
    if (style->font)
        own.font = style->font;
    if (style->font_asset)
        own.font_asset = style->font_asset;
    if (style->shadow.color)
        own.shadow = style->shadow;
    if (style->outline_width >= 0)
        own.outline_width = style->outline_width;
    if (style->outline_color)
        own.outline_color = style->outline_color;
    return own;
}

/* Unity's default theme gives a font asset, so -unity-font counts only once that is cleared. */
const LmFont *lm_text_style_font(const LmTextStyle *style, const LmMedia *media)
{
    return lm_media_font(media, style->font_asset == LM_NO_FONT_ASSET ? style->font : style->font_asset);
}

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

float lm_control_inset(LmTag tag, LmEdge edge, float font_size)
{
    bool sideways = edge == LM_EDGE_LEFT || edge == LM_EDGE_RIGHT;
    return font_size * (sideways ? lm_tags[tag].look.inset_x : lm_tags[tag].look.inset_y);
}

static float mark_width(LmTag tag)
{
    if (lm_tags[tag].look.mark == LM_MARK_CHECK_BOX || lm_tags[tag].look.mark == LM_MARK_RADIO)
        return LM_CHECK_BOX_SIZE;
    return lm_tags[tag].look.mark == LM_MARK_KEY_CAP ? LM_KEY_CAP_WIDTH : 0;
}

LmSize lm_control_estimate(LmTag tag, const LmStyle *style, const char *text, const LmFont *font,
                           float font_size, float max_width)
{
    float around[2] = {0, 0};
    for (LmEdge edge = LM_EDGE_LEFT; edge <= LM_EDGE_BOTTOM; edge++)
        if (style->padding[edge].unit == LM_UNIT_UNSET)
            around[edge % 2] += lm_control_inset(tag, edge, font_size);
    float mark = mark_width(tag);
    if (mark > 0)
        around[LM_AXIS_X] += font_size * (text && *text ? mark + LM_MARK_GAP : mark);

    LmSize size = lm_text_measure(text, font, font_size, max_width - around[LM_AXIS_X], NULL, 0).size;
    if (tag != LM_TAG_LABEL)
        size.height = MAX(size.height, lm_text_line_height(font) * font_size);
    return (LmSize){size.width + around[LM_AXIS_X], size.height + around[LM_AXIS_Y]};
}
