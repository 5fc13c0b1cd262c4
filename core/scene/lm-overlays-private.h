/* The functions of the overlay table, and what they share. */
#pragma once

#include "scene/lm-overlays.h"
#include "scene/lm-scene-private.h"
#include "state/lm-element-names.h"

/* The element's bounds in the picture. False if it is not in the picture. */
bool lm_overlay_find_rect(const LmOverlayInput *input, LmIndex element, LmRect *rect);
/* The part of the layout's screen that is in the picture. */
LmRect lm_overlay_screen(const LmOverlayInput *input);
/* Whether a rect of the picture covers nearly all of that part, so that a line round it would say nothing. */
bool lm_overlay_fills_screen(const LmOverlayInput *input, LmRect rect);
void lm_overlay_add_outline(LmScene *scene, const LmView *view, LmRect rect, LmColor color, bool dashed);
/* A tag right of the rect, or left of it where there is no room, or else above it. */
void lm_overlay_add_side_tag(LmScene *scene, const LmView *view, LmRect rect, LmColor color,
                             const char *text);
/* A curve with a head at `to`, which bends towards `control`. */
void lm_overlay_add_arrow(LmScene *scene, const LmView *view, const LmPoint from_control_to[3], LmColor color,
                          bool dashed);
LmPoint lm_point_towards(LmPoint from, LmPoint to, float distance);

/* lm-overlay-areas.c */
void lm_draw_outlines(LmScene *scene, const LmOverlayInput *input);
void lm_draw_clickable(LmScene *scene, const LmOverlayInput *input);
void lm_label_clickable(LmScene *scene, const LmOverlayInput *input);

/* lm-overlay-highlight.c */
void lm_draw_highlight(LmScene *scene, const LmOverlayInput *input);
void lm_label_highlight(LmScene *scene, const LmOverlayInput *input);
void lm_draw_selection(LmScene *scene, const LmOverlayInput *input);

/* lm-overlay-navigation.c */
void lm_draw_navigation(LmScene *scene, const LmOverlayInput *input);
void lm_label_navigation(LmScene *scene, const LmOverlayInput *input);

/* lm-overlay-state.c */
void lm_draw_roots(LmScene *scene, const LmOverlayInput *input);
void lm_label_roots(LmScene *scene, const LmOverlayInput *input);
void lm_draw_focus(LmScene *scene, const LmOverlayInput *input);
void lm_label_focus(LmScene *scene, const LmOverlayInput *input);
void lm_reserve_pointer(LmScene *scene, const LmOverlayInput *input);
void lm_draw_pointer(LmScene *scene, const LmOverlayInput *input);

/* lm-overlay-route.c */
void lm_draw_route(LmScene *scene, const LmOverlayInput *input);
