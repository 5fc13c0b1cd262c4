/* Activation, and what follows from it: who receives, the active root and the leafmost node (R7 to R19). */
#include "router/lm-router-private.h"

static void spread_receiving(LmWorld *world, LmIndex node, bool receiving)
{
    const LmNodeState *state = lm_node_state(world, node);

    if (receiving ? !state->active : !state->can_receive)
        return;
    LM_PUT_NODE(world, node, can_receive, receiving);
    for (gint32 i = 0; i < state->children.length; i++)
        spread_receiving(world, lm_list_get(world, &state->children, i), receiving);
}

static void set_receiving(LmWorld *world, LmIndex node, bool receiving, LmRule rule)
{
    lm_record(world, LM_STEP(RECEIVING, rule, LM_REASON_NONE, node, LM_NONE, receiving));
    spread_receiving(world, node, receiving);
    lm_mark_dirty(world, LM_DIRTY_BAR);
}

void lm_node_remember_focus(LmWorld *world, LmIndex leaf, LmIndex focus)
{
    if (leaf != LM_NONE && lm_tree_contains(world, leaf, focus))
        LM_PUT_NODE(world, leaf, remembered, focus);
}

static void set_leafmost(LmWorld *world, LmIndex root, LmIndex leaf)
{
    LmIndex former = lm_node_state(world, root)->leafmost;

    if (former != leaf)
        lm_node_remember_focus(world, former, lm_tree_intended_focus(world));
    LM_PUT_NODE(world, root, leafmost, leaf);
}

static void search_from(LmWorld *world, LmIndex start, LmReason reason)
{
    if (!lm_node_supports_focus(world, start))
        return;

    LmIndex leaf = lm_node_search(world, start);
    lm_record(world, LM_STEP(LEAFMOST, LM_R(reason == LM_REASON_NEW_ROOT ? 17 : 18), reason, leaf, start, 0));
    set_leafmost(world, lm_node_root(world, start), leaf);
}

static void start_root(LmWorld *world, LmIndex root)
{
    set_receiving(world, root, true, LM_R(10));
    search_from(world, root, LM_REASON_NEW_ROOT);
}

static void stop_root(LmWorld *world, LmIndex root)
{
    set_receiving(world, root, false, LM_R(lm_node_state(world, root)->active ? 16 : 11));
    set_leafmost(world, root, LM_NONE);
}

void lm_router_set_active_root(LmWorld *world, LmIndex root, LmRule rule)
{
    LmIndex former = lm_global(world)->active_root;
    LmIndex step = lm_enter(world, LM_STEP(ACTIVE_ROOT, rule, LM_REASON_NONE, root, former, 0));

    LM_PUT_GLOBAL(world, active_root, root);
    if (former != LM_NONE)
        stop_root(world, former);
    if (root != LM_NONE)
        start_root(world, root);
    lm_router_resolve(world, false);
    lm_leave(world, step);
}

/* A root that has just activated takes over at once only if it was last drawn in front of the active root
 * (R14). */
static void contend_for_root(LmWorld *world, LmIndex root)
{
    LmIndex incumbent = lm_global(world)->active_root;
    gint32 layer = lm_node_state(world, root)->layer;

    if (layer > 0 && (incumbent == LM_NONE || layer > lm_node_state(world, incumbent)->layer))
        lm_router_set_active_root(world, root, LM_R(14));
    else
        lm_record(world, LM_STEP(ROOT_WAITS, LM_R(14), layer > 0 ? LM_REASON_BEHIND : LM_REASON_NOT_DRAWN,
                                 root, incumbent, 0));
}

static void follow_activation(LmWorld *world, LmIndex node)
{
    const LmNodeState *state = lm_node_state(world, node);

    if (state->parent != LM_NONE) {
        if (!lm_node_is_receiving(world, state->parent))
            return;
        set_receiving(world, node, true, LM_R(10));
        search_from(world, node, LM_REASON_ACTIVATED);
    } else if (state->domain != LM_NONE) {
        start_root(world, node);
    } else {
        contend_for_root(world, node);
    }
}

/* When a domain root closes, the one that gives config and focus is searched and resolved anew (R22). */
static void refresh_domains(LmWorld *world)
{
    LmIndex leading = lm_router_leading_root(world);

    if (leading == LM_NONE || leading == lm_global(world)->active_root)
        return;
    search_from(world, leading, LM_REASON_NEW_ROOT);
    lm_router_resolve(world, true);
}

static void follow_deactivation(LmWorld *world, LmIndex node)
{
    LmIndex above = lm_node_state(world, node)->parent;

    if (node == lm_global(world)->active_root) {
        lm_router_set_active_root(world, LM_NONE, LM_R(16));
    } else if (above == LM_NONE) {
        stop_root(world, node);
        refresh_domains(world);
    } else {
        set_receiving(world, node, false, LM_R(11));
        while (above != LM_NONE && !lm_node_is_receiving(world, above))
            above = lm_node_state(world, above)->parent;
        if (above != LM_NONE && lm_node_state(world, lm_node_root(world, above))->domain != LM_NONE)
            above = lm_node_root(world, above);
        if (above != LM_NONE)
            search_from(world, above, LM_REASON_DEACTIVATED);
    }
}

/* Reads the active flag again, because the widget's own handler may have changed it back. */
void lm_node_follow_flag(LmWorld *world, LmIndex node)
{
    const LmNodeState *state = lm_node_state(world, node);

    if (!state->built)
        return;
    lm_mark_dirty(world, LM_DIRTY_ROOTS);
    if (!state->active)
        lm_holds_cancel_node(world, node);
    if (state->active && !state->can_receive)
        follow_activation(world, node);
    else if (!state->active && state->can_receive)
        follow_deactivation(world, node);
    lm_router_resolve(world, false);
}

/* What follows a change of the active flag: visibility, the widget's own handler, then its node (R7). */
static void announce(LmWorld *world, LmIndex element, LmVisibility visibility, const LmScript *handler)
{
    if (visibility != LM_VISIBILITY_UNCHANGED &&
        visibility != (LmVisibility)lm_element_state(world, element)->visibility)
        world->run.hooks->set(world, element, LM_SET_VISIBILITY, (gint32)visibility, LM_R(8));
    world->run.hooks->run_script(world, handler, element, NULL);
    lm_node_follow_flag(world, element);
    if (world->document->has_switchers)
        world->run.hooks->update_pages(world, element);
}

static LmRule activation_rule(LmReason reason)
{
    switch (reason) {
    case LM_REASON_AUTO:
    case LM_REASON_DESTROYED:
        return LM_R(6);
    case LM_REASON_SHOWN:
        return LM_R(55);
    case LM_REASON_COVERED:
        return LM_R(54);
    case LM_REASON_POPPED:
        return LM_R(56);
    case LM_REASON_SWITCHED:
        return LM_W(24);
    case LM_REASON_OWNER:
        return LM_W(25);
    case LM_REASON_BACK:
        return LM_R(44);
    default:
        return LM_R(7);
    }
}

/* Whether the active flag has to change. If not, only a command of the user's records a step that says so. */
static bool needs_change(LmWorld *world, LmIndex element, bool active, LmReason reason)
{
    if (lm_node_state(world, element)->active != active)
        return true;
    if (reason == LM_REASON_COMMAND || reason == LM_REASON_BACK)
        lm_record_no_effect(world, LM_R(7), LM_REASON_ALREADY, element);
    return false;
}

void lm_router_activate(LmWorld *world, LmIndex element, LmReason reason)
{
    const LmActivatableDecl *decl = lm_node_decl(world, element);

    if (!needs_change(world, element, true, reason))
        return;

    LmIndex step = lm_enter(world, LM_STEP(ACTIVATE, activation_rule(reason), reason, element, LM_NONE, 0));
    LM_PUT_NODE(world, element, active, true);
    lm_list_append(world, &lm_global(world)->activated, element);
    if (decl->context != LM_NONE)
        lm_contexts_add(world, decl->context, decl->context_priority, element);
    announce(world, element, decl->activated_visibility, decl->on_activated);
    lm_leave(world, step);
}

void lm_router_deactivate(LmWorld *world, LmIndex element, LmReason reason)
{
    const LmActivatableDecl *decl = lm_node_decl(world, element);

    if (!needs_change(world, element, false, reason))
        return;

    LmIndex container = lm_tree_container_of(world, element);
    bool from_outside = reason == LM_REASON_COMMAND || reason == LM_REASON_BACK;
    bool pops = from_outside && container != LM_NONE && !lm_entry_is_root_content(world, element); /* R56 */
    LmIndex step = lm_enter(world, LM_STEP(DEACTIVATE, activation_rule(reason), reason, element, LM_NONE, 0));

    LM_PUT_NODE(world, element, active, false);
    lm_list_swap_remove(world, &lm_global(world)->activated, element);
    if (decl->context != LM_NONE)
        lm_contexts_remove(world, decl->context, element);
    if (pops)
        lm_entry_mark(world, element, LM_REASON_DEACTIVATED);
    announce(world, element, decl->deactivated_visibility, decl->on_deactivated);
    if (pops)
        lm_container_update(world, container);
    lm_leave(world, step);
}
