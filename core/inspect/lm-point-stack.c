#include "inspect/lm-point-stack.h"

#include <glib/gi18n-lib.h>

#include "geometry/lm-pick.h"
#include "inspect/lm-element-tree.h"
#include "inspect/lm-overrides.h"
#include "state/lm-tree.h"

static void list_drawn_in(const LmWorld *world, LmIndex index, float x, float y, GArray *drawn)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    const LmBox *box = &geometry->boxes[index];

    if (!lm_rect_contains(&box->reach, x, y) || !lm_tree_is_attached(world, box->element))
        return;
    for (LmIndex child = box->last_child; child != LM_NONE; child = geometry->boxes[child].previous)
        list_drawn_in(world, child, x, y, drawn);
    if (lm_geometry_contains(geometry, index, x, y) &&
        lm_tree_drawn_verdict(world, box->element).reason == LM_REASON_NONE)
        g_array_append_val(drawn, box->element);
}

/* The elements at the point that are not hidden or clipped, front first. */
static GArray *list_drawn(const LmWorld *world, float x, float y)
{
    GArray *drawn = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    const LmGeometry *geometry = lm_world_geometry(world);
    LmRect screen = {0, 0, world->document->width, world->document->height};

    if (geometry && geometry->n_boxes > 0 && lm_rect_contains(&screen, x, y))
        list_drawn_in(world, 0, x, y, drawn);
    return drawn;
}

LmIndex lm_point_front_element(const LmWorld *world, float x, float y)
{
    g_autoptr(GArray) drawn = list_drawn(world, x, y);
    const LmIndex *elements = (const LmIndex *)(gpointer)drawn->data;
    LmIndex painter = LM_ROOT;

    for (guint i = 0; i < drawn->len && painter == LM_ROOT; i++) {
        if (!lm_tree_draws_nothing(world, elements[i]))
            painter = elements[i];
    }
    /* A clear box inside what is painted there is a part of it, and the more exact choice. */
    for (guint i = 0; i < drawn->len; i++) {
        if (lm_tree_contains(world, painter, elements[i]))
            return elements[i];
    }
    return LM_NONE;
}

LmIndex lm_point_element_behind(const LmWorld *world, float x, float y, LmIndex element, bool with_parts)
{
    g_autoptr(GArray) drawn = list_drawn(world, x, y);
    guint position = 0;

    while (position < drawn->len && g_array_index(drawn, LmIndex, position) != element)
        position++;
    for (guint step = 1; position < drawn->len && step <= drawn->len; step++) {
        LmIndex next = g_array_index(drawn, LmIndex, (position + step) % drawn->len);

        if (with_parts || lm_part_owner(world, next) == LM_NONE)
            return next;
    }
    return LM_NONE;
}

static bool is_hidden_by_user(const LmWorld *world, const GArray *overrides, LmIndex element)
{
    return lm_tree_hides(world, element) && lm_overrides_find_eye(overrides, element) != NULL;
}

static void clear_row(gpointer row)
{
    g_free(((LmPointRow *)row)->note);
}

static void add_hidden_by_user(GArray *rows, LmSim *sim, float x, float y)
{
    LmWorld *world = lm_sim_world(sim);
    g_autoptr(GArray) overrides = lm_overrides_list(sim);
    LmIndex position = overrides->len > 0 ? lm_overrides_seek_before(sim) : LM_NONE;

    if (position == LM_NONE)
        return;

    g_autoptr(GArray) drawn = list_drawn(world, x, y);
    lm_history_seek(world, position);
    for (guint i = 0; i < drawn->len; i++) {
        LmIndex element = g_array_index(drawn, LmIndex, i);

        if (is_hidden_by_user(world, overrides, element) && !lm_world_rect(world, element))
            g_array_append_vals(rows, &(LmPointRow){element, g_strdup(_("hidden by you")), false, true}, 1);
    }
}

static char *describe_candidate(const LmWorld *world, const LmPickCandidate *candidate, LmIndex picked)
{
    if (candidate->element == picked)
        return g_strdup(_("gets the click"));
    if (candidate->element == lm_element_state(world, picked)->parent)
        return g_strdup(_("parent"));
    if (lm_tree_contains(world, candidate->element, picked))
        return g_strdup(_("ancestor"));
    if (candidate->verdict.reason == LM_REASON_IGNORED)
        return g_strdup(_("lets clicks through"));
    if (candidate->verdict.reason != LM_REASON_NONE)
        return lm_verdict_brief(world, candidate->verdict, candidate->element, LM_PLAIN);
    return g_strdup(_("covered"));
}

GArray *lm_point_stack(LmSim *sim, float x, float y, bool with_parts)
{
    const LmWorld *world = lm_sim_world(sim);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(LmPointRow));
    g_autoptr(GArray) candidates = lm_pick_all(world, x, y);
    LmIndex picked = lm_pick(world, x, y);

    picked = with_parts ? picked : lm_element_outside_parts(world, picked);
    g_array_set_clear_func(rows, clear_row);
    add_hidden_by_user(rows, sim, x, y);
    for (guint i = 0; i < candidates->len; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (!with_parts && lm_part_owner(world, candidate->element) != LM_NONE)
            continue;

        LmPointRow row = {candidate->element, describe_candidate(world, candidate, picked),
                          candidate->element == picked,
                          candidate->element != picked && candidate->verdict.reason != LM_REASON_NONE};
        g_array_append_val(rows, row);
    }
    return rows;
}

LmIndex lm_point_former_cover(LmSim *sim, float x, float y)
{
    LmWorld *world = lm_sim_world(sim);
    g_autoptr(GArray) overrides = lm_overrides_list(sim);
    LmIndex position = overrides->len > 0 ? lm_overrides_seek_before(sim) : LM_NONE;

    if (position == LM_NONE)
        return LM_NONE;

    LmIndex former = lm_pick(world, x, y);
    lm_history_seek(world, position);
    LM_FOR_ANCESTRY (world, each, former) {
        if (is_hidden_by_user(world, overrides, each))
            return each;
    }
    return LM_NONE;
}

LmSummary *lm_point_summary(LmSim *sim, float x, float y, LmIndex selected)
{
    const LmWorld *world = lm_sim_world(sim);
    LmIndex cover = lm_point_former_cover(sim, x, y);

    if (!lm_world_rect(world, selected) && !lm_tree_contains(world, cover, selected))
        return lm_summarize_absence(sim, selected);
    return lm_summarize_selected_point(sim, x, y, selected, cover);
}
