/* Text properties as elements inherit them, and the size of a control's text. */
#pragma once

#include "document/lm-document.h"
#include "media/lm-text-measure.h"

/* In pixels; it suits a screen of 1920 by 1080. */
#define LM_DEFAULT_FONT_SIZE 28.0F

/* In multiples of the font size. */
#define LM_CHECK_BOX_SIZE 1.0F
#define LM_MARK_GAP 0.4F /* between a check box or a key cap and the text */
#define LM_KEY_CAP_WIDTH 2.2F

typedef struct {
    float font_size;
    /* Each of these three is 0 where no ancestor gives one. */
    guint32 color;
    guint8 align;      /* LmTextAlign */
    guint8 font_style; /* LmFontStyle */
    bool wraps;
    guint64 font, font_asset; /* as in LmStyle */
    LmTextShadow shadow;
    float outline_width;
    guint32 outline_color;
} LmTextStyle;

#define LM_DEFAULT_TEXT_STYLE ((LmTextStyle){.font_size = LM_DEFAULT_FONT_SIZE})

/* The text style of an element with `style`, whose parent has `inherited`. */
LmTextStyle lm_text_style_inherit(LmTextStyle inherited, const LmStyle *style);

/* NULL where the project supplies no font for that style. */
const LmFont *lm_text_style_font(const LmTextStyle *style, const LmMedia *media);

/* The room that a control keeps round its text, on an edge for which its style gives no padding. Unlike
 * padding it gives way to an explicit width or height. */
float lm_control_inset(LmTag tag, LmEdge edge, float font_size);

/* The size of a childless control's content: its text, its check box or key cap, and those insets. */
LmSize lm_control_estimate(LmTag tag, const LmStyle *style, const char *text, const LmFont *font,
                           float font_size, float max_width);
