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
    LmIndex best;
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

static bool beats_best(const Search *search, const LmRect *rect)
{
    if (search->best == LM_NONE)
        return true;

    const LmRect *best = lm_world_rect(search->world, search->best);
    if (fabsf(lead(search, rect, best)) > SAME)
        return lead(search, rect, best) < 0;
    return corner_distance(search, rect) < corner_distance(search, best) - SAME;
}

static void scan(Search *search)
{
    const LmWorld *world = search->world;

    search->band = make_band(search);
    for (LmIndex element = search->panel; element != LM_NONE;) {
        bool skips = lm_nav_skips_subtree(world, element);

        if (!skips && is_candidate(search, element)) {
            const LmRect *rect = lm_world_rect(world, element);

            if (is_eligible(search, rect) && beats_best(search, rect))
                search->best = element;
            skips = true;
        }
        element =
            skips ? lm_tree_skip(world, element, search->panel) : lm_tree_next(world, element, search->panel);
    }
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
    Search search = {world, direction, .best = LM_NONE, .panel = lm_nav_panel(world, origin)};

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
