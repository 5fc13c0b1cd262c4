/* The action router, as the simulation drives it. */
#pragma once

#include "router/lm-router-rules.h"

/* Who opens a screen and waits for its answer. Both are LM_NONE if nothing waits. */
typedef struct {
    LmIndex command;
    LmIndex element; /* that the command is written on, or none */
} LmOpener;

/* Activation (lm-activation.c) */

void lm_router_activate(LmWorld *world, LmIndex element, LmReason reason);
void lm_router_deactivate(LmWorld *world, LmIndex element, LmReason reason);

/* Nodes (lm-nodes.c) */

/* Attaches an instance, and activates what activates itself (R4, R6). The layout's own tree is attached with
 * no parent. */
void lm_router_construct(LmWorld *world, LmIndex instance, LmIndex parent);
/* Destroys the nodes and bindings of a subtree that has been detached (P23, P24). */
void lm_router_destroy(LmWorld *world, LmIndex top);
/* The commands register and unregister (P30). */
void lm_router_register(LmWorld *world, LmIndex binding, bool registering);
/* The router's work in each frame: builds new nodes and picks the active root (R4). Holds advance apart. */
void lm_router_tick(LmWorld *world);

/* Config and focus (lm-config.c) */

/* Chooses config and focus again, and rebuilds the action bar (R67). */
void lm_router_method_changed(LmWorld *world);
/* Lets the leafmost node remember an element that has or had focus (R33, W5). */
void lm_router_focus_moved(LmWorld *world, LmIndex former);

/* Containers (lm-containers.c) */

void lm_container_push(LmWorld *world, LmIndex container, LmIndex screen, LmOpener opener);
void lm_container_pop(LmWorld *world, LmIndex container);
void lm_container_clear(LmWorld *world, LmIndex container);
void lm_container_remove(LmWorld *world, LmIndex entry);
/* Whether `activate` may work on the element (P15). */
bool lm_container_allows_activation(const LmWorld *world, LmIndex element);
void lm_containers_pool_leavers(LmWorld *world);
void lm_containers_advance(LmWorld *world);

/* The viewport and dialogs (lm-viewport.c, lm-dialogs.c) */

void lm_viewport_add(LmWorld *world, LmIndex screen, gint32 z_order, LmOpener opener);
void lm_viewport_remove(LmWorld *world, LmIndex screen);
/* `focus` may be none. */
void lm_viewport_set_input_mode(LmWorld *world, LmInputModeCall call, LmIndex focus);
/* `element` is the one that the command is written on, or none. */
void lm_dialog_answer(LmWorld *world, LmIndex element, const char *answer);

/* Keys (lm-route.c) */

/* Offers the key to the bindings (R48). Returns the binding that consumed the key, or none. `ends_tap` is for
 * a release (R43). */
LmIndex lm_router_offer(LmWorld *world, LmKey key, LmKeyEvent event, bool ends_tap);
/* Records where the key ended, and gives it to the game if that is where. */
void lm_router_conclude(LmWorld *world, LmKey key, LmKeyEvent event, LmResult result, LmIndex culprit);
/* Offers the key, and then concludes with the result that follows (R51). */
LmResult lm_router_route(LmWorld *world, LmKey key, LmKeyEvent event, bool ends_tap);

/* Holds (lm-holds.c) */

/* Cancels the key's holds. Returns whether that was a tap (R43). */
bool lm_holds_release(LmWorld *world, LmKey key);
void lm_holds_advance(LmWorld *world);

/* The game (lm-game.c) */

/* Releases every key that the game holds (R28). */
void lm_game_flush(LmWorld *world);
/* The same, when the viewport loses focus (W6). */
void lm_game_viewport_blurred(LmWorld *world);
/* Ends a mouse capture that lasts only while the button is down (P10). */
void lm_game_button_released(LmWorld *world, LmKey key);

/* The action bar (lm-bar.c) */

void lm_bar_rebuild(LmWorld *world);
/* Fires the binding that a button of the bar stands for (R65). */
void lm_bar_click(LmWorld *world, LmIndex button);
