#include "router/lm-router-private.h"

LmIndex lm_node_at(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element)
        if (lm_is_activatable(world, each))
            return each;
    return LM_NONE;
}

LmIndex lm_node_find_parent(const LmWorld *world, LmIndex node)
{
    return lm_node_decl(world, node)->modal ? LM_NONE
                                            : lm_node_at(world, lm_element_state(world, node)->parent);
}

LmIndex lm_node_root(const LmWorld *world, LmIndex node)
{
    while (lm_node_state(world, node)->parent != LM_NONE)
        node = lm_node_state(world, node)->parent;
    return node;
}

bool lm_node_contains(const LmWorld *world, LmIndex ancestor, LmIndex node)
{
    while (node != LM_NONE && node != ancestor)
        node = lm_node_state(world, node)->parent;
    return node != LM_NONE;
}

bool lm_node_is_receiving(const LmWorld *world, LmIndex node)
{
    return lm_node_state(world, node)->active && lm_node_state(world, node)->can_receive;
}

LmVerdict lm_node_receiving_verdict(const LmWorld *world, LmIndex node)
{
    if (lm_node_is_receiving(world, node))
        return LM_ALLOWED;
    if (!lm_tree_is_attached(world, node))
        return (LmVerdict){LM_REASON_DETACHED, LM_P(24), node};
    if (!lm_node_state(world, node)->built)
        return (LmVerdict){LM_REASON_NOT_BUILT, LM_R(4), node};
    for (LmIndex each = node; each != LM_NONE; each = lm_node_state(world, each)->parent)
        if (!lm_node_state(world, each)->active)
            return (LmVerdict){LM_REASON_INACTIVE, LM_R(each == node ? 9 : 11), each};
    return (LmVerdict){LM_REASON_NOT_ACTIVE_ROOT, LM_R(10), lm_global(world)->active_root};
}

bool lm_node_supports_focus(const LmWorld *world, LmIndex node)
{
    for (; node != LM_NONE; node = lm_node_state(world, node)->parent)
        if (!lm_node_decl(world, node)->activation_focus)
            return false;
    return true;
}

LmIndex lm_node_search(const LmWorld *world, LmIndex start)
{
    const LmList *children = &lm_node_state(world, start)->children;
    LmIndex best = start;

    for (gint32 i = 0; i < children->length; i++) {
        LmIndex child = lm_list_get(world, children, i);

        if (!lm_node_state(world, child)->active || !lm_node_decl(world, child)->activation_focus)
            continue;

        LmIndex offer = lm_node_search(world, child);
        if (best == start || lm_node_state(world, offer)->layer > lm_node_state(world, best)->layer)
            best = offer;
    }
    return best;
}

LmIndex lm_root_leafmost(const LmWorld *world, LmIndex root)
{
    const LmNodeState *state = lm_node_state(world, root);

    if (!state->built || !lm_node_supports_focus(world, root))
        return LM_NONE;
    return state->leafmost != LM_NONE ? state->leafmost : lm_node_search(world, root);
}

bool lm_node_is_on_leaf_path(const LmWorld *world, LmIndex node)
{
    LmIndex root = lm_node_root(world, node);

    return node == root || lm_node_contains(world, node, lm_node_state(world, root)->leafmost);
}

static bool is_activated_root(const LmNodeState *state)
{
    return state->active && state->built && state->parent == LM_NONE && state->domain == LM_NONE;
}

/* The active root keeps its place in a tie, and otherwise the first in `nodes` wins. */
static LmIndex find_front_root(const LmWorld *world, const LmList *nodes, bool *is_tie)
{
    LmIndex active_root = lm_global(world)->active_root;
    LmIndex best =
        active_root != LM_NONE && lm_node_state(world, active_root)->active ? active_root : LM_NONE;

    for (gint32 i = 0; i < nodes->length; i++) {
        LmIndex root = lm_list_get(world, nodes, i);
        const LmNodeState *state = lm_node_state(world, root);

        if (!is_activated_root(state))
            continue;
        if (best == LM_NONE || state->layer > lm_node_state(world, best)->layer) {
            best = root;
            *is_tie = false;
        } else if (state->layer == lm_node_state(world, best)->layer && best != active_root) {
            *is_tie = true;
        }
    }
    return best;
}

/* Every covered entry of a stack is a root, so the activated nodes can be far fewer than the roots. */
LmIndex lm_router_front_root(const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    bool is_tie = false;

    if (global->activated.length < global->roots.length) {
        LmIndex front = find_front_root(world, &global->activated, &is_tie);

        if (!is_tie)
            return front;
    }
    return find_front_root(world, &global->roots, &is_tie);
}

LmIndex lm_router_activated_root(const LmWorld *world)
{
    const LmList *activated = &lm_global(world)->activated;
    const LmList *roots = &lm_global(world)->roots;
    LmIndex found = LM_NONE;
    guint count = 0;

    for (gint32 i = 0; i < activated->length && count < 2; i++) {
        if (is_activated_root(lm_node_state(world, lm_list_get(world, activated, i)))) {
            found = lm_list_get(world, activated, i);
            count++;
        }
    }
    /* Among several, the order of the roots decides. */
    for (gint32 i = 0; count > 1 && i < roots->length; i++)
        if (lm_node_state(world, lm_list_get(world, roots, i))->active)
            return lm_list_get(world, roots, i);
    return found;
}

LmIndex lm_router_leading_root(const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);

    if (global->active_root != LM_NONE || lm_router_activated_root(world) != LM_NONE)
        return global->active_root;
    for (gint32 i = 0; i < global->domain_roots.length; i++) {
        LmIndex root = lm_list_get(world, &global->domain_roots, i);

        if (lm_node_is_receiving(world, root) && lm_node_decl(world, root)->activation_focus &&
            lm_node_state(world, root)->layer > 0)
            return root;
    }
    return LM_NONE;
}

LmIndex lm_router_leafmost(const LmWorld *world)
{
    LmIndex root = lm_router_leading_root(world);
    return root == LM_NONE ? LM_NONE : lm_node_state(world, root)->leafmost;
}
