/* The order in which bindings are asked, for keys and for the action bar (R39, R48 to R50, P14, P18). */
#include "router/lm-router-private.h"

const LmList *lm_bindings_of(const LmWorld *world, LmIndex node)
{
    return node == LM_NONE ? &lm_global(world)->persistent : &lm_node_state(world, node)->bindings;
}

static void list_receiving(const LmWorld *world, LmIndex node, bool parents_first, GArray *nodes)
{
    const LmList *children = &lm_node_state(world, node)->children;

    if (!lm_node_is_receiving(world, node))
        return;
    if (parents_first)
        g_array_append_val(nodes, node);
    for (gint32 i = 0; i < children->length; i++)
        list_receiving(world, lm_list_get(world, children, i), parents_first, nodes);
    if (!parents_first)
        g_array_append_val(nodes, node);
}

static void list_leaf_path(const LmWorld *world, LmIndex root, bool parents_first, GArray *nodes)
{
    LmIndex leaf = lm_node_state(world, root)->leafmost;

    for (LmIndex node = leaf != LM_NONE ? leaf : root; node != LM_NONE;
         node = lm_node_state(world, node)->parent)
        if (lm_node_is_receiving(world, node))
            g_array_insert_val(nodes, parents_first ? 0 : nodes->len, node);
}

/* The nodes are listed first, as a binding's commands may change them. */
static LmIndex walk_root(const LmWorld *world, LmWalk *walk, LmIndex root)
{
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    if (walk->scope == LM_SCOPE_RECEIVING)
        list_receiving(world, root, walk->parents_first, nodes);
    else
        list_leaf_path(world, root, walk->parents_first, nodes);
    walk->consumer = LM_NONE;
    for (guint i = 0; i < nodes->len; i++)
        walk->visit(walk, g_array_index(nodes, LmIndex, i));
    return walk->consumer;
}

static bool blocks(LmDomainBehavior behavior, bool consumed)
{
    return behavior == LM_BLOCK_IF_ACTIVE || (behavior == LM_BLOCK_IF_HANDLED && consumed);
}

/* What has happened in the domain that was asked last. */
typedef struct {
    LmIndex domain;
    bool consumed;
    LmIndex blocker; /* the root that kept the later roots of its domain from being asked (R49) */
    bool reported;
} DomainTurn;

static void report_block(LmWalk *walk, const DomainTurn *turn, LmIndex root)
{
    if (walk->blocked)
        walk->blocked(walk, turn->domain, root, turn->consumed);
}

static LmIndex walk_domains(const LmWorld *world, LmWalk *walk)
{
    g_autoptr(GArray) roots = lm_list_copy(world, &lm_global(world)->domain_roots);
    const LmDomainDecl *domains = world->document->domains;
    DomainTurn turn = {LM_NONE, false, LM_NONE, false};
    LmIndex first_consumer = LM_NONE;

    for (guint i = 0; i < roots->len; i++) {
        LmIndex root = g_array_index(roots, LmIndex, i);
        LmIndex domain = lm_node_state(world, root)->domain;

        if (!lm_node_is_receiving(world, root))
            continue;
        if (domain != turn.domain) {
            if (turn.domain != LM_NONE && blocks(domains[turn.domain].behavior, turn.consumed)) {
                report_block(walk, &turn, LM_NONE);
                break;
            }
            turn = (DomainTurn){domain, false, LM_NONE, false};
        }
        if (turn.blocker != LM_NONE) {
            if (!turn.reported)
                report_block(walk, &turn, turn.blocker);
            turn.reported = true;
            continue;
        }

        LmIndex consumer = walk_root(world, walk, root);
        turn.consumed |= consumer != LM_NONE;
        if (first_consumer == LM_NONE)
            first_consumer = consumer;
        if (blocks(domains[domain].inner_behavior, consumer != LM_NONE))
            turn.blocker = root;
    }
    return first_consumer;
}

LmIndex lm_router_walk(const LmWorld *world, LmWalk *walk)
{
    const LmGlobalState *global = lm_global(world);

    walk->consumer = LM_NONE;
    if (global->persistent.length > 0)
        walk->visit(walk, LM_NONE);
    if (walk->consumer == LM_NONE && global->active_root != LM_NONE)
        walk_root(world, walk, global->active_root);
    if (walk->consumer != LM_NONE || global->domain_roots.length == 0)
        return walk->consumer;
    return walk_domains(world, walk);
}
