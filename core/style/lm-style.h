/* The style properties that bear on geometry, clipping, visibility and the look of the canvas. */
#pragma once

#include "base/lm-diagnostics.h"

/* Nested percentages or scales can overflow a float. No rect lies further out than this. */
#define LM_MAX_COORDINATE 1e9F

typedef enum {
    LM_UNIT_UNSET,
    LM_UNIT_AUTO, /* `auto`, or `none` for a limit */
    LM_UNIT_PIXELS,
    LM_UNIT_PERCENT,
} LmUnit;

typedef struct {
    float value;
    guint32 unit; /* LmUnit; this wide so that lengths have no padding, and compare as bytes */
} LmLength;

/* 0 for `auto`, and where it is not given. */
static inline float lm_length_in_pixels(LmLength length, float whole)
{
    return length.unit == LM_UNIT_PERCENT ? length.value * whole / 100 : length.value;
}

typedef enum {
    LM_AXIS_X,
    LM_AXIS_Y,
} LmAxis;

/* An axis has the number of its near edge. Its far edge is that number plus two. */
typedef enum {
    LM_EDGE_LEFT,
    LM_EDGE_TOP,
    LM_EDGE_RIGHT,
    LM_EDGE_BOTTOM,
} LmEdge;

/* In each list of keywords, 0 stands for a property that is not given. */
typedef enum {
    LM_POSITION_UNSET,
    LM_POSITION_RELATIVE,
    LM_POSITION_ABSOLUTE,
} LmPosition;

typedef enum {
    LM_FLOW_UNSET,
    LM_FLOW_COLUMN,
    LM_FLOW_COLUMN_REVERSE,
    LM_FLOW_ROW,
    LM_FLOW_ROW_REVERSE,
} LmFlow;

typedef enum {
    LM_WRAP_UNSET,
    LM_WRAP_NONE,
    LM_WRAP_FORWARD,
    LM_WRAP_REVERSE,
} LmWrap;

typedef enum {
    LM_ALIGN_UNSET,
    LM_ALIGN_START,
    LM_ALIGN_CENTER,
    LM_ALIGN_END,
    LM_ALIGN_STRETCH,
    LM_ALIGN_AUTO,
    LM_ALIGN_SPACE_BETWEEN,
    LM_ALIGN_SPACE_AROUND,
    LM_ALIGN_SPACE_EVENLY,
} LmAlign;

typedef enum {
    LM_TEXT_ALIGN_UNSET,
    LM_TEXT_UPPER_LEFT,
    LM_TEXT_UPPER_CENTER,
    LM_TEXT_UPPER_RIGHT,
    LM_TEXT_MIDDLE_LEFT,
    LM_TEXT_MIDDLE_CENTER,
    LM_TEXT_MIDDLE_RIGHT,
    LM_TEXT_LOWER_LEFT,
    LM_TEXT_LOWER_CENTER,
    LM_TEXT_LOWER_RIGHT,
} LmTextAlign;

typedef enum {
    LM_FONT_UNSET,
    LM_FONT_NORMAL,
    LM_FONT_BOLD,
    LM_FONT_ITALIC,
    LM_FONT_BOLD_ITALIC,
} LmFontStyle;

typedef enum {
    LM_WHITE_SPACE_UNSET,
    LM_WHITE_SPACE_NOWRAP,
    LM_WHITE_SPACE_PRE,
    LM_WHITE_SPACE_NORMAL,
    LM_WHITE_SPACE_PRE_WRAP,
} LmWhiteSpace;

typedef enum {
    LM_SHOWN_AS_PARENT,
    LM_SHOWN,     /* visibility: visible, even inside a hidden element */
    LM_NOT_SHOWN, /* visibility: hidden */
} LmShown;

typedef enum {
    LM_IMAGE_STRETCHED,
    LM_IMAGE_COVERS,
    LM_IMAGE_CONTAINED,
    LM_IMAGE_SIZED,
} LmImageFit;

typedef struct {
    guint32 fit;      /* LmImageFit */
    LmLength size[2]; /* by LmAxis, for LM_IMAGE_SIZED */
} LmImageSize;

/* Where an image lies on one axis. */
typedef struct {
    float share;     /* of the spare room that comes before it: 0, 0.5 or 1 */
    LmLength offset; /* away from that edge */
} LmImagePlace;

typedef struct {
    float x, y;
    guint32 color; /* 0 where none is given */
} LmTextShadow;

typedef struct {
    /* What decides rects, as far as `clips`. These fields must have no padding between them. */
    guint64 font, font_asset; /* keys of references: see lm-style-reference.h */
    LmLength size[2], min_size[2], max_size[2], translate[2], origin[2]; /* by LmAxis */
    LmLength inset[4], margin[4], padding[4];                            /* by LmEdge */
    LmLength basis;
    float border[4];
    float scale[2];
    float rotate; /* degrees, clockwise */
    float grow, shrink;
    float font_size;         /* 0 where none is given in pixels */
    float font_size_percent; /* of the parent's; 0 where none is given as a percentage */
    guint8 position;         /* LmPosition */
    guint8 flow;             /* LmFlow */
    guint8 wrap;             /* LmWrap */
    guint8 justify, align_items, align_self, align_content; /* LmAlign */
    guint8 white_space;                                     /* LmWhiteSpace */
    bool clips;                                             /* overflow: hidden */

    /* What decides the element's visibility (P12). */
    bool display_none;
    guint8 shown; /* LmShown */

    /* What only changes the look, from `image` on. */
    guint64 image; /* the key of its reference, or 0 */
    LmImageSize image_size;
    LmImagePlace image_place[2]; /* by LmAxis */
    float slice[4];              /* by LmEdge, in texels */
    float slice_scale;
    guint32 tint;
    LmTextShadow shadow;
    float outline_width; /* of text; negative where none is given */
    guint32 outline_color;
    bool has_image;
    guint8 text_align; /* LmTextAlign */
    guint8 font_style; /* LmFontStyle */
    /* 0xRRGGBBAA; 0 where none is given. A colour that is given is never 0, even if it is transparent. */
    guint32 background_color;
    guint32 border_color;
    guint32 color;
    float border_radius;         /* in pixels */
    float border_radius_percent; /* of the size */
    float opacity;
} LmStyle;

void lm_style_init(LmStyle *style);
/* Applies one declaration, and returns whether it is modelled and valid. An unknown or unmodelled property is
 * a warning, and a bad value is reported with `severity`. `diagnostics` may be NULL. */
bool lm_style_apply(LmStyle *style, const char *name, const char *value, LmPlace place, LmSeverity severity,
                    LmDiagnostics *diagnostics);
/* Whether an element gets the same rect, and gives its children the same, with either style. */
bool lm_style_same_geometry(const LmStyle *a, const LmStyle *b);

/* A set of longhands: the properties that are not shorthands for others. */
typedef struct {
    guint64 words[2];
} LmLonghands;

/* The longhands that a modelled property sets. The set is empty for any other property. */
LmLonghands lm_style_longhands(const char *name);
/* Adds `wanted` to `taken`, and returns whether any of them was not yet there. */
bool lm_longhands_take(LmLonghands *taken, LmLonghands wanted);

typedef enum {
    LM_PROPERTY_UNKNOWN,
    LM_PROPERTY_MODELLED,
    LM_PROPERTY_COSMETIC,   /* accepted quietly, as are --variables */
    LM_PROPERTY_UNMODELLED, /* it could move an element, so it is warned of */
} LmPropertyKind;

LmPropertyKind lm_style_property_kind(const char *name);
bool lm_style_property_is_inherited(const char *name);
/* Whether the property can move, show or hide an element, and so change where input goes. */
bool lm_style_property_affects_input(const char *name);
