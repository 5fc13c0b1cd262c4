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
/* The leafmost node at or under `start` (R17). */
LmIndex lm_node_search(const LmWorld *world, LmIndex start);
/* A root's leafmost node. For a root that receives no input, the one that a search would find. */
LmIndex lm_root_leafmost(const LmWorld *world, LmIndex root);
/* The activated ordinary root that is painted in front, which becomes the active root in the next frame
 * (R15). */
LmIndex lm_router_front_root(const LmWorld *world);
/* The root that gives config and focus: the active root, else a domain root (R20). May be LM_NONE. */
LmIndex lm_router_leading_root(const LmWorld *world);
/* The leading root's leafmost node, or LM_NONE. */
LmIndex lm_router_leafmost(const LmWorld *world);

/* Config and focus (lm-config-rules.c) */

typedef struct {
    LmReason kind;  /* OWN_CONFIG, DOMAIN_CONFIG, or NO_OFFER */
    LmIndex source; /* the node or the domain */
    const LmInputConfig *config;
} LmOffer;

/* The config that one node offers. The first offer from the leafmost node upward wins (R22). */
LmOffer lm_node_offer(const LmWorld *world, LmIndex node);
/* Where the router puts focus for a leafmost node (R32). The reason is REMEMBERED, FOCUS_TARGET, INSIDE,
 * LEAF_ITSELF or NO_CHOICE, and the culprit is the element that gets focus. */
LmVerdict lm_node_focus_choice(LmWorld *world, LmIndex leaf);
/* Whether the viewport keeps the mouse with no button down (R29). */
bool lm_capture_is_permanent(LmMouseCapture capture);
/* Whether a key that no binding consumes is kept from the game (R51). */
bool lm_router_blocks_game(const LmWorld *world);
/* Whether the element is a screen that add-to-viewport put there (lm-viewport.c). */
bool lm_viewport_holds(const LmWorld *world, LmIndex element);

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
 *   UNREGISTERED, NO_MAPPING, LEFT   its element; NO_MAPPING means that no context gives it a key now
 * For a game binding, WRONG_MODE means that Menu mode blocks the game, and IGNORE_INPUT that the viewport
 * does. */
LmVerdict lm_binding_verdict(const LmWorld *world, LmIndex binding);

/* Whether the bar would show the binding. If not: a verdict of lm_binding_verdict() other than
 * WRONG_MODE, DISABLED and HIDDEN; NOT_IN_BAR, INI_TAG or
 * NO_GAMEPAD_KEY, with its element; ALREADY, whose culprit is the element of the binding that is shown. */
LmVerdict lm_binding_bar_verdict(const LmWorld *world, LmIndex binding);

/* The key's times, or those of the button that it triggers (W36, W38). The game's bindings have none. */
LmKeyTimes lm_binding_key_times(const LmWorld *world, LmIndex binding, LmKey key);
/* The longest hold among its keys of that input method, in seconds; 0 if none has one. */
double lm_binding_hold(const LmWorld *world, LmIndex binding, LmInputMethod method);
/* How full its hold is, from 0 to 1. */
double lm_binding_hold_progress(const LmWorld *world, LmIndex binding);

/* The bindings that the key would fire or start a hold on under `scope`, in order, if their commands changed
 * nothing: an array of LmIndex. The game's are left out. */
GArray *lm_router_predict(const LmWorld *world, LmKey key, LmKeyEvent event, LmBindingScope scope);

/* The text of its button in the action bar, without " (Hold)": the binding's label, else the action's, else
 * the action's name (R65). */
const char *lm_binding_label(const LmWorld *world, LmIndex binding);
