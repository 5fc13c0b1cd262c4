/* Questions about the element tree as it stands. */
#pragma once

#include "state/lm-world.h"

#define LM_ROOT 0

#define LM_FOR_CHILDREN(world, child, parent)                                                                \
    for (LmIndex child = lm_element_state(world, parent)->first_child; (child) != LM_NONE;                   \
         (child) = lm_element_state(world, child)->next)
/* The element and its ancestors, upward. */
#define LM_FOR_ANCESTRY(world, each, element)                                                                \
    for (LmIndex each = (element); (each) != LM_NONE; (each) = lm_element_state(world, each)->parent)
/* `top` and its descendants, in document order. */
#define LM_FOR_SUBTREE(world, each, top)                                                                     \
    for (LmIndex each = (top); (each) != LM_NONE; (each) = lm_tree_next(world, each, top))

/* The element after this one in document order, inside `top`; with lm_tree_skip(), past its descendants. */
LmIndex lm_tree_next(const LmWorld *world, LmIndex element, LmIndex top);
LmIndex lm_tree_skip(const LmWorld *world, LmIndex element, LmIndex top);

/* Whether `element` is `ancestor` or inside it. False for no element. */
bool lm_tree_contains(const LmWorld *world, LmIndex ancestor, LmIndex element);
LmIndex lm_tree_common_ancestor(const LmWorld *world, LmIndex a, LmIndex b);
gint32 lm_tree_depth(const LmWorld *world, LmIndex element);

static inline bool lm_tree_is_attached(const LmWorld *world, LmIndex element)
{
    return element != LM_NONE && lm_element_state(world, element)->attached;
}

/* The container that `element` is an entry of, or LM_NONE. */
LmIndex lm_tree_container_of(const LmWorld *world, LmIndex element);
/* Under Unreal, the switcher that `element` is a page of; else LM_NONE. Its control state has the shown page
 * in `anchor`, the LmTransition in `mode`, that half's remaining frames in `count` and its target's index in
 * `caret`. */
LmIndex lm_tree_switcher_of(const LmWorld *world, LmIndex element);
/* An entry that its container does not show (P15), or a page that its switcher does not (W21). */
bool lm_tree_is_covered(const LmWorld *world, LmIndex element);
/* A container that is changing its entry (R55), or a switcher its page (W22). False for any other element. */
bool lm_tree_is_in_transition(const LmWorld *world, LmIndex element);
/* The element's own visibility. An empty container is collapsed (R53). */
LmVisibility lm_tree_visibility(const LmWorld *world, LmIndex element);
/* Whether the element is itself hidden, collapsed or covered. */
bool lm_tree_hides(const LmWorld *world, LmIndex element);
/* The hidden element, at or above this one, that keeps it from being drawn; or none. `parents_hider` is the
 * same for its parent. A style with `visibility: visible` shows an element inside a hidden one. */
LmIndex lm_tree_hider(const LmWorld *world, LmIndex element, LmIndex parents_hider);
/* It has no fill, border, image or text of its own, and is no button or toggle. */
bool lm_tree_draws_nothing(const LmWorld *world, LmIndex element);
/* The nearest element at or above this one whose own flag disables it, or LM_NONE. */
LmIndex lm_tree_disabler(const LmWorld *world, LmIndex element);

/* Why it is not drawn: DETACHED, HIDDEN or COVERED. The culprit is the element itself or an ancestor. */
LmVerdict lm_tree_drawn_verdict(const LmWorld *world, LmIndex element);
/* Why it cannot take focus (D41): a reason of lm_tree_drawn_verdict(), NOT_FOCUSABLE or DISABLED. */
LmVerdict lm_tree_focus_verdict(const LmWorld *world, LmIndex element);
/* False for LM_NONE. */
bool lm_tree_can_take_focus(const LmWorld *world, LmIndex element);

/* The focused element as seen from outside: a text field stands for its input. */
LmIndex lm_tree_reported_focus(const LmWorld *world);
/* The first of the activatable's focus targets that can take focus, else the first of all, else LM_NONE. */
LmIndex lm_tree_focus_target(LmWorld *world, LmIndex activatable);
/* Where a switch of focus would start from: the pending element, else the focused one (D42). */
LmIndex lm_tree_intended_focus(const LmWorld *world);
