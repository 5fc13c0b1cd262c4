/* The router's rules as pure functions of the state. The engine acts on them; panes and answers ask them. */
#pragma once

#include "state/lm-world.h"

/* Nodes (lm-node-rules.c) */

/* The nearest activatable at or above the element, or LM_NONE. */
LmIndex lm_node_at(const LmWorld *world, LmIndex element);
LmIndex lm_node_root(const LmWorld *world, LmIndex node);
/* Whether `node`, which may be none, is `ancestor` or under it in the activatable tree. */
bool lm_node_contains(const LmWorld *world, LmIndex ancestor, LmIndex node);
bool lm_node_is_receiving(const LmWorld *world, LmIndex node);
/* Why it does not receive: DETACHED, NOT_BUILT, INACTIVE (the node or an ancestor), or NOT_ACTIVE_ROOT,
 * whose culprit is the active root, or none. */
LmVerdict lm_node_receiving_verdict(const LmWorld *world, LmIndex node);
/* Whether it and all its ancestors support activation focus (R19). */
bool lm_node_supports_focus(const LmWorld *world, LmIndex node);
/* R17's search from `start`. Called on each active, focus-supporting child, it gives the offers. */
LmIndex lm_node_search(const LmWorld *world, LmIndex start);
/* A root's own leafmost node, or the one that R17 would find. */
LmIndex lm_root_leafmost(const LmWorld *world, LmIndex root);
/* The root that R15 would pick. */
LmIndex lm_router_front_root(const LmWorld *world);
/* The root that gives config and focus: the active root, else R20's. May be none. */
LmIndex lm_router_leading_root(const LmWorld *world);
/* That root's leafmost node, or none. */
LmIndex lm_router_leafmost(const LmWorld *world);

/* Config and focus (lm-config-rules.c) */

typedef struct {
    LmReason kind;  /* OWN_CONFIG, DOMAIN_CONFIG, or NO_OFFER */
    LmIndex source; /* the node or the domain */
    const LmInputConfig *config;
} LmOffer;

/* What one node offers (R22). The chain runs from the leafmost node through its parents to the first offer.
 */
LmOffer lm_node_offer(const LmWorld *world, LmIndex node);
/* R32 for a leafmost node. The reason is REMEMBERED, FOCUS_TARGET, INSIDE, LEAF_ITSELF or NO_CHOICE, and the
 * culprit is the element that gets focus. */
LmVerdict lm_node_focus_choice(LmWorld *world, LmIndex leaf);
/* R29: whether the viewport keeps the mouse with no button down. */
bool lm_capture_is_permanent(LmMouseCapture capture);
/* R51: whether a key that no binding consumes is kept from the game. */
bool lm_router_blocks_game(const LmWorld *world);

/* Bindings (lm-binding-rules.c) */

bool lm_action_has_key(const LmActionDecl *action, LmKey key);
/* Whether one of its keys is Escape or the pad's cancel button. */
bool lm_action_has_cancel_key(const LmActionDecl *action);
/* Its first key of that input method, or LM_KEY_NONE. */
LmKey lm_action_key_for(const LmActionDecl *action, LmInputMethod method);

/* Whether its key would fire the binding, if nothing took the key first. If not:
 *   DETACHED, NOT_BUILT, NO_NODE, REPEATED_BINDING   it is not registered; the culprit is its element
 *   INACTIVE, NOT_ACTIVE_ROOT                        as for its node
 *   OFF_LEAF_PATH     the root's leafmost node, or the root if it has none
 *   DOMAIN_BLOCKED    the domain root that is asked first and blocks the rest
 *   WRONG_MODE        the node that set the mode, or none
 *   DISABLED, HIDDEN  the element that makes it unreachable (R38)
 * A game binding is live unless R51 blocks the game: WRONG_MODE. */
LmVerdict lm_binding_verdict(const LmWorld *world, LmIndex binding);

/* Whether the bar would show the binding. If not: the first five lines above but WRONG_MODE; NOT_IN_BAR or
 * NO_GAMEPAD_KEY, with its element; ALREADY, whose culprit is the element of the binding that is shown. */
LmVerdict lm_binding_bar_verdict(const LmWorld *world, LmIndex binding);

/* How full its hold is, from 0 to 1. */
double lm_binding_hold_progress(const LmWorld *world, LmIndex binding);

/* The bindings that the key would fire or start a hold on under `scope`, in order, if their commands changed
 * nothing: an array of LmIndex. The game's are left out. */
GArray *lm_router_predict(const LmWorld *world, LmKey key, LmKeyEvent event, LmBindingScope scope);

/* R65, before " (Hold)": the binding's label, else the action's, else its name. */
const char *lm_binding_label(const LmWorld *world, LmIndex binding);
