/* An arrow for each direction from each focusable element, and a mark on those that none reaches. */
#include "scene/lm-overlays-private.h"

#include "state/lm-tree.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In pixels of the picture. */
#define LANE 8.0F    /* from the middle of an edge, so that the arrows there and back lie side by side */
#define OVERLAP 9.0F /* into each element, so that an arrow shows between two that touch */
#define STUB 14.0F

enum {
    MAX_LABELLED = 12
};

static const LmPoint headings[LM_N_ARROWS] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

/* A point just inside the edge that `heading` leaves by, or for a `side` of -1 the edge that it enters by.
 * Along that edge it is as near to `aim` as it can be. */
static LmPoint edge_point(LmRect rect, LmPoint heading, float side, LmPoint aim)
{
    LmRect inner = lm_rect_inset(rect, MIN(OVERLAP, rect.width * 0.3F), MIN(OVERLAP, rect.height * 0.3F));
    LmPoint point = {CLAMP(aim.x - heading.y * LANE, inner.x, inner.x + inner.width),
                     CLAMP(aim.y + heading.x * LANE, inner.y, inner.y + inner.height)};

    if (heading.x != 0)
        point.x = inner.x + (heading.x * side > 0 ? inner.width : 0);
    else
        point.y = inner.y + (heading.y * side > 0 ? inner.height : 0);
    return point;
}

/* Where the two rects face each other. Vertical arrows keep to the left, clear of centred text. */
static LmPoint shared_middle(LmRect a, LmRect b)
{
    float left = MAX(a.x, b.x), right = MIN(a.x + a.width, b.x + b.width);

    return (LmPoint){left + MIN((right - left) / 2, 3 * LANE),
                     (MAX(a.y, b.y) + MIN(a.y + a.height, b.y + b.height)) / 2};
}

static void add_move(LmScene *scene, const LmOverlayInput *input, const LmNavigationNode *node, int arrow,
                     bool is_subject)
{
    const LmRect *own = lm_world_rect(input->world, node->element);
    const LmRect *other =
        node->destinations[arrow] == LM_NONE ? NULL : lm_world_rect(input->world, node->destinations[arrow]);

    if (!own || !other)
        return;

    LmRect from = lm_view_rect(input->view, own), to = lm_view_rect(input->view, other);
    LmPoint heading = headings[arrow], aim = shared_middle(from, to);
    LmPoint start = edge_point(from, heading, 1, aim), end = edge_point(to, heading, -1, aim);
    LmColor color = is_subject ? LM_COLOR_TRICKLE : LM_COLOR_BUBBLE;

    /* A move that wraps round would cross everything between, so it leaves as a stub and arrives as one. */
    if (node->wraps[arrow]) {
        float reach = OVERLAP + STUB;
        LmPoint out = {start.x + heading.x * reach, start.y + heading.y * reach};
        LmPoint in = {end.x - heading.x * reach, end.y - heading.y * reach};

        lm_overlay_add_arrow(scene, input->view, (LmPoint[]){start, start, out}, color, true);
        if (is_subject)
            lm_overlay_add_arrow(scene, input->view, (LmPoint[]){in, in, end}, color, true);
    } else {
        lm_overlay_add_arrow(scene, input->view, (LmPoint[]){start, start, end}, color, false);
    }
}

/* Many focusable elements draw no edge of their own, and their arrows would seem to start from nowhere. */
static void add_frame(LmScene *scene, const LmOverlayInput *input, const LmNavigationNode *node,
                      bool is_subject)
{
    LmColor color = lm_view_line(input->view, is_subject ? LM_COLOR_TRICKLE : LM_COLOR_BUBBLE);
    LmRect rect;

    if (!lm_overlay_find_rect(input, node->element, &rect))
        return;
    if (node->is_unreachable)
        lm_overlay_add_outline(scene, input->view, rect, LM_COLOR_BLOCKED, true);
    else
        lm_scene_add_box(scene, rect, 3, 0, lm_color_fade(color, is_subject ? 1 : 0.55F), 1);
}

void lm_draw_navigation(LmScene *scene, const LmOverlayInput *input)
{
    const GArray *nodes = input->navigation ? input->navigation->nodes : NULL;

    /* The subject's arrows go last, on top of the others. */
    for (int is_subject = 0; nodes && is_subject < 2; is_subject++) {
        for (guint i = 0; i < nodes->len; i++) {
            const LmNavigationNode *node = &g_array_index(nodes, LmNavigationNode, i);

            if ((node->element == input->navigation_subject) != is_subject)
                continue;
            add_frame(scene, input, node, is_subject);
            for (int arrow = 0; arrow < LM_N_ARROWS; arrow++)
                add_move(scene, input, node, arrow, is_subject);
        }
    }
}

void lm_label_navigation(LmScene *scene, const LmOverlayInput *input)
{
    const LmNavigationMap *map = input->navigation;

    if (map && map->is_partial)
        lm_scene_add_corner_tag(scene, input->view, lm_overlay_screen(input), LM_COLOR_NEUTRAL,
                                _("Large layout: point at an element for its arrows"));
    else if (map && map->nodes->len == 0)
        lm_scene_add_corner_tag(scene, input->view, lm_overlay_screen(input), LM_COLOR_NEUTRAL,
                                _("Nothing on screen can take focus"));
    for (guint i = 0, n_labelled = 0; map && i < map->nodes->len && n_labelled < MAX_LABELLED; i++) {
        const LmNavigationNode *node = &g_array_index(map->nodes, LmNavigationNode, i);
        LmRect rect;

        if (node->is_unreachable && lm_overlay_find_rect(input, node->element, &rect)) {
            lm_overlay_add_side_tag(scene, input->view, rect, LM_COLOR_BLOCKED, _("unreachable"));
            n_labelled++;
        }
    }
}
