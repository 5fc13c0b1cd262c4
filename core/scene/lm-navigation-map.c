#include "scene/lm-navigation-map.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "dispatch/lm-navigator.h"
#include "state/lm-element-names.h"
#include "state/lm-tree.h"
#include "trace/lm-phrase.h"

enum {
    /* Each search reads every element, so a map costs their number times that of the focusable ones. */
    MAX_VISITS = 400000
};

static LmNavigation navigate(const LmWorld *world, LmIndex origin, int arrow, GArray *candidates)
{
    LmDirection direction = LM_DIRECTION_UP + arrow;

    return lm_navigator(world, direction)->find(world, origin, direction, candidates);
}

/* An element with a negative tab index is listed, to be marked as unreachable. A control's parts are not,
 * as the control manages them. */
static bool is_listed(const LmWorld *world, LmIndex element)
{
    if (!lm_element_state(world, element)->focusable || !lm_tree_can_take_focus(world, element))
        return false;

    LmNavVerdict obstacle = lm_nav_obstacle(world, element);
    return obstacle == LM_NAV_CHOSEN || element == lm_navigation_origin(world) ||
           (obstacle == LM_NAV_NEGATIVE_TAB_INDEX && lm_part_owner(world, element) == LM_NONE &&
            !lm_element(world, element)->decl->delegates_focus);
}

/* A control counts as reached if one of its parts is, and it has its own ways to its parts. */
static void excuse_controls(LmNavigationMap *map, const LmWorld *world, GHashTable *nodes)
{
    for (guint i = 0; i < map->nodes->len; i++) {
        const LmNavigationNode *node = &g_array_index(map->nodes, LmNavigationNode, i);

        for (LmIndex owner = lm_part_owner(world, node->element); owner != LM_NONE && !node->is_unreachable;
             owner = lm_part_owner(world, owner)) {
            LmNavigationNode *control = g_hash_table_lookup(nodes, GINT_TO_POINTER(owner));
            if (control)
                control->is_unreachable = false;
        }
    }
    for (guint i = 0; i < map->nodes->len; i++) {
        LmNavigationNode *node = &g_array_index(map->nodes, LmNavigationNode, i);

        if (g_hash_table_contains(nodes, GINT_TO_POINTER(lm_part_owner(world, node->element))))
            node->is_unreachable = false;
    }
}

static void mark_reachable(LmNavigationMap *map, const LmWorld *world)
{
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    LmIndex origin = lm_navigation_origin(world);

    for (guint i = 0; i < map->nodes->len; i++) {
        LmNavigationNode *node = &g_array_index(map->nodes, LmNavigationNode, i);

        node->is_unreachable = true;
        g_hash_table_insert(nodes, GINT_TO_POINTER(node->element), node);
    }
    g_array_append_val(stack, origin);
    for (int arrow = 0; arrow < LM_N_ARROWS; arrow++)
        g_array_append_vals(stack, (LmIndex[]){navigate(world, origin, arrow, NULL).destination}, 1);
    for (guint i = 0; i < stack->len; i++) {
        LmNavigationNode *node =
            g_hash_table_lookup(nodes, GINT_TO_POINTER(g_array_index(stack, LmIndex, i)));

        if (node && node->is_unreachable) {
            node->is_unreachable = false;
            g_array_append_vals(stack, node->destinations, LM_N_ARROWS);
        }
    }
    excuse_controls(map, world, nodes);
}

LmNavigationMap *lm_navigation_map_new(const LmWorld *world, LmIndex subject)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    LmNavigationMap *map = g_new0(LmNavigationMap, 1);

    map->nodes = g_array_new(FALSE, FALSE, sizeof(LmNavigationNode));
    for (LmIndex box = 0; geometry && box < geometry->n_boxes && !map->is_partial; box++) {
        if (is_listed(world, geometry->boxes[box].element))
            g_array_append_vals(map->nodes, &(LmNavigationNode){geometry->boxes[box].element}, 1);
        map->is_partial = (gint64)map->nodes->len * geometry->n_boxes > MAX_VISITS;
    }
    if (map->is_partial) {
        g_array_index(map->nodes, LmNavigationNode, 0).element =
            subject != LM_NONE ? subject : lm_navigation_origin(world);
        g_array_set_size(map->nodes, g_array_index(map->nodes, LmNavigationNode, 0).element != LM_NONE);
    }
    for (guint i = 0; i < map->nodes->len; i++) {
        LmNavigationNode *node = &g_array_index(map->nodes, LmNavigationNode, i);

        for (int arrow = 0; arrow < LM_N_ARROWS; arrow++) {
            LmNavigation found = navigate(world, node->element, arrow, NULL);

            node->destinations[arrow] = found.destination;
            node->wraps[arrow] = found.wrapped;
        }
    }
    if (!map->is_partial)
        mark_reachable(map, world);
    return map;
}

void lm_navigation_map_free(LmNavigationMap *map)
{
    g_array_unref(map->nodes);
    g_free(map);
}

LmIndex lm_navigation_subject(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element) {
        if (!lm_element_state(world, each)->focusable)
            continue;
        LM_FOR_SUBTREE (world, inner, each) {
            if (!lm_element(world, each)->decl->delegates_focus)
                break;
            if (lm_element_state(world, inner)->focusable && lm_nav_obstacle(world, inner) == LM_NAV_CHOSEN)
                return inner;
        }
        return each;
    }
    return LM_NONE;
}

/* The direction in which `to` lies, by the gaps between the two rects. */
static int arrow_towards(const LmRect *from, const LmRect *to)
{
    float gaps[LM_N_ARROWS] = {from->y - (to->y + to->height), to->y - (from->y + from->height),
                               from->x - (to->x + to->width), to->x - (from->x + from->width)};
    int best = 0;

    for (int arrow = 1; arrow < LM_N_ARROWS; arrow++)
        best = gaps[arrow] > gaps[best] ? arrow : best;
    return best;
}

static char *rejection_clause(const LmWorld *world, LmIndex origin, int arrow, LmIndex element)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(LmNavCandidate));

    navigate(world, origin, arrow, candidates);
    for (guint i = 0; i < candidates->len; i++) {
        const LmNavCandidate *each = &g_array_index(candidates, LmNavCandidate, i);

        if (each->element == element)
            return lm_phrase(lm_nav_verdict_clause(each->verdict),
                             LM_SLOTS(.element = lm_element_name(world, element),
                                      .culprit = lm_element_name(world, each->culprit)));
    }
    return NULL;
}

char *lm_navigation_explain(const LmWorld *world, LmIndex origin, LmIndex candidate, LmTextForm form)
{
    const char *const directions[LM_N_ARROWS] = {C_("direction", "Up"), C_("direction", "Down"),
                                                 C_("direction", "Left"), C_("direction", "Right")};

    if (origin == LM_NONE || candidate == LM_NONE || origin == candidate || !lm_world_rect(world, origin) ||
        !lm_world_rect(world, candidate))
        return NULL;

    int arrow = arrow_towards(lm_world_rect(world, origin), lm_world_rect(world, candidate));
    bool leads = false;
    for (int turn = 0; turn < LM_N_ARROWS && !leads; turn++) {
        leads = lm_tree_contains(world, candidate,
                                 navigate(world, origin, (arrow + turn) % LM_N_ARROWS, NULL).destination);
        arrow = leads ? (arrow + turn) % LM_N_ARROWS : arrow;
    }

    g_autofree char *reason = leads ? NULL : rejection_clause(world, origin, arrow, candidate);
    if (!leads && !reason)
        return NULL;

    g_autofree char *phrase =
        lm_phrase(leads ? _("{key} from {other} leads to {element}.")
                        : _("{key} from {other} does not lead here: {reason}."),
                  LM_SLOTS(.key = directions[arrow], .other = lm_element_name(world, origin),
                           .element = lm_element_name(world, candidate), .reason = reason));
    return lm_phrase_in_form(phrase, form);
}
