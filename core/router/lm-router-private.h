/* What the parts of the router share. */
#pragma once

#include "router/lm-contexts.h"
#include "router/lm-router.h"
#include "state/lm-buttons.h"
#include "state/lm-hooks.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"

static inline const LmActivatableDecl *lm_node_decl(const LmWorld *world, LmIndex node)
{
    return lm_element(world, node)->decl->activatable;
}

/* The activatable's parent node, whether or not the nodes are built yet (R1, R2). */
LmIndex lm_node_find_parent(const LmWorld *world, LmIndex node);
/* The first ordinary root that is activated, or LM_NONE (P18). */
LmIndex lm_router_activated_root(const LmWorld *world);

/* Updates the node after its widget was activated or deactivated (R10, R11, R14, R18). */
void lm_node_follow_flag(LmWorld *world, LmIndex node);
void lm_router_set_active_root(LmWorld *world, LmIndex root, LmRule rule);
void lm_node_remember_focus(LmWorld *world, LmIndex leaf, LmIndex focus);

/* Chooses the input config and focus (R22), if the leading root or its leafmost node has changed, or if
 * `always`. */
void lm_router_resolve(LmWorld *world, bool always);
/* Unsets the config, or hands it to the domains, once no ordinary root is left (R26, P18). */
void lm_router_last_root_gone(LmWorld *world, LmIndex root);

/* A stack's permanent bottom entry (R57). */
bool lm_entry_is_root_content(const LmWorld *world, LmIndex entry);
void lm_entry_mark(LmWorld *world, LmIndex entry, LmReason reason);
/* Starts the transition, if any, that its entries now call for. */
void lm_container_update(LmWorld *world, LmIndex container);
/* Returns a detached container's entries to the pool. */
void lm_container_reset(LmWorld *world, LmIndex container);

/* The screen's lowest-numbered free instance, or none past the element limit. */
LmIndex lm_pool_obtain(LmWorld *world, LmIndex screen);
/* Takes the instance out of the pool, and constructs it under `parent`. */
void lm_pool_use(LmWorld *world, LmIndex instance, LmOpener opener, LmIndex parent);
/* Destroys a detached instance, and returns it to the pool. */
void lm_pool_release(LmWorld *world, LmIndex instance);

/* Visits the persistent bindings, the nodes of the active root, and then the domains (R48). */
typedef struct LmWalk LmWalk;
struct LmWalk {
    LmBindingScope scope;
    bool parents_first;
    /* `node` is none for the persistent bindings. The rest of a root is visited even after a consumer. */
    void (*visit)(LmWalk *walk, LmIndex node);
    /* May be NULL. Called when a root (R49) or a whole domain (R50) keeps an active domain root from being
     * asked. */
    void (*blocked)(LmWalk *walk, LmIndex domain, LmIndex root, bool consumed);
    LmIndex consumer; /* none at the start of each root; `visit` sets it */
};

/* Returns the first consumer, or none. */
LmIndex lm_router_walk(const LmWorld *world, LmWalk *walk);
const LmList *lm_bindings_of(const LmWorld *world, LmIndex node);
bool lm_node_is_on_leaf_path(const LmWorld *world, LmIndex node);

/* Whether the pass looks at the binding for this key at all. */
bool lm_binding_matches(const LmWorld *world, LmIndex binding, LmKey key, LmKeyEvent event, bool hold_pass);
/* Checks only the binding's mode, and that its widget is reachable (R37, R38). */
LmVerdict lm_binding_fire_verdict(const LmWorld *world, LmIndex binding);
/* Whether its widget is detached or new, so that a later frame has yet to register it (R4). */
bool lm_binding_awaits_build(const LmWorld *world, LmIndex binding);
/* Why the binding gets no registration: NO_NODE or REPEATED_BINDING. */
LmVerdict lm_binding_refusal(const LmWorld *world, LmIndex binding);
/* Why the action bar leaves out a binding that it has gathered (R62, R63). */
LmVerdict lm_binding_show_verdict(const LmWorld *world, LmIndex binding);
/* By the times of the key that last began its hold. */
gint32 lm_binding_hold_frames(const LmWorld *world, LmIndex binding);
gint32 lm_binding_rollback_frames(const LmWorld *world, LmIndex binding);
/* The bindings that the action bar shows, in its order (R62 to R64): an array of LmIndex. */
GArray *lm_bar_gather(const LmWorld *world);

void lm_binding_fire(LmWorld *world, LmIndex binding, LmKey key, LmReason reason);

void lm_hold_start(LmWorld *world, LmIndex binding, LmKey key);
void lm_holds_cancel_node(LmWorld *world, LmIndex node);
void lm_hold_forget(LmWorld *world, LmIndex binding);

void lm_game_receive(LmWorld *world, LmKey key, LmKeyEvent event);
/* Fires the game's bindings of the action that `binding` binds, whatever the mode (W58). */
void lm_game_inject(LmWorld *world, LmIndex binding, LmKey key);
