#include "scene/lm-scene-private.h"

#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

#include <glib/gi18n-lib.h>

#define COLOR_CAPTOR 0xc01c28ffU
#define COLOR_SELECTION 0x0b8a9cffU

typedef struct {
    LmScene *scene;
    const LmWorld *world;
    const LmView *view;
} Marker;

/* False if the element is not in the picture. */
static bool find_rect(const Marker *marker, LmIndex element, LmRect *rect)
{
    const LmRect *own =
        lm_tree_is_attached(marker->world, element) ? lm_world_rect(marker->world, element) : NULL;
    if (!own)
        return false;
    *rect = lm_view_rect(marker->view, own);
    return lm_rects_meet(lm_rect_inset(*rect, -1, -1), lm_view_bounds(marker->view));
}

static void add_outline(const Marker *marker, LmRect rect, LmColor color, bool dashed)
{
    lm_scene_add_box(marker->scene, lm_rect_inset(rect, -0.75F, -0.75F), 5, 0, lm_view_halo(marker->view),
                     3.5F);
    LmShape line = {.kind = LM_SHAPE_BOX,
                    .rect = rect,
                    .radius = 4,
                    .stroke = lm_view_line(marker->view, color),
                    .line_width = 2,
                    .dashed = dashed};
    lm_scene_add(marker->scene, line);
}

/* On the top edge, or above it where it would hide much of the element. */
static void add_tag(const Marker *marker, LmRect rect, int align, LmColor color, const char *text)
{
    LmRect seen = lm_rect_clip(rect, lm_view_bounds(marker->view));
    LmPoint at = {align == 0 ? seen.x + 8 : seen.x + seen.width - 8,
                  seen.y - (seen.height < 40 ? 7.0F : 2.0F)};
    lm_scene_add_tag(marker->scene, marker->view, at, align, color, text);
}

typedef struct {
    LmIndex element;
    float outset; /* so that two marks on one element both show */
    LmColor color;
    bool dashed;
    int align;
    char *text;
} Mark;

static void add_mark(GArray *marks, Mark mark)
{
    if (mark.element != LM_NONE)
        g_array_append_val(marks, mark);
    else
        g_free(mark.text);
}

static void clear_mark(gpointer data)
{
    g_free(((Mark *)data)->text);
}

static void list_router_marks(GArray *marks, const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    LmIndex root = global->active_root;
    LmIndex leaf = lm_router_leafmost(world);
    add_mark(marks, (Mark){root, 5, LM_COLOR_ROUTER, false, 0,
                           g_strdup_printf(_("%s · active root"), lm_element_id(world, root))});
    add_mark(marks, (Mark){leaf, 2, LM_COLOR_LEAFMOST, false, 2,
                           leaf == root ? g_strdup(_("leafmost"))
                                        : g_strdup_printf(_("%s · leafmost"), lm_element_id(world, leaf))});
    for (gint32 i = 0; i < global->transitions.length; i++) {
        LmIndex container = lm_list_get(world, &global->transitions, i);
        const LmContainerState *state = lm_container_state(world, container);
        int left = state->frames_left;
        const char *id = lm_element_id(world, container);
        char *text = state->transition == LM_TRANSITION_OUT
                         ? g_strdup_printf(ngettext("%s · fading out, %d frame left",
                                                    "%s · fading out, %d frames left", left),
                                           id, left)
                         : g_strdup_printf(ngettext("%s · fading in, %d frame left",
                                                    "%s · fading in, %d frames left", left),
                                           id, left);
        add_mark(marks, (Mark){container, -2, LM_COLOR_NEUTRAL, true, 2, text});
    }
}

static GArray *list_marks(const LmWorld *world, LmIndex selected)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    g_array_set_clear_func(marks, clear_mark);
    list_router_marks(marks, world);
    const LmGlobalState *global = lm_global(world);
    add_mark(marks, (Mark){selected, 0, COLOR_SELECTION, false, 0, g_strdup(lm_element_id(world, selected))});
    add_mark(marks, (Mark){global->captor, 6, COLOR_CAPTOR, false, 2, g_strdup(_("captor"))});
    add_mark(marks, (Mark){global->focused, 3, LM_COLOR_NEUTRAL, true, 2, g_strdup(_("focus"))});
    if (global->pending_count > 0 && global->pending_focus != global->focused)
        add_mark(marks, (Mark){global->pending_focus, 3, 0x77767bffU, true, 2, g_strdup(_("focus pending"))});
    return marks;
}

static void add_cursor(const Marker *marker)
{
    float x = 0;
    float y = 0;
    const LmGlobalState *global = lm_global(marker->world);
    if (!lm_world_pointer(marker->world, &x, &y) || global->cursor_hidden ||
        global->input_method != LM_METHOD_MOUSE_KEYBOARD)
        return;
    LmRect at = lm_view_rect(marker->view, &(LmRect){x, y, 0, 0});
    LmShape arrow = {
        .kind = LM_SHAPE_POLYGON,
        .n_points = 4,
        .points = {{at.x, at.y}, {at.x, at.y + 17}, {at.x + 4.8F, at.y + 12}, {at.x + 12, at.y + 12}},
        .fill = LM_WHITE,
        .stroke = 0x000000ffU,
        .line_width = 1.2F,
    };
    lm_scene_add(marker->scene, arrow);
}

void lm_scene_add_marks(LmScene *scene, const LmWorld *world, const LmView *view, const LmPath *path,
                        LmIndex selected)
{
    Marker marker = {scene, world, view};
    g_autoptr(GArray) marks = list_marks(world, selected);
    LmRect rect;
    if (find_rect(&marker, selected, &rect))
        lm_scene_add_box(scene, rect, 4, lm_color_fade(COLOR_SELECTION, 0.16F), 0, 0);
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        if (find_rect(&marker, mark->element, &rect))
            add_outline(&marker, lm_rect_inset(rect, -mark->outset, -mark->outset), mark->color,
                        mark->dashed);
    }
    if (path)
        lm_scene_add_route(scene, world, view, path);
    for (guint i = 0; i < marks->len; i++) {
        const Mark *mark = &g_array_index(marks, Mark, i);
        if (find_rect(&marker, mark->element, &rect))
            add_tag(&marker, rect, mark->align, mark->color, mark->text);
    }
    if (path)
        lm_scene_add_target(scene, world, view, path);
    add_cursor(&marker);
}
