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
