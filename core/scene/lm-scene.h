/* A picture of the state at the cursor, as a list of shapes. The canvas and the SVG writer both draw it. */
#pragma once

#include "trace/lm-path.h"

typedef guint32 LmColor; /* 0xRRGGBBAA; 0 draws nothing */

typedef struct {
    float x, y;
} LmPoint;

typedef enum {
    LM_SHAPE_BOX,  /* its stroke lies inside its rect */
    LM_SHAPE_TEXT, /* one line, in the middle of its rect's height, narrowed if it is wider */
    /* Stretched over its rect, and tinted by its fill. Its points are the corner and the size of the part of
     * the file that it shows, as fractions. */
    LM_SHAPE_IMAGE,
    LM_SHAPE_CURVE,   /* from the first point to the third, drawn towards the second */
    LM_SHAPE_POLYGON, /* closed if it has a fill */
    LM_SHAPE_CLIP,    /* to its rect and radius, until the matching UNCLIP */
    LM_SHAPE_UNCLIP,
    /* Until the matching UNTRANSFORM. Its points are the columns of a matrix: where the x and y axes go, and
     * then the offset. */
    LM_SHAPE_TRANSFORM,
    LM_SHAPE_UNTRANSFORM,
} LmShapeKind;

enum {
    LM_MAX_SHAPE_POINTS = 4,
    LM_DASH_ON = 5,
    LM_DASH_OFF = 3,
    LM_EXPORT_SIZE = 1280, /* the longer side of an exported picture */
};

/* Lengths are in the picture's pixels. */
typedef struct {
    guint8 kind;  /* LmShapeKind */
    guint8 align; /* of text, in halves of the spare width: 0 left, 1 centre, 2 right */
    guint8 n_points;
    bool dashed, bold, italic;
    LmColor fill, stroke; /* text has a fill, and its stroke is an outline */
    float line_width, radius, font_size;
    LmRect rect;
    LmPoint points[LM_MAX_SHAPE_POINTS];
    const char *text;
    const LmFont *font; /* of text; NULL for the window's own */
    const LmImage *image;
} LmShape;

static inline float lm_shape_baseline(const LmShape *text)
{
    if (text->font)
        return text->rect.y + text->font_size * lm_font_ascent(text->font);
    return text->rect.y + text->rect.height / 2 + text->font_size * 0.35F;
}

typedef struct {
    GArray *shapes; /* LmShape, back to front */
    GStringChunk *strings;
    GArray *taken;  /* LmRect: where labels and badges stand, so that the next can keep clear */
    LmMedia *media; /* keeps the shapes' fonts and images; or NULL */
} LmScene;

typedef enum {
    LM_LOOK_BOXES,    /* the layout gives no colours: labelled boxes */
    LM_LOOK_ON_DARK,  /* its own colours, and its text is mostly light */
    LM_LOOK_ON_LIGHT, /* its own colours, and its text is mostly dark */
} LmLook;

/* It reads every element, so keep the result. */
LmLook lm_look_of(const LmDocument *document);

typedef struct {
    float width, height; /* of the picture; what lies outside is left out */
    float scale;
    LmPoint origin; /* where the layout's top left corner is in the picture */
    LmLook look;
    bool dark;
    bool is_screen_light; /* for the overlays' colours: see lm_scene_is_light() */
} LmView;

/* A picture of the whole layout, with a margin for the marks, whose longer side is `size`. */
LmView lm_view_whole(const LmDocument *document, float size);
LmRect lm_view_rect(const LmView *view, const LmRect *rect);

LmScene *lm_scene_new(void);
void lm_scene_free(LmScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmScene, lm_scene_free)

/* The user's screen. Its cost follows what can be seen, as what is too small is left out. */
void lm_scene_add_layout(LmScene *scene, const LmWorld *world, const LmView *view);

/* Whether most of the picture is light, judged by its boxes at a few points. */
bool lm_scene_is_light(const LmScene *scene, const LmView *view);
bool lm_scene_equal(const LmScene *a, const LmScene *b);

static inline const LmShape *lm_scene_shape(const LmScene *scene, guint shape)
{
    return &g_array_index(scene->shapes, LmShape, shape);
}
