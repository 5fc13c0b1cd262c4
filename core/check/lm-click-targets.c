#include "check/lm-click-targets.h"

#include <math.h>

#include "geometry/lm-bounds.h"
#include "geometry/lm-pick.h"
#include "state/lm-tree.h"

enum {
    MAX_PROBES = 256
};

typedef struct {
    const LmWorld *world;
    const LmGeometry *geometry;
    LmIndex *group; /* by box: the box of the nearest element, at or above it, that reacts to a click */
    bool *ignored;  /* by box: it is, or is inside, an element that no click can enter */
    bool *found;    /* by a group's box: a point that hits the group is known */
    GArray *targets;
} Survey;

static bool is_filter(const LmWorld *world, const LmRelevance *relevance, LmIndex element)
{
    return relevance->flags[lm_element(world, element)->decl - world->document->elements] &
           LM_ELEMENT_IS_FILTER;
}

static bool acts_itself(const LmWorld *world, const LmRelevance *relevance, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);

    return state->first_handler != LM_NONE || state->focusable || lm_is_clickable(world, element) ||
           is_filter(world, relevance, element) || is_filter(world, relevance, state->parent);
}

static void sort_into_groups(Survey *survey, const LmRelevance *relevance)
{
    const LmWorld *world = survey->world;

    for (LmIndex box = 1; box < survey->geometry->n_boxes; box++) {
        LmIndex element = survey->geometry->boxes[box].element;
        LmIndex parent = lm_element_state(world, element)->parent;

        if (parent == LM_NONE) {
            survey->ignored[box] = true;
            continue;
        }
        LmIndex parent_box = lm_geometry_find(survey->geometry, parent);
        survey->group[box] = acts_itself(world, relevance, element) ? box : survey->group[parent_box];
        survey->ignored[box] =
            survey->ignored[parent_box] || lm_tree_visibility(world, element) == LM_HIT_TEST_INVISIBLE;
    }
}

static bool is_wanted(const Survey *survey, LmIndex box)
{
    LmIndex element = survey->geometry->boxes[box].element;

    return !survey->found[survey->group[box]] && !survey->ignored[box] &&
           (box == 0 || (lm_tree_visibility(survey->world, element) == LM_VISIBLE &&
                         lm_tree_drawn_verdict(survey->world, element).reason == LM_REASON_NONE));
}

/* Returns the box that is picked at the target's point, and keeps the target if that is in the group. */
static LmIndex try_point(Survey *survey, LmIndex box, LmClickTarget target)
{
    LmIndex picked = lm_pick(survey->world, target.x, target.y);
    LmIndex picked_box = picked == LM_NONE ? LM_NONE : lm_geometry_find(survey->geometry, picked);

    if (picked_box != LM_NONE && survey->group[picked_box] == survey->group[box]) {
        survey->found[survey->group[box]] = true;
        g_array_append_val(survey->targets, target);
    }
    return picked_box;
}

/* Tries the middle of the area, then what is left on each side of the element that covers it. */
static void probe(Survey *survey, LmIndex box, LmRect area, guint *probes)
{
    if (area.width < 1 || area.height < 1 || survey->found[survey->group[box]] || ++*probes > MAX_PROBES)
        return;

    /* Half pixels are written exactly in a scenario. */
    LmClickTarget target = {
        .element = survey->geometry->boxes[box].element,
        .x = floorf(2 * area.x + area.width) / 2,
        .y = floorf(2 * area.y + area.height) / 2,
    };
    LmIndex picked = try_point(survey, box, target);
    if (picked == LM_NONE)
        return;

    LmRect cover = lm_rect_intersect(area, survey->geometry->rects[picked]);
    float right = cover.x + cover.width;
    float bottom = cover.y + cover.height;
    probe(survey, box, (LmRect){area.x, area.y, area.width, cover.y - area.y}, probes);
    probe(survey, box, (LmRect){area.x, bottom, area.width, area.y + area.height - bottom}, probes);
    probe(survey, box, (LmRect){area.x, cover.y, cover.x - area.x, cover.height}, probes);
    probe(survey, box, (LmRect){right, cover.y, area.x + area.width - right, cover.height}, probes);
}

GArray *lm_click_targets(const LmWorld *world, const LmRelevance *relevance, LmBudget *budget)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(LmClickTarget));

    if (!geometry || geometry->n_boxes == 0)
        return targets;

    g_autofree LmIndex *group = g_new0(LmIndex, geometry->n_boxes);
    g_autofree bool *ignored = g_new0(bool, geometry->n_boxes);
    g_autofree bool *found = g_new0(bool, geometry->n_boxes);
    Survey survey = {world, geometry, group, ignored, found, targets};
    sort_into_groups(&survey, relevance);

    /* Centres come first, because a scenario can then name the element. */
    for (LmIndex box = 0; box < geometry->n_boxes; box++) {
        LmClickTarget centre = {geometry->boxes[box].element, true};

        lm_rect_centre(&geometry->rects[box], &centre.x, &centre.y);
        if (is_wanted(&survey, box) && lm_budget_allows(budget))
            try_point(&survey, box, centre);
    }
    for (LmIndex box = 0; box < geometry->n_boxes; box++) {
        guint probes = 0;

        if (is_wanted(&survey, box) && lm_budget_allows(budget))
            probe(&survey, box, lm_element_unclipped_bounds(world, geometry->boxes[box].element), &probes);
        budget->work += 1 + (guint64)probes * LM_WORK_OF_PICK;
    }
    return targets;
}
