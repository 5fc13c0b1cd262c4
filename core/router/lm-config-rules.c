#include "router/lm-router-private.h"

LmOffer lm_node_offer(const LmWorld *world, LmIndex node)
{
    const LmInputConfig *own = &lm_node_decl(world, node)->config;
    LmIndex domain = lm_node_state(world, node)->domain;

    if (own->mode != LM_MODE_UNSET)
        return (LmOffer){LM_REASON_OWN_CONFIG, node, own};
    if (domain != LM_NONE && world->document->domains[domain].config.mode != LM_MODE_UNSET)
        return (LmOffer){LM_REASON_DOMAIN_CONFIG, domain, &world->document->domains[domain].config};
    return (LmOffer){LM_REASON_NO_OFFER, LM_NONE, NULL};
}

/* Whether the element is inside the leaf, and in none of its child nodes that support activation focus. */
static bool belongs_to(const LmWorld *world, LmIndex leaf, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element) {
        if (each == leaf)
            return true;
        if (lm_is_activatable(world, each) && lm_node_state(world, each)->parent == leaf &&
            lm_node_decl(world, each)->activation_focus)
            return false;
    }
    return false;
}

/* Unreal takes its first choice whether or not that can take focus (W3). */
static bool is_choice(const LmWorld *world, LmIndex element)
{
    return lm_is_unreal(world) ? lm_tree_is_attached(world, element) : lm_tree_can_take_focus(world, element);
}

LmVerdict lm_node_focus_choice(LmWorld *world, LmIndex leaf)
{
    const LmActivatableDecl *decl = lm_node_decl(world, leaf);
    LmIndex remembered = lm_node_state(world, leaf)->remembered;
    LmIndex target = lm_tree_focus_target(world, leaf);
    LmIndex focus = lm_tree_intended_focus(world);

    if (decl->restore_focus && is_choice(world, remembered))
        return (LmVerdict){LM_REASON_REMEMBERED, LM_R(32), remembered};
    if (is_choice(world, target))
        return (LmVerdict){LM_REASON_FOCUS_TARGET, LM_R(32), target};
    if (is_choice(world, focus) && belongs_to(world, leaf, focus))
        return (LmVerdict){LM_REASON_INSIDE, LM_R(32), focus};
    if (lm_element_state(world, leaf)->focusable && is_choice(world, leaf))
        return (LmVerdict){LM_REASON_LEAF_ITSELF, LM_R(32), leaf};
    return (LmVerdict){LM_REASON_NO_CHOICE, LM_R(32), LM_NONE};
}

bool lm_capture_is_permanent(LmMouseCapture capture)
{
    return capture == LM_CAPTURE_PERMANENT || capture == LM_CAPTURE_PERMANENT_WITH_INITIAL_DOWN;
}

bool lm_router_blocks_game(const LmWorld *world)
{
    return lm_global(world)->config.mode == LM_MODE_MENU && !lm_global(world)->viewport_capture;
}
