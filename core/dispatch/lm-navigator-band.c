/* UI Toolkit's navigation in the four directions (N5 to N8). */
#include "dispatch/lm-navigator.h"
#include "state/lm-tree.h"

#include <math.h>

/* In pixels. Rounding in the layout must not decide a tie. */
static const float SAME = 0.01F;

typedef struct {
    const LmWorld *world;
    LmDirection direction;
    LmRect from;
    LmRect band;
    bool wrapped;
    const LmGeometry *geometry;
    LmIndex best, best_box;
    LmIndex panel;
} Search;

/* It grows in the direction of the move. */
static float near_edge(const LmRect *rect, LmDirection direction)
{
    switch (direction) {
    case LM_DIRECTION_UP:
        return -(rect->y + rect->height);
    case LM_DIRECTION_DOWN:
        return rect->y;
    case LM_DIRECTION_LEFT:
        return -(rect->x + rect->width);
    default:
        return rect->x;
    }
}

static LmRect grow(LmRect rect)
{
    return (LmRect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
}

static LmRect make_band(const Search *search)
{
    LmRect panel = grow(lm_world_geometry(search->world)->boxes[0].reach);
    LmRect band = grow(search->from);
    bool vertical = search->direction == LM_DIRECTION_UP || search->direction == LM_DIRECTION_DOWN;
    bool forwards = search->direction == LM_DIRECTION_DOWN || search->direction == LM_DIRECTION_RIGHT;

    if (forwards != search->wrapped) {
        return vertical ? (LmRect){band.x, band.y, band.width, panel.y + panel.height - band.y}
                        : (LmRect){band.x, band.y, panel.x + panel.width - band.x, band.height};
    }
    return vertical ? (LmRect){band.x, panel.y, band.width, band.y + band.height - panel.y}
                    : (LmRect){panel.x, band.y, band.x + band.width - panel.x, band.height};
}

static bool is_in_band(const Search *search, const LmRect *rect)
{
    const LmRect *band = &search->band;

    return rect && rect->x + rect->width > band->x + SAME && rect->x < band->x + band->width - SAME &&
           rect->y + rect->height > band->y + SAME && rect->y < band->y + band->height - SAME;
}

static bool is_candidate(const Search *search, LmIndex element)
{
    return lm_element_state(search->world, element)->focusable &&
           is_in_band(search, lm_world_rect(search->world, element)) &&
           lm_nav_obstacle(search->world, element) == LM_NAV_CHOSEN;
}

/* How much further on the near edge of `a` is than that of `b`. */
static float lead(const Search *search, const LmRect *a, const LmRect *b)
{
    return near_edge(a, search->direction) - near_edge(b, search->direction);
}

static bool is_eligible(const Search *search, const LmRect *rect)
{
    return search->wrapped || lead(search, rect, &search->from) > SAME;
}

static float corner_distance(const Search *search, const LmRect *rect)
{
    return hypotf(rect->x - search->from.x, rect->y - search->from.y);
}

/* Of two that are level and equally far, the earlier in the tree wins. */
static bool beats_best(const Search *search, LmIndex box)
{
    if (search->best == LM_NONE)
        return true;

    const LmRect *rect = &search->geometry->rects[box];
    const LmRect *best = &search->geometry->rects[search->best_box];
    if (fabsf(lead(search, rect, best)) > SAME)
        return lead(search, rect, best) < 0;

    float extra = corner_distance(search, rect) - corner_distance(search, best);
    return fabsf(extra) > SAME ? extra < 0 : box < search->best_box;
}

/* A direction never looks inside a candidate. */
static bool is_outermost_candidate(const Search *search, LmIndex element)
{
    if (!is_candidate(search, element))
        return false;
    LM_FOR_ANCESTRY (search->world, each, element) {
        if (lm_nav_skips_subtree(search->world, each) || (each != element && is_candidate(search, each)))
            return false;
        if (each == search->panel)
            return true;
    }
    return false;
}

/* The best that any box within some bounds could do. */
typedef struct {
    bool is_possible;
    float near_edge, distance;
} Promise;

static Promise promise_of(const Search *search, LmIndex node)
{
    const LmEdgeBounds *bounds = &search->geometry->edges.nodes[node];
    const LmRect *band = &search->band;
    const LmRect *from = &search->from;

    if (bounds->greatest.right <= band->x || bounds->least.left >= band->x + band->width ||
        bounds->greatest.bottom <= band->y || bounds->least.top >= band->y + band->height)
        return (Promise){false};

    const float near_edges[][2] = {
        [LM_DIRECTION_UP] = {-bounds->greatest.bottom, -bounds->least.bottom},
        [LM_DIRECTION_DOWN] = {bounds->least.top, bounds->greatest.top},
        [LM_DIRECTION_LEFT] = {-bounds->greatest.right, -bounds->least.right},
        [LM_DIRECTION_RIGHT] = {bounds->least.left, bounds->greatest.left},
    };
    return (Promise){search->wrapped ||
                         near_edges[search->direction][1] - near_edge(from, search->direction) > SAME,
                     near_edges[search->direction][0],
                     hypotf(CLAMP(from->x, bounds->least.left, bounds->greatest.left) - from->x,
                            CLAMP(from->y, bounds->least.top, bounds->greatest.top) - from->y)};
}

static bool may_beat_best(const Search *search, Promise promise)
{
    if (!promise.is_possible || search->best == LM_NONE)
        return promise.is_possible;

    const LmRect *best = &search->geometry->rects[search->best_box];
    float lag = promise.near_edge - near_edge(best, search->direction);
    return lag < -SAME || (lag <= SAME && promise.distance - corner_distance(search, best) <= SAME);
}

static void scan_leaf(Search *search, LmIndex first)
{
    const LmGeometry *geometry = search->geometry;

    for (LmIndex box = first; box < MIN(first + LM_BOXES_PER_LEAF, geometry->n_boxes); box++) {
        const LmRect *rect = &geometry->rects[box];

        if (is_in_band(search, rect) && is_eligible(search, rect) && beats_best(search, box) &&
            is_outermost_candidate(search, geometry->boxes[box].element)) {
            search->best = geometry->boxes[box].element;
            search->best_box = box;
        }
    }
}

/* The more promising half comes first, as what it finds usually rules out the other. */
static void scan_node(Search *search, LmIndex node)
{
    LmIndex n_leaves = search->geometry->edges.n_leaves;

    if (node >= n_leaves) {
        scan_leaf(search, (node - n_leaves) * LM_BOXES_PER_LEAF);
        return;
    }

    const Promise halves[] = {promise_of(search, 2 * node), promise_of(search, 2 * node + 1)};
    int first = halves[1].near_edge != halves[0].near_edge ? halves[1].near_edge < halves[0].near_edge
                                                           : halves[1].distance < halves[0].distance;
    if (may_beat_best(search, halves[first]))
        scan_node(search, 2 * node + first);
    if (may_beat_best(search, halves[!first]))
        scan_node(search, 2 * node + !first);
}

static void scan(Search *search)
{
    search->band = make_band(search);
    scan_node(search, 1);
}

static LmNavCandidate judge_in_pass(const Search *search, LmIndex element)
{
    const LmRect *rect = lm_world_rect(search->world, element);
    LmIndex outermost = element;

    if (!is_in_band(search, rect))
        return (LmNavCandidate){element, rect ? LM_NAV_OUTSIDE_BAND : LM_NAV_NO_RECT, element};
    LM_FOR_ANCESTRY (search->world, each, element)
        if (is_candidate(search, each))
            outermost = each;
    if (outermost != element)
        return (LmNavCandidate){element, LM_NAV_INSIDE_CANDIDATE, outermost};
    if (!is_eligible(search, rect))
        return (LmNavCandidate){element, LM_NAV_NOT_AHEAD, element};

    bool ties = lead(search, rect, lm_world_rect(search->world, search->best)) <= SAME;
    return (LmNavCandidate){element, ties ? LM_NAV_LOST_TIE : LM_NAV_FARTHER, search->best};
}

/* After a wrap, an element that lies only in the forward band is explained by the forward pass. */
static LmNavCandidate judge(const void *data, LmIndex element)
{
    Search search = *(const Search *)data;
    LmNavCandidate candidate = judge_in_pass(&search, element);

    if (!search.wrapped || candidate.verdict != LM_NAV_OUTSIDE_BAND)
        return candidate;
    search.wrapped = false;
    search.band = make_band(&search);
    return judge_in_pass(&search, element);
}

static LmNavCandidate judge_without_origin_rect(const void *search, LmIndex element)
{
    return (LmNavCandidate){element, LM_NAV_OUTSIDE_BAND, element};
}

static LmNavigation find(const LmWorld *world, LmIndex origin, LmDirection direction, GArray *candidates)
{
    const LmRect *from = lm_world_rect(world, origin == LM_NONE ? LM_ROOT : origin);
    Search search = {world, direction, .geometry = lm_world_geometry(world), .best = LM_NONE,
                     .panel = lm_nav_panel(world, origin)};

    if (from) {
        search.from = *from;
        scan(&search);
    }
    if (from && search.best == LM_NONE) {
        search.wrapped = true;
        scan(&search);
    }

    LmIndex destination = search.best == origin ? LM_NONE : search.best;
    if (candidates)
        lm_nav_list_candidates(world, origin, destination, from ? judge : judge_without_origin_rect, &search,
                               candidates);
    return (LmNavigation){destination, LM_N(search.wrapped ? 8 : 7), .wrapped = search.wrapped,
                          .band = search.band};
}

const LmNavigator lm_band_navigator = {"band", find};
