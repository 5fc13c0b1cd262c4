#include "scene/lm-overlays-private.h"

#include "state/lm-tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ARROW_HEAD 8.0F
#define FULL_SCREEN_SHARE 0.9F
#define SIDE_GAP 10.0F

const LmOverlay lm_overlays[LM_N_OVERLAYS] = {
    [LM_OVERLAY_OUTLINES] = {"outlines", N_("_Outlines"), .draw = lm_draw_outlines},
    [LM_OVERLAY_CLICKABLE] = {"clickable", N_("_Clickable Areas"), .draw = lm_draw_clickable,
                              .label = lm_label_clickable},
    [LM_OVERLAY_HIGHLIGHT] = {"highlight", .draw = lm_draw_highlight, .label = lm_label_highlight},
    [LM_OVERLAY_ROOTS] = {"roots", N_("Roo_ts"), .draw = lm_draw_roots, .label = lm_label_roots},
    [LM_OVERLAY_SELECTION] = {"selection", .draw = lm_draw_selection},
    [LM_OVERLAY_NAVIGATION] = {"navigation", N_("_Navigation Arrows"), .draw = lm_draw_navigation,
                               .label = lm_label_navigation},
    [LM_OVERLAY_FOCUS] = {"focus", N_("_Focus"), .draw = lm_draw_focus, .label = lm_label_focus},
    [LM_OVERLAY_ROUTE] = {"route", N_("_Route"), .label = lm_draw_route},
    [LM_OVERLAY_POINTER] = {"pointer", .reserve = lm_reserve_pointer, .label = lm_draw_pointer},
};

void lm_scene_add_overlays(LmScene *scene, const LmOverlayInput *input, guint shown)
{
    for (int pass = 0; pass < 3; pass++) {
        for (LmOverlayKind kind = 0; kind < LM_N_OVERLAYS; kind++) {
            const LmOverlay *overlay = &lm_overlays[kind];
            LmOverlayFunc func = (LmOverlayFunc[]){overlay->reserve, overlay->draw, overlay->label}[pass];

            if (func && (shown & LM_OVERLAY_BIT(kind)))
                func(scene, input);
        }
    }
}

void lm_scene_add_routing(LmScene *scene, const LmWorld *world, const LmView *view, const LmPath *path)
{
    LmView judged = *view;
    LmOverlayInput input = {world, &judged, path, .selected = LM_NONE, .hovered = LM_NONE};

    judged.is_screen_light = lm_scene_is_light(scene, view);
    lm_scene_add_overlays(scene, &input, LM_ROUTING_OVERLAYS);
}

bool lm_overlay_find_rect(const LmOverlayInput *input, LmIndex element, LmRect *rect)
{
    const LmRect *own =
        lm_tree_is_attached(input->world, element) ? lm_world_rect(input->world, element) : NULL;

    if (!own)
        return false;
    *rect = lm_view_rect(input->view, own);
    return lm_rects_meet(lm_rect_inset(*rect, -1, -1), lm_view_bounds(input->view));
}

LmRect lm_overlay_screen(const LmOverlayInput *input)
{
    const LmDocument *document = input->world->document;

    return lm_rect_clip(lm_view_rect(input->view, &(LmRect){0, 0, document->width, document->height}),
                        lm_view_bounds(input->view));
}

bool lm_overlay_fills_screen(const LmOverlayInput *input, LmRect rect)
{
    LmRect screen = lm_overlay_screen(input);
    LmRect seen = lm_rect_clip(rect, screen);

    return seen.width >= FULL_SCREEN_SHARE * screen.width && seen.height >= FULL_SCREEN_SHARE * screen.height;
}

void lm_overlay_add_outline(LmScene *scene, const LmView *view, LmRect rect, LmColor color, bool dashed)
{
    lm_scene_add_box(scene, lm_rect_inset(rect, -0.75F, -0.75F), 5, 0, lm_view_halo(view), 3.5F);
    lm_scene_add(scene, (LmShape){.kind = LM_SHAPE_BOX,
                                  .rect = rect,
                                  .radius = 4,
                                  .stroke = lm_view_line(view, color),
                                  .line_width = 2,
                                  .dashed = dashed});
}

/* Whether a tag `width` wide, whose left edge has its middle at `at`, is in view and covers no other. */
static bool is_free(const LmScene *scene, const LmView *view, LmPoint at, float width)
{
    LmRect place = {floorf(at.x), floorf(at.y - LM_TAG_HEIGHT / 2), width, LM_TAG_HEIGHT};

    for (guint i = 0; i < scene->taken->len; i++) {
        if (lm_rects_meet(place, g_array_index(scene->taken, LmRect, i)))
            return false;
    }
    return at.x >= 0 && at.x + width <= view->width;
}

static LmPoint nearest_in(LmRect rect, LmPoint point)
{
    return (LmPoint){CLAMP(point.x, rect.x, rect.x + rect.width),
                     CLAMP(point.y, rect.y, rect.y + rect.height)};
}

/* Joins a tag to its element. `below` is the tag's first shape, under which the line ends. */
static void add_leader(LmScene *scene, const LmView *view, LmRect element, LmRect tag, guint below)
{
    LmPoint middle = {element.x + element.width / 2, element.y + element.height / 2};
    LmPoint to = nearest_in(lm_rect_inset(tag, LM_TAG_HEIGHT / 2, LM_TAG_HEIGHT / 2), middle);
    LmShape line = {.kind = LM_SHAPE_POLYGON,
                    .n_points = 2,
                    .points = {nearest_in(element, to), to},
                    .stroke = lm_view_line(view, LM_COLOR_NEUTRAL),
                    .line_width = 1.5F};

    g_array_insert_val(scene->shapes, below, line);
}

void lm_overlay_add_side_tag(LmScene *scene, const LmView *view, LmRect rect, LmColor color, const char *text)
{
    LmRect seen = lm_rect_clip(rect, lm_view_bounds(view));
    float width = lm_tag_width(text), y = seen.y + MIN(seen.height / 2, 2 * LM_TAG_HEIGHT);
    LmPoint right = {seen.x + seen.width + SIDE_GAP, y}, left = {seen.x - SIDE_GAP - width, y};
    guint n_shapes = scene->shapes->len, n_taken = scene->taken->len;

    if (!is_free(scene, view, right, width) && is_free(scene, view, left, width))
        lm_scene_add_tag(scene, view, left, 0, color, text);
    else if (right.x + width <= view->width)
        lm_scene_add_tag(scene, view, right, 0, color, text);
    else if (left.x >= 0)
        lm_scene_add_tag(scene, view, (LmPoint){seen.x - SIDE_GAP, y}, 2, color, text);
    else
        lm_scene_add_tag(scene, view, (LmPoint){seen.x + seen.width - 8, seen.y - LM_TAG_HEIGHT / 2 - 3}, 2,
                         color, text);
    if (scene->taken->len > n_taken)
        add_leader(scene, view, seen, g_array_index(scene->taken, LmRect, n_taken), n_shapes);
}

LmPoint lm_point_towards(LmPoint from, LmPoint to, float distance)
{
    float share = distance / MAX(hypotf(to.x - from.x, to.y - from.y), 0.001F);

    return (LmPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void lm_overlay_add_arrow(LmScene *scene, const LmView *view, const LmPoint from_control_to[3], LmColor color,
                          bool dashed)
{
    LmPoint control = from_control_to[1], tip = from_control_to[2];
    LmPoint base = lm_point_towards(tip, control, ARROW_HEAD);
    LmPoint side = {(tip.y - base.y) * 0.6F, (base.x - tip.x) * 0.6F};
    LmShape curve = {.kind = LM_SHAPE_CURVE,
                     .n_points = 3,
                     .points = {from_control_to[0], control, base},
                     .stroke = lm_view_halo(view),
                     .line_width = 4};

    lm_scene_add(scene, curve);
    curve.stroke = lm_view_line(view, color);
    curve.line_width = 2;
    curve.dashed = dashed;
    lm_scene_add(scene, curve);
    lm_scene_add(
        scene,
        (LmShape){.kind = LM_SHAPE_POLYGON,
                  .n_points = 3,
                  .points = {tip, {base.x + side.x, base.y + side.y}, {base.x - side.x, base.y - side.y}},
                  .fill = curve.stroke,
                  .stroke = lm_view_halo(view),
                  .line_width = 0.75F});
}
