/* Overlays for the state at the cursor: the active root and its leafmost node, focus, and the pointer. */
#include "scene/lm-overlays-private.h"

#include "router/lm-router-rules.h"

#include <glib/gi18n-lib.h>

#define COLOR_PENDING 0x5e5c64ffU

static const LmRect pointer_size = {-2, -2, 17, 22};

/* `outset` differs between marks, so that two on one element both show. */
static void add_outline(LmScene *scene, const LmOverlayInput *input, LmIndex element, float outset,
                        LmColor color, bool dashed)
{
    LmRect rect;

    if (lm_overlay_find_rect(input, element, &rect) && !lm_overlay_fills_screen(input, rect))
        lm_overlay_add_outline(scene, input->view, lm_rect_inset(rect, -outset, -outset), color, dashed);
}

/* On the element's top edge. The tags of full-screen elements line up inside the screen's corner. */
static void add_top_tag(LmScene *scene, const LmOverlayInput *input, LmIndex element, int align,
                        LmColor color, const char *text)
{
    LmRect rect;

    if (!lm_overlay_find_rect(input, element, &rect))
        return;
    if (lm_overlay_fills_screen(input, rect)) {
        lm_scene_add_corner_tag(scene, input->view, lm_overlay_screen(input), color, text);
        return;
    }
    rect = lm_rect_clip(rect, lm_view_bounds(input->view));
    lm_scene_add_tag(scene, input->view,
                     (LmPoint){align == 0 ? rect.x + 8 : rect.x + rect.width - 8,
                               rect.y - (rect.height < 40 ? 10.0F : 4.0F)},
                     align, color, text);
}

static void add_side_tag(LmScene *scene, const LmOverlayInput *input, LmIndex element, LmColor color,
                         const char *text)
{
    LmRect rect;

    if (!lm_overlay_find_rect(input, element, &rect))
        return;
    if (lm_overlay_fills_screen(input, rect)) {
        g_autofree char *named = g_strdup_printf("%s · %s", lm_element_name(input->world, element), text);
        lm_scene_add_corner_tag(scene, input->view, lm_overlay_screen(input), color, named);
    } else {
        lm_overlay_add_side_tag(scene, input->view, rect, color, text);
    }
}

void lm_draw_roots(LmScene *scene, const LmOverlayInput *input)
{
    const LmWorld *world = input->world;
    const LmGlobalState *global = lm_global(world);

    add_outline(scene, input, global->active_root, 5, LM_COLOR_ROUTER, false);
    add_outline(scene, input, lm_router_leafmost(world), 2, LM_COLOR_LEAFMOST, false);
    for (gint32 i = 0; i < global->transitions.length; i++)
        add_outline(scene, input, lm_list_get(world, &global->transitions, i), -2, LM_COLOR_NEUTRAL, true);
}

static char *describe_transition(const LmWorld *world, LmIndex container)
{
    const LmContainerState *state = lm_container_state(world, container);
    int left = state->frames_left;

    return g_strdup_printf(
        state->transition == LM_TRANSITION_OUT
            ? ngettext("%s · fading out, %d frame left", "%s · fading out, %d frames left", left)
            : ngettext("%s · fading in, %d frame left", "%s · fading in, %d frames left", left),
        lm_element_name(world, container), left);
}

void lm_label_roots(LmScene *scene, const LmOverlayInput *input)
{
    const LmWorld *world = input->world;
    const LmGlobalState *global = lm_global(world);
    LmIndex root = global->active_root, leaf = lm_router_leafmost(world);
    g_autofree char *root_text = g_strdup_printf(_("%s · gets input"), lm_element_name(world, root));
    g_autofree char *leaf_text = g_strdup_printf(_("%s · leafmost"), lm_element_name(world, leaf));

    add_top_tag(scene, input, root, 0, LM_COLOR_ROUTER, root_text);
    add_top_tag(scene, input, leaf, 2, LM_COLOR_LEAFMOST, leaf == root ? _("leafmost") : leaf_text);
    for (gint32 i = 0; i < global->transitions.length; i++) {
        LmIndex container = lm_list_get(world, &global->transitions, i);
        g_autofree char *text = describe_transition(world, container);

        add_top_tag(scene, input, container, 2, LM_COLOR_NEUTRAL, text);
    }
}

static LmIndex pending_focus(const LmGlobalState *global)
{
    return global->pending_count > 0 && global->pending_focus != global->focused ? global->pending_focus
                                                                                 : LM_NONE;
}

void lm_draw_focus(LmScene *scene, const LmOverlayInput *input)
{
    const LmGlobalState *global = lm_global(input->world);

    add_outline(scene, input, global->captor, 7, LM_COLOR_BLOCKED, false);
    add_outline(scene, input, global->focused, 4, LM_COLOR_NEUTRAL, true);
    add_outline(scene, input, pending_focus(global), 4, COLOR_PENDING, true);
}

void lm_label_focus(LmScene *scene, const LmOverlayInput *input)
{
    const LmGlobalState *global = lm_global(input->world);

    add_side_tag(scene, input, global->focused, lm_view_line(input->view, LM_COLOR_NEUTRAL), _("focus"));
    add_side_tag(scene, input, pending_focus(global), COLOR_PENDING, _("about to get focus"));
    add_side_tag(scene, input, global->captor, LM_COLOR_BLOCKED, _("holds the pointer"));
}

static bool find_pointer(const LmOverlayInput *input, LmPoint *at)
{
    const LmGlobalState *global = lm_global(input->world);
    LmRect point = {0};

    if (!lm_world_pointer(input->world, &point.x, &point.y) || global->cursor_hidden ||
        global->input_method != LM_METHOD_MOUSE_KEYBOARD)
        return false;
    point = lm_view_rect(input->view, &point);
    *at = (LmPoint){point.x, point.y};
    return true;
}

void lm_reserve_pointer(LmScene *scene, const LmOverlayInput *input)
{
    LmRect rect = pointer_size;
    LmPoint at;

    if (!find_pointer(input, &at))
        return;
    rect.x += at.x;
    rect.y += at.y;
    g_array_append_val(scene->taken, rect);
}

void lm_draw_pointer(LmScene *scene, const LmOverlayInput *input)
{
    LmPoint at;

    if (find_pointer(input, &at))
        lm_scene_add(scene,
                     (LmShape){
                         .kind = LM_SHAPE_POLYGON,
                         .n_points = 4,
                         .points = {at, {at.x, at.y + 17}, {at.x + 4.8F, at.y + 12}, {at.x + 12, at.y + 12}},
                         .fill = LM_WHITE,
                         .stroke = 0x000000ffU,
                         .line_width = 1.2F,
                     });
}
