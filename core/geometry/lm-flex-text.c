#include "geometry/lm-flex-text.h"

/* Nested percentages could otherwise grow without bound. */
#define MAX_FONT_SIZE 10000.0F

LmTextStyle lm_text_style_inherit(LmTextStyle inherited, const LmStyle *style)
{
    LmTextStyle own = inherited;
    if (!style)
        return own;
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
    return own;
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

LmSize lm_text_estimate(const char *text, float font_size, float max_width)
{
    if (!text || !*text)
        return (LmSize){0, 0};
    float unit = font_size / WIDE;
    float room = max_width / unit + 0.5F;
    gint64 widest = 0;
    gint64 line = 0;
    gint64 word_start = 0; /* where the line may break, and how wide it would then be */
    gint64 before_word = 0;
    gint64 lines = 1;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = (guchar)*at < 0x80 ? (guchar)*at : g_utf8_get_char(at);
        if (c == '\n') {
            widest = MAX(widest, line);
            line = word_start = before_word = 0;
            lines++;
            continue;
        }
        int width = advance(c);
        if (width == WIDE && word_start != line)
            word_start = before_word = line;
        if (c != ' ' && word_start > 0 && (float)(line + width) > room) {
            widest = MAX(widest, before_word);
            line -= word_start;
            word_start = before_word = 0;
            lines++;
        }
        line += width;
        if (c == ' ' || width == WIDE) {
            before_word = c == ' ' ? line - width : line;
            word_start = line;
        }
    }
    return (LmSize){(float)MAX(widest, line) * unit, (float)lines * LM_LINE_HEIGHT * font_size};
}

float lm_control_inset(LmTag tag, LmEdge edge, float font_size)
{
    bool sideways = edge == LM_EDGE_LEFT || edge == LM_EDGE_RIGHT;
    return font_size * (sideways ? lm_tags[tag].look.inset_x : lm_tags[tag].look.inset_y);
}

static float mark_width(LmTag tag)
{
    if (lm_tags[tag].look.mark == LM_MARK_CHECK_BOX)
        return LM_CHECK_BOX_SIZE;
    return lm_tags[tag].look.mark == LM_MARK_KEY_CAP ? LM_KEY_CAP_WIDTH : 0;
}

LmSize lm_control_estimate(LmTag tag, const LmStyle *style, const char *text, float font_size,
                           float max_width)
{
    float around[2] = {0, 0};
    for (LmEdge edge = LM_EDGE_LEFT; edge <= LM_EDGE_BOTTOM; edge++)
        if (!style || style->padding[edge].unit == LM_UNIT_UNSET)
            around[edge % 2] += lm_control_inset(tag, edge, font_size);
    float mark = mark_width(tag);
    if (mark > 0)
        around[LM_AXIS_X] += font_size * (text && *text ? mark + LM_MARK_GAP : mark);

    LmSize size = lm_text_estimate(text, font_size, max_width - around[LM_AXIS_X]);
    if (tag != LM_TAG_LABEL)
        size.height = MAX(size.height, LM_LINE_HEIGHT * font_size);
    return (LmSize){size.width + around[LM_AXIS_X], size.height + around[LM_AXIS_Y]};
}
