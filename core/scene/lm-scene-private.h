/* What the parts of a scene are drawn with. */
#pragma once

#include "scene/lm-scene.h"

#define LM_WHITE 0xffffffffU

/* Each carries white text. Lines take lm_view_line() and a halo, so that they show on any screen. */
#define LM_COLOR_TRICKLE 0x1c71d8ffU
#define LM_COLOR_BUBBLE 0xc64600ffU
#define LM_COLOR_ROUTER 0x9141acffU
#define LM_COLOR_LEAFMOST 0x1b8553ffU
#define LM_COLOR_NEUTRAL 0x3d3846ffU
#define LM_COLOR_BLOCKED 0xc01c28ffU
#define LM_COLOR_SELECTION 0x0a7685ffU

#define LM_TAG_HEIGHT 19.0F
/* Between the edge of the screen and the labels of full-screen elements. */
#define LM_EDGE_GAP 10.0F

LmColor lm_view_line(const LmView *view, LmColor color);
LmColor lm_view_halo(const LmView *view);

void lm_scene_add(LmScene *scene, LmShape shape);
void lm_scene_add_box(LmScene *scene, LmRect rect, float radius, LmColor fill, LmColor stroke, float width);
/* `shape` gives all but the kind and the text, which is copied. */
void lm_scene_add_text(LmScene *scene, LmShape shape, const char *text);

/* Moves `rect` by `step` until it is clear of all that was placed before, and keeps the place. False if it
 * would have to leave `bounds`. */
bool lm_scene_place(LmScene *scene, LmRect *rect, LmPoint step, LmRect bounds);
/* A word on a coloured pill, with its left (0), centre (1) or right (2) at `at`, or as near as is free. */
void lm_scene_add_tag(LmScene *scene, const LmView *view, LmPoint at, int align, LmColor color,
                      const char *text);

/* A tag in the first free place along the top of `screen`. */
void lm_scene_add_corner_tag(LmScene *scene, const LmView *view, LmRect screen, LmColor color,
                             const char *text);
float lm_tag_width(const char *text);

LmColor lm_color_fade(LmColor color, float opacity);
/* `top` painted on the opaque `under`. */
LmColor lm_color_over(LmColor top, LmColor under);
bool lm_color_is_light(LmColor color);

LmRect lm_rect_inset(LmRect rect, float x, float y);
bool lm_rects_meet(LmRect a, LmRect b);
/* The part of `rect` that is in `bounds`. */
LmRect lm_rect_clip(LmRect rect, LmRect bounds);

static inline LmRect lm_view_bounds(const LmView *view)
{
    return (LmRect){0, 0, view->width, view->height};
}
