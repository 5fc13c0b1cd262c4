/* Why a node is active, receives input, is the active root or is leafmost; and who lost those contests. */
#include "why/lm-causes.h"
#include "why/lm-surprises.h"

enum {
    MAX_CONTENDERS = 12
};

static const LmNodeState *node_of(const LmWhyContext *why, LmIndex node)
{
    return lm_node_state(why->world, node);
}

static const LmActivatableDecl *declared(const LmWhyContext *why, LmIndex node)
{
    return lm_element(why->world, node)->decl->activatable;
}

static LmCause cause_of_hiding(LmWhyContext *why, LmIndex node, LmIndex hiding)
{
    bool is_entry = lm_tree_container_of(why->world, node) != LM_NONE;
    LmInitiator initiator = lm_why_initiator(why, hiding);

    lm_link_origin(why, hiding);
    return LM_BLAME(why, node, hiding, LM_R(is_entry ? 56 : 7),
                    is_entry
                        ? _("{culprit} was only hidden, by {word} at step {step}, and never popped")
                        : _("{culprit} was only hidden, by {word} at step {step}, and never deactivated"),
                    .word = initiator.phrase);
}

LmCause lm_cause_lead_with_hiding(LmWhyContext *why, LmCause cause, LmIndex node)
{
    LmIndex hiding = node == LM_NONE ? LM_NONE : lm_find_hiding(why->world, node);

    if (hiding == LM_NONE)
        return cause;
    return lm_cause_add(why, lm_cause_join(why, cause_of_hiding(why, node, hiding), cause),
                        LM_SAY(why, _("To close {element}, deactivate it."), .element = lm_name(why, node)));
}

static LmCause cause_of_activation(LmWhyContext *why, LmIndex node)
{
    LmIndex step = lm_find_past(why, LM_STEP_ACTIVATE, node);
    LmReason reason = step == LM_NONE ? LM_REASON_NONE : lm_at(why, step)->reason;

    lm_link_origin(why, step);
    if (reason == LM_REASON_AUTO)
        return LM_BLAME(why, node, step, LM_R(6),
                        _("{culprit} activated itself at step {step}, as it has auto-activate on"));
    if (reason == LM_REASON_SWITCHED || reason == LM_REASON_OWNER)
        return LM_BLAME(why, node, step, lm_at(why, step)->rule,
                        _("its switcher shows {culprit}, and activated it at step {step}"));
    if (reason == LM_REASON_SHOWN)
        return LM_BLAME(why, node, step, LM_R(55),
                        _("its container has shown {culprit} since step {step}, after {word}"),
                        .word = lm_why_initiator(why, step).phrase);
    return LM_BLAME(why, node, step, LM_R(7),
                    step == LM_NONE ? _("{culprit} is activated")
                                    : _("{culprit} was activated at step {step}, by {word}"),
                    .word = lm_why_initiator(why, step).phrase);
}

LmCause lm_cause_active(LmWhyContext *why, LmIndex node)
{
    return lm_cause_lead_with_hiding(why, cause_of_activation(why, node), node);
}

static LmCause cause_of_deactivation(LmWhyContext *why, LmIndex node, LmIndex step)
{
    lm_link_origin(why, step);
    if (lm_at(why, step)->reason == LM_REASON_SWITCHED || lm_at(why, step)->reason == LM_REASON_OWNER)
        return LM_BLAME(
            why, node, step, lm_at(why, step)->rule,
            lm_at(why, step)->reason == LM_REASON_OWNER
                ? _("{culprit} was deactivated at step {step}, with the screen that owns its switcher")
                : _("its switcher deactivated {culprit} at step {step}, when it was asked for another page"));
    if (lm_at(why, step)->reason != LM_REASON_DESTROYED) {
        LmCause cause =
            LM_BLAME(why, node, step, LM_R(7), _("{culprit} was deactivated at step {step}, by {word}"),
                     .word = lm_why_initiator(why, step).phrase);
        if (declared(why, node)->auto_activate)
            lm_link(why, LM_LINK_NOTE, node, LM_R(6),
                    LM_SAY(why, _("The auto-activate of {element} works only once, when it is built."),
                           .element = lm_name(why, node)));
        return cause;
    }
    return LM_BLAME(why, node, step, LM_P(24),
                    _("{culprit} was deactivated at step {step}, when its screen went back to the pool, and "
                      "nothing has activated it since"));
}

LmCause lm_cause_inactive(LmWhyContext *why, LmIndex node)
{
    if (!lm_tree_is_attached(why->world, node))
        return lm_cause_detached(why, node);

    LmIndex container = lm_tree_container_of(why->world, node);
    LmIndex step = lm_find_past(why, LM_STEP_DEACTIVATE, node);

    if (lm_tree_is_covered(why->world, node))
        return lm_cause_covered(why, node);
    if (step != LM_NONE && container != LM_NONE && lm_at(why, step)->reason == LM_REASON_COVERED) {
        LmIndex push = lm_step_enclosing(why->world, step, LM_STEP_PUSH);

        lm_link_origin(why, step);
        return LM_BLAME(why, push != LM_NONE ? lm_at(why, push)->subject : container, step, LM_R(54),
                        _("the push of {culprit} deactivated {element} at step {step}"),
                        .element = lm_name(why, node));
    }
    if (step != LM_NONE)
        return cause_of_deactivation(why, node, step);
    if (declared(why, node)->auto_activate || container != LM_NONE)
        return LM_BLAME(why, node, LM_NONE, LM_R(6), _("{culprit} is not activated yet"));
    return LM_BLAME(why, node, LM_NONE, LM_R(6),
                    _("nothing has activated {culprit}, and its auto-activate is off"));
}

static const char *root_standing(const LmWhyContext *why, LmIndex root)
{
    LmIndex winner = lm_global(why->world)->active_root;

    if (root == winner)
        return _("{element}, layer {number}, is the active root.");
    if (!node_of(why, root)->active)
        return _("{element}, layer {number}, is not activated.");
    if (winner == LM_NONE || node_of(why, root)->layer > node_of(why, winner)->layer)
        return _("{element}, layer {number}, takes over in the next frame.");
    if (node_of(why, root)->layer == node_of(why, winner)->layer)
        return _("{element}, layer {number}, loses the tie.");
    return node_of(why, root)->layer == 0 ? _("{element}, layer {number}, has never been drawn.")
                                          : _("{element}, layer {number}, is behind.");
}

/* Activated ones first, and then front first. */
static int compare_contenders(gconstpointer a, gconstpointer b, gpointer data)
{
    const LmNodeState *first = node_of(data, *(const LmIndex *)a);
    const LmNodeState *second = node_of(data, *(const LmIndex *)b);

    if (first->active != second->active)
        return second->active - first->active;
    return (second->layer > first->layer) - (second->layer < first->layer);
}

static GArray *rank(LmWhyContext *why, const LmList *nodes)
{
    GArray *ranked = lm_list_copy(why->world, nodes);

    g_array_sort_with_data(ranked, compare_contenders, why);
    g_array_set_size(ranked, MIN(ranked->len, MAX_CONTENDERS));
    return ranked;
}

static void link_contender(LmWhyContext *why, LmIndex node, LmRule rule, const char *format)
{
    lm_link(why, LM_LINK_CONTENDER, node, rule,
            LM_SAY(why, format, .element = lm_name(why, node), .number = node_of(why, node)->layer));
}

void lm_link_root_contest(LmWhyContext *why)
{
    g_autoptr(GArray) roots = rank(why, &lm_global(why->world)->roots);

    for (guint i = 0; i < roots->len; i++) {
        LmIndex root = g_array_index(roots, LmIndex, i);
        link_contender(why, root, LM_R(15), root_standing(why, root));
    }
}

static void link_branch(LmWhyContext *why, LmIndex child, LmIndex leaf)
{
    if (!node_of(why, child)->active) {
        link_contender(why, child, LM_R(17), _("{element}, layer {number}, is not activated."));
    } else if (!declared(why, child)->activation_focus) {
        link_contender(why, child, LM_R(19), _("{element}, layer {number}, has activation-focus off."));
    } else {
        LmIndex offer = lm_node_search(why->world, child);
        link_contender(why, offer, LM_R(17),
                       node_of(why, offer)->layer > node_of(why, leaf)->layer
                           ? _("{element}, layer {number}, is in front, but a newer activation won.")
                           : _("{element}, layer {number}, lost."));
    }
}

/* The leaf, and what each branch beside its path would offer. */
static void link_leaf_contest(LmWhyContext *why, LmIndex leaf)
{
    guint limit = why->links->len + MAX_CONTENDERS;

    link_contender(why, leaf, LM_R(17), _("{element}, layer {number}, is leafmost."));
    for (LmIndex node = leaf; node != LM_NONE; node = node_of(why, node)->parent) {
        g_autoptr(GArray) children = rank(why, &node_of(why, node)->children);

        for (guint i = 0; i < children->len && why->links->len < limit; i++) {
            if (!lm_node_contains(why->world, g_array_index(children, LmIndex, i), leaf))
                link_branch(why, g_array_index(children, LmIndex, i), leaf);
        }
    }
}

/* A hidden root can still be the active root (R15), which surprises people. */
static LmCause add_if_unseen(LmWhyContext *why, LmCause cause, LmIndex root)
{
    LmVerdict drawn = lm_tree_drawn_verdict(why->world, root);

    if (drawn.reason == LM_REASON_NONE)
        return cause;
    lm_link_cause(why, LM_LINK_CAUSE, lm_cause_of_verdict(why, drawn, root));
    return lm_cause_add(why, cause,
                        LM_SAY(why, _("{root} is not drawn, but hiding a screen does not deactivate it."),
                               .root = lm_name(why, root)));
}

/* Why a root that is activated is not the active root. */
static LmCause cause_of_not_active_root(LmWhyContext *why, LmIndex root)
{
    LmIndex winner = lm_global(why->world)->active_root;
    LmVerdict drawn = lm_tree_drawn_verdict(why->world, root);
    LmSlots slots = {.root = lm_name(why, root), .number = node_of(why, root)->layer};

    lm_link_root_contest(why);
    if (winner == LM_NONE)
        return LM_BLAME(
            why, root, lm_find_past(why, LM_STEP_ACTIVE_ROOT, LM_ANY), LM_R(16),
            _("there is no active root until the next frame, so {culprit} receives no input yet"));
    slots.other = lm_name(why, winner);
    if (slots.number == 0 && drawn.reason != LM_REASON_NONE)
        return lm_cause_wrap(
            why, lm_cause_of_verdict(why, drawn, root),
            _("{root} has never been drawn, so it cannot displace the active root, {other}: {reason}"),
            slots);
    if (slots.number == 0 || slots.number > node_of(why, winner)->layer)
        return lm_blame(why, winner, lm_find_past(why, LM_STEP_ROOT_WAITS, root), LM_R(14),
                        _("{culprit} is still the active root, as {root} can take over only in the frame "
                          "after it is drawn"),
                        slots);

    LmIndex step = lm_find_past(why, LM_STEP_ACTIVE_ROOT, winner);
    slots.count = node_of(why, winner)->layer;
    lm_link_origin(why, step);

    LmCause cause = lm_blame(why, winner, step, LM_R(15),
                             slots.count == slots.number
                                 ? _("{culprit} is the active root, as it won the tie with {root} at layer "
                                     "{number}, and only the active root receives input")
                                 : _("{culprit} is the active root, at layer {count} in front of {root} at "
                                     "{number}, and only the active root receives input"),
                             slots);
    return add_if_unseen(why, cause, winner);
}

LmCause lm_cause_not_receiving(LmWhyContext *why, LmIndex node)
{
    LmVerdict verdict = lm_node_receiving_verdict(why->world, node);

    if (verdict.reason == LM_REASON_NOT_ACTIVE_ROOT)
        return cause_of_not_active_root(why, lm_node_root(why->world, node));
    if (verdict.reason != LM_REASON_INACTIVE)
        return lm_cause_of_verdict(why, verdict, node);

    /* The outermost inactive node is the first to fix. */
    LmIndex inactive = verdict.culprit;
    for (LmIndex each = inactive; each != LM_NONE; each = node_of(why, each)->parent) {
        if (!node_of(why, each)->active)
            inactive = each;
    }

    LmCause cause = lm_cause_inactive(why, inactive);
    if (inactive == node)
        return cause;
    return LM_WRAP(why, cause, _("{element} receives input only while {other} does, and {reason}"),
                   .element = lm_name(why, node), .other = lm_name(why, inactive));
}

static LmIndex find_focusless(const LmWhyContext *why, LmIndex node)
{
    while (node != LM_NONE && declared(why, node)->activation_focus)
        node = node_of(why, node)->parent;
    return node;
}

static LmIndex find_leafmost_step(const LmWhyContext *why, LmIndex leaf)
{
    return lm_find_past(why, LM_STEP_LEAFMOST, leaf);
}

LmCause lm_cause_off_leaf_path(LmWhyContext *why, LmIndex node)
{
    LmIndex root = lm_node_root(why->world, node);
    LmIndex leaf = node_of(why, root)->leafmost != LM_NONE ? node_of(why, root)->leafmost : root;
    LmIndex focusless = find_focusless(why, node);
    LmIndex step = find_leafmost_step(why, leaf);

    lm_link_origin(why, step);
    link_leaf_contest(why, leaf);
    if (focusless != LM_NONE)
        return LM_BLAME(why, focusless, LM_NONE, LM_P(14),
                        _("{culprit} has activation-focus off, so nothing in it is ever leafmost, and only "
                          "the nodes from the leafmost one up to the root offer bindings"));
    return LM_BLAME(why, leaf, step, LM_P(14),
                    _("{culprit} is the leafmost node, and only the nodes from there up to the root offer "
                      "bindings, so the branch of {element} is suspended"),
                    .element = lm_name(why, node));
}

static LmCause cause_of_no_active_root(LmWhyContext *why)
{
    LmIndex waiting = lm_router_front_root(why->world);
    LmIndex step = lm_find_past(why, LM_STEP_ACTIVE_ROOT, LM_ANY);
    const LmList *roots = &lm_global(why->world)->roots;

    if (waiting != LM_NONE)
        return cause_of_not_active_root(why, waiting);
    lm_link_root_contest(why);
    if (step != LM_NONE && lm_at(why, step)->object != LM_NONE)
        return LM_WRAP(why, lm_cause_inactive(why, lm_at(why, step)->object),
                       _("{reason}, and no other ordinary root is activated"));
    if (roots->length > 0)
        return lm_cause_inactive(why, lm_list_get(why->world, roots, 0));
    if (lm_router_leading_root(why->world) != LM_NONE)
        return LM_BLAME(why, lm_router_leading_root(why->world), LM_NONE, LM_R(3),
                        _("{culprit} is a domain root, and only an ordinary root can be the active root"));
    return LM_BLAME(why, LM_ROOT, LM_NONE, LM_R(15),
                    _("{culprit} holds no activatable that is a root outside the domains"));
}

const char *lm_say_newer_root_lost(LmWhyContext *why)
{
    const LmGlobalState *global = lm_global(why->world);
    LmIndex winner = global->active_root;
    LmIndex newest = lm_find_past(why, LM_STEP_ACTIVE_ROOT, LM_ANY);
    LmIndex loser = LM_NONE;

    for (gint32 i = 0; winner != LM_NONE && i < global->roots.length; i++) {
        LmIndex root = lm_list_get(why->world, &global->roots, i);

        if (root == winner || !node_of(why, root)->active ||
            node_of(why, root)->layer > node_of(why, winner)->layer)
            continue;

        LmIndex activation = lm_find_past(why, LM_STEP_ACTIVATE, root);
        if (activation > newest) {
            newest = activation;
            loser = root;
        }
    }
    if (loser == LM_NONE)
        return NULL;
    return LM_SAY(
        why,
        node_of(why, loser)->layer == 0
            ? _("{other} was activated later, but has never been drawn, so it cannot displace {root}.")
            : _("{other} was activated later, but only the paint layer counts, and at "
                "{number} it is not in front of {root}."),
        .other = lm_name(why, loser), .number = node_of(why, loser)->layer, .root = lm_name(why, winner));
}

LmCause lm_cause_active_root(LmWhyContext *why)
{
    LmIndex root = lm_global(why->world)->active_root;

    if (root == LM_NONE)
        return cause_of_no_active_root(why);

    LmIndex step = lm_find_past(why, LM_STEP_ACTIVE_ROOT, root);

    LmCause cause = LM_BLAME(why, root, step, LM_R(15),
                             lm_router_front_root(why->world) == root
                                 ? _("no activated root is painted in front of {culprit}, at layer {number}; "
                                     "it took over at step {step}")
                                 : _("{culprit} took over at step {step}, and stays until the next frame "
                                     "compares the layers again"),
                             .number = node_of(why, root)->layer);

    lm_link_origin(why, step);
    lm_link_root_contest(why);
    return add_if_unseen(why, lm_cause_add(why, cause, lm_say_newer_root_lost(why)), root);
}

LmCause lm_cause_newest_passed_over(LmWhyContext *why, LmIndex root)
{
    LmIndex step = lm_find_past(why, LM_STEP_ACTIVATE, LM_ANY);
    LmIndex node = step == LM_NONE ? LM_NONE : lm_at(why, step)->subject;

    if (node == LM_NONE || step < lm_find_past(why, LM_STEP_LEAFMOST, LM_ANY) || !node_of(why, node)->built ||
        !lm_node_is_receiving(why->world, node) || lm_node_root(why->world, node) != root ||
        find_focusless(why, node) == LM_NONE)
        return LM_NO_CAUSE;
    lm_link_origin(why, step);
    return LM_BLAME(
        why, find_focusless(why, node), step, LM_R(19),
        _("{element} was activated later, but cannot be leafmost, as {culprit} has activation-focus off"),
        .element = lm_name(why, node));
}

static const char *leafmost_format(const LmWhyContext *why, LmIndex leaf, LmIndex step)
{
    if (step == LM_NONE)
        return _("{root} has no leafmost node while it receives no input, and a search from it would find "
                 "{culprit}");
    if (lm_at(why, step)->reason == LM_REASON_ACTIVATED)
        return lm_at(why, step)->object == leaf ? _("{culprit} was activated at step {step}, and the newest "
                                                    "activation wins whatever its layer")
                                                : _("{other} was activated at step {step}, and {culprit} is "
                                                    "the frontmost active leaf under it");
    if (lm_at(why, step)->object == leaf)
        return _("the search at step {step} began at {culprit}, and found no active node under it that has "
                 "activation-focus on");
    return _("the search at step {step} began at {other}, and {culprit} is the frontmost active leaf under "
             "it, at layer {number}");
}

LmCause lm_cause_leafmost(LmWhyContext *why, LmIndex root)
{
    if (root == LM_NONE)
        root = lm_router_leading_root(why->world);
    if (root == LM_NONE)
        return LM_WRAP(why, cause_of_no_active_root(why), _("there is no active root, as {reason}"));
    if (!node_of(why, root)->built)
        return lm_cause_not_receiving(why, root);
    if (!declared(why, root)->activation_focus)
        return LM_BLAME(why, root, LM_NONE, LM_R(19),
                        _("{culprit} has activation-focus off, so no search starts from it"));

    LmIndex leaf = lm_root_leafmost(why->world, root);
    if (leaf == LM_NONE)
        return lm_cause_inactive(why, root);

    LmIndex step = node_of(why, root)->leafmost == leaf ? find_leafmost_step(why, leaf) : LM_NONE;

    lm_link_origin(why, step);
    link_leaf_contest(why, leaf);
    LmCause passed_over = lm_cause_newest_passed_over(why, root);
    LmCause cause = LM_BLAME(why, leaf, step, LM_R(step == LM_NONE ? 17 : 18),
                             leafmost_format(why, leaf, step), .root = lm_name(why, root),
                             .other = lm_name(why, step == LM_NONE ? root : lm_at(why, step)->object),
                             .number = node_of(why, leaf)->layer);
    return passed_over.clause ? lm_cause_join(why, cause, passed_over) : cause;
}

LmCause lm_cause_parent_node(LmWhyContext *why, LmIndex element)
{
    if (!lm_tree_is_attached(why->world, element))
        return lm_cause_detached(why, element);
    if (!lm_is_activatable(why->world, element))
        return LM_BLAME(why, element, LM_NONE, LM_R(1),
                        _("{culprit} is not an activatable, and only those become nodes"));
    if (!node_of(why, element)->built)
        return lm_cause_not_receiving(why, element);
    if (declared(why, element)->modal)
        return LM_BLAME(why, element, LM_NONE, LM_R(2), _("{culprit} is modal, so it is its own root"));
    if (node_of(why, element)->parent == LM_NONE)
        return LM_BLAME(why, element, LM_NONE, LM_R(1),
                        _("{culprit} has no activatable ancestor, so it is a root"));
    return LM_BLAME(why, node_of(why, element)->parent, LM_NONE, LM_R(1),
                    _("{culprit} is the nearest activatable ancestor of {element}"),
                    .element = lm_name(why, element));
}
