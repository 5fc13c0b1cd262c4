#include "state/lm-tree.h"

#include "state/lm-element-style.h"
#include "state/lm-journal.h"

LmIndex lm_tree_skip(const LmWorld *world, LmIndex element, LmIndex top)
{
    for (; element != top && element != LM_NONE; element = lm_element_state(world, element)->parent)
        if (lm_element_state(world, element)->next != LM_NONE)
            return lm_element_state(world, element)->next;
    return LM_NONE;
}

LmIndex lm_tree_next(const LmWorld *world, LmIndex element, LmIndex top)
{
    LmIndex child = lm_element_state(world, element)->first_child;
    return child != LM_NONE ? child : lm_tree_skip(world, element, top);
}

bool lm_tree_contains(const LmWorld *world, LmIndex ancestor, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element)
        if (each == ancestor)
            return true;
    return false;
}

gint32 lm_tree_depth(const LmWorld *world, LmIndex element)
{
    gint32 depth = -1;

    LM_FOR_ANCESTRY (world, each, element)
        depth++;
    return depth;
}

LmIndex lm_tree_common_ancestor(const LmWorld *world, LmIndex a, LmIndex b)
{
    gint32 depth_a = lm_tree_depth(world, a);
    gint32 depth_b = lm_tree_depth(world, b);

    while (a != b) {
        if (depth_a >= depth_b) {
            a = lm_element_state(world, a)->parent;
            depth_a--;
        } else {
            b = lm_element_state(world, b)->parent;
            depth_b--;
        }
    }
    return a;
}

LmIndex lm_tree_container_of(const LmWorld *world, LmIndex element)
{
    LmIndex parent = lm_element_state(world, element)->parent;
    return parent != LM_NONE && lm_is_container(world, parent) ? parent : LM_NONE;
}

static bool is_slate_switcher(const LmWorld *world, LmIndex element)
{
    return world->document->engine == LM_ENGINE_UNREAL && lm_element(world, element)->tag == LM_TAG_SWITCHER;
}

LmIndex lm_tree_switcher_of(const LmWorld *world, LmIndex element)
{
    LmIndex parent = lm_element_state(world, element)->parent;
    return parent != LM_NONE && is_slate_switcher(world, parent) ? parent : LM_NONE;
}

bool lm_tree_is_covered(const LmWorld *world, LmIndex element)
{
    LmIndex container = lm_tree_container_of(world, element);
    LmIndex switcher = world->document->has_switchers ? lm_tree_switcher_of(world, element) : LM_NONE;
    if (switcher != LM_NONE)
        return lm_control_state(world, switcher)->anchor != element;
    return container != LM_NONE && lm_container_state(world, container)->shown != element;
}

bool lm_tree_is_in_transition(const LmWorld *world, LmIndex element)
{
    if (is_slate_switcher(world, element))
        return lm_control_state(world, element)->mode != LM_TRANSITION_NONE;
    return lm_is_container(world, element) &&
           lm_container_state(world, element)->transition != LM_TRANSITION_NONE;
}

LmVisibility lm_tree_visibility(const LmWorld *world, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);
    return state->first_child == LM_NONE && lm_is_container(world, element) ? LM_COLLAPSED
                                                                            : state->visibility;
}

bool lm_tree_hides(const LmWorld *world, LmIndex element)
{
    return lm_tree_visibility(world, element) >= LM_HIDDEN || lm_tree_is_covered(world, element);
}

LmIndex lm_tree_hider(const LmWorld *world, LmIndex element, LmIndex parents_hider)
{
    if (lm_element_state(world, element)->visibility == LM_HIDDEN)
        return element;
    return parents_hider != LM_NONE && lm_element_style(world, element)->shown == LM_SHOWN ? LM_NONE
                                                                                           : parents_hider;
}

bool lm_tree_draws_nothing(const LmWorld *world, LmIndex element)
{
    const LmStyle *style = lm_element_style(world, element);
    const char *text = lm_element_text(world, element);
    guint32 alpha = (style->background_color | style->border_color) & 0xff;

    return alpha == 0 && !style->has_image && !(text && *text) && !lm_is_clickable(world, element);
}

LmIndex lm_tree_disabler(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element)
        if (!lm_element_state(world, each)->enabled)
            return each;
    return LM_NONE;
}

/* Whether a style between a hidden ancestor and the element, or the element's own, says `visibility:
 * visible`. */
static bool shows_below(const LmWorld *world, LmIndex hidden, LmIndex element)
{
    for (; element != hidden; element = lm_element_state(world, element)->parent)
        if (lm_element_style(world, element)->shown == LM_SHOWN)
            return true;
    return false;
}

LmVerdict lm_tree_drawn_verdict(const LmWorld *world, LmIndex element)
{
    if (!lm_tree_is_attached(world, element))
        return (LmVerdict){LM_REASON_DETACHED, LM_D(21), element};
    LM_FOR_ANCESTRY (world, each, element) {
        LmVisibility visibility = lm_tree_visibility(world, each);

        if (lm_tree_is_covered(world, each))
            return (LmVerdict){LM_REASON_COVERED,
                               lm_tree_switcher_of(world, each) != LM_NONE ? LM_W(21) : LM_P(15), each};
        if (visibility == LM_COLLAPSED || (visibility == LM_HIDDEN && !shows_below(world, each, element)))
            return (LmVerdict){LM_REASON_HIDDEN, LM_P(12), each};
    }
    return LM_ALLOWED;
}

LmVerdict lm_tree_focus_verdict(const LmWorld *world, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);

    if (state->attached && !state->focusable)
        return (LmVerdict){LM_REASON_NOT_FOCUSABLE, LM_D(41), element};
    if (state->attached && state->disabled)
        return (LmVerdict){LM_REASON_DISABLED, LM_D(41), lm_tree_disabler(world, element)};
    return lm_tree_drawn_verdict(world, element);
}

bool lm_tree_can_take_focus(const LmWorld *world, LmIndex element)
{
    return element != LM_NONE && lm_tree_focus_verdict(world, element).reason == LM_REASON_NONE;
}

LmIndex lm_tree_reported_focus(const LmWorld *world)
{
    LmIndex focused = lm_global(world)->focused;
    LmIndex owner = focused != LM_NONE ? lm_part_owner(world, focused) : LM_NONE;

    return owner != LM_NONE && lm_element_tag(world, owner)->value == LM_HOLDS_TEXT ? owner : focused;
}

LmIndex lm_tree_focus_target(LmWorld *world, LmIndex activatable)
{
    LmRefList targets = lm_element(world, activatable)->decl->activatable->focus_targets;
    for (guint i = 0; i < targets.count; i++) {
        LmIndex target = lm_world_resolve(world, targets.refs[i], activatable);
        if (lm_tree_can_take_focus(world, target) &&
            (lm_element(world, target)->tag != LM_TAG_LIST || lm_control_state(world, target)->count > 0))
            return target;
    }
    return targets.count > 0 ? lm_world_resolve(world, targets.refs[0], activatable) : LM_NONE;
}

LmIndex lm_tree_intended_focus(const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    return global->pending_count > 0 ? global->pending_focus : global->focused;
}

static void count_in_ancestors(LmWorld *world, LmIndex element, gint32 sign)
{
    gint32 change = sign * (1 + lm_element_state(world, element)->n_descendants);

    LM_FOR_ANCESTRY (world, each, lm_element_state(world, element)->parent)
        LM_PUT_ELEMENT(world, each, n_descendants, lm_element_state(world, each)->n_descendants + change);
}

void lm_tree_link(LmWorld *world, LmIndex element, LmIndex parent)
{
    LmIndex last = lm_element_state(world, parent)->last_child;

    LM_PUT_ELEMENT(world, element, parent, parent);
    LM_PUT_ELEMENT(world, element, previous, last);
    if (last == LM_NONE)
        LM_PUT_ELEMENT(world, parent, first_child, element);
    else
        LM_PUT_ELEMENT(world, last, next, element);
    LM_PUT_ELEMENT(world, parent, last_child, element);
    count_in_ancestors(world, element, 1);
}

void lm_tree_unlink(LmWorld *world, LmIndex element)
{
    LmElementState links = *lm_element_state(world, element);

    if (links.parent == LM_NONE)
        return;
    count_in_ancestors(world, element, -1);
    if (links.previous == LM_NONE)
        LM_PUT_ELEMENT(world, links.parent, first_child, links.next);
    else
        LM_PUT_ELEMENT(world, links.previous, next, links.next);
    if (links.next == LM_NONE)
        LM_PUT_ELEMENT(world, links.parent, last_child, links.previous);
    else
        LM_PUT_ELEMENT(world, links.next, previous, links.previous);
    LM_PUT_ELEMENT(world, element, parent, LM_NONE);
    LM_PUT_ELEMENT(world, element, previous, LM_NONE);
    LM_PUT_ELEMENT(world, element, next, LM_NONE);
}
