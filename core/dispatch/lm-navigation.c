/* Where a NavigationMove takes focus (D50, P25). */
#include "dispatch/lm-dispatch-private.h"

#include <math.h>

/* A place in the focus ring: positive tab indices ascending, then the rest, each in tree order. */
typedef struct {
    LmIndex element;
    guint64 rank;
} Candidate;

static Candidate rank_element(const LmWorld *world, LmIndex element, guint32 order)
{
    gint32 tab_index = lm_element(world, element)->decl->tab_index;
    return (Candidate){element, (guint64)(tab_index > 0 ? (guint32)tab_index : G_MAXUINT32) << 32 | order};
}

static bool is_candidate(const LmWorld *world, LmIndex element)
{
    const LmElementDecl *decl = lm_element(world, element)->decl;
    return lm_element_state(world, element)->focusable && decl->tab_index >= 0 && !decl->delegates_focus;
}

/* All but `origin`, in tree order. `start` gets the place that it has, or would have. */
static GArray *list_candidates(const LmWorld *world, LmIndex origin, Candidate *start)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    guint32 order = 0;

    for (LmIndex element = LM_ROOT; element != LM_NONE;) {
        if (lm_tree_hides(world, element) || lm_element_state(world, element)->disabled) {
            element = lm_tree_skip(world, element, LM_ROOT);
            continue;
        }
        if (element == origin) {
            *start = rank_element(world, element, order++);
        } else if (is_candidate(world, element)) {
            Candidate candidate = rank_element(world, element, order++);
            g_array_append_val(candidates, candidate);
        }
        element = lm_tree_next(world, element, LM_ROOT);
    }
    return candidates;
}

/* Unsigned differences wrap just as the ring does. */
static LmIndex find_in_ring(const GArray *candidates, guint64 start, bool backwards)
{
    LmIndex best = LM_NONE;
    guint64 best_distance = 0;

    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        guint64 distance = backwards ? start - candidate->rank : candidate->rank - start;

        if (best == LM_NONE || distance < best_distance) {
            best = candidate->element;
            best_distance = distance;
        }
    }
    return best;
}

typedef struct {
    float along; /* of the centre, growing in the direction */
    float side_start, side_end;
} Extent;

static Extent extent_of(const LmRect *rect, LmDirection direction)
{
    float sign = direction == LM_DIRECTION_UP || direction == LM_DIRECTION_LEFT ? -1 : 1;

    if (direction == LM_DIRECTION_UP || direction == LM_DIRECTION_DOWN)
        return (Extent){sign * (rect->y + rect->height / 2), rect->x, rect->x + rect->width};
    return (Extent){sign * (rect->x + rect->width / 2), rect->y, rect->y + rect->height};
}

typedef struct {
    float ahead;
    float sideways;
} Offset;

/* Rounding in the layout must not decide a tie. */
static const float SAME = 0.01F;

/* The nearest ahead, else the farthest behind: the least either way, with those ahead first. */
static bool is_better(Offset offset, Offset best)
{
    if ((offset.ahead > 0) != (best.ahead > 0))
        return offset.ahead > 0;
    if (fabsf(offset.ahead - best.ahead) > SAME)
        return offset.ahead < best.ahead;
    return offset.sideways < best.sideways - SAME;
}

static LmIndex find_in_direction(const LmWorld *world, const GArray *candidates, const LmRect *origin,
                                 LmDirection direction)
{
    Extent from = extent_of(origin, direction);
    LmIndex best = LM_NONE;
    Offset best_offset = {0};

    for (guint i = 0; i < candidates->len; i++) {
        LmIndex element = g_array_index(candidates, Candidate, i).element;
        const LmRect *rect = lm_world_rect(world, element);

        if (!rect)
            continue;

        Extent to = extent_of(rect, direction);
        Offset offset = {to.along - from.along,
                         fabsf(to.side_start + to.side_end - from.side_start - from.side_end) / 2};
        bool overlaps = to.side_start < from.side_end - SAME && to.side_end > from.side_start + SAME;

        if (overlaps && fabsf(offset.ahead) > SAME && (best == LM_NONE || is_better(offset, best_offset))) {
            best = element;
            best_offset = offset;
        }
    }
    return best;
}

static LmIndex find_destination(const LmWorld *world, LmIndex origin, LmDirection direction)
{
    Candidate start = {LM_NONE, 0};
    g_autoptr(GArray) candidates = list_candidates(world, origin, &start);

    if (start.element == LM_NONE || direction == LM_DIRECTION_NEXT || direction == LM_DIRECTION_PREVIOUS)
        return find_in_ring(candidates, start.rank, direction == LM_DIRECTION_PREVIOUS);

    const LmRect *rect = lm_world_rect(world, origin);
    return rect ? find_in_direction(world, candidates, rect, direction) : LM_NONE;
}

void lm_focus_navigate(LmWorld *world, const LmCurrentEvent *current)
{
    LmIndex origin = lm_tree_intended_focus(world);

    if (current->event.direction == LM_DIRECTION_NONE)
        return;

    LmIndex destination =
        current->ignored ? LM_NONE : find_destination(world, origin, current->event.direction);
    if (destination == LM_NONE) {
        lm_record(world,
                  LM_STEP(FOCUS_KEPT, current->ignored ? LM_D(50) : LM_P(25),
                          current->ignored ? LM_REASON_IGNORED : LM_REASON_NO_CANDIDATE, origin, LM_NONE, 0));
        return;
    }
    world->run.hooks->navigating(world, destination);
    lm_focus_switch(world, destination, LM_REASON_NAVIGATION, LM_D(50), LM_SEND_QUEUED);
}
