/* The mapping contexts of Enhanced Input: which keys they give to which actions (W53 to W57). */
#pragma once

#include "state/lm-world.h"

/* Why a key does not stand for an action. The reason is NONE, or from the nearest miss to the furthest:
 *   KEY_HIDDEN   `hider` maps the key in a context that comes first
 *   WRONG_MODE   the context needs a mode tag that is absent
 *   NOT_ADDED    the context was not added as of the last frame
 *   NO_MAPPING   no context maps it
 * Both indices are into the document's key mappings, or LM_NONE. */
typedef struct {
    LmReason reason;
    LmIndex mapping;
    LmIndex hider;
} LmKeyVerdict;

LmKeyVerdict lm_mapping_verdict(const LmWorld *world, LmIndex mapping);
/* For LM_KEY_NONE, the verdict on whichever key comes nearest. It is NONE for an action that no context maps.
 */
LmKeyVerdict lm_binding_key_verdict(const LmWorld *world, LmIndex binding, LmKey key);
/* Whether the key stands for the binding's action now. */
bool lm_binding_has_key(const LmWorld *world, LmIndex binding, LmKey key);
/* The first key of that input method that stands for the action now, or LM_KEY_NONE. */
LmKey lm_action_live_key(const LmWorld *world, LmIndex action, LmInputMethod method);
/* The contexts that are added, highest priority first: an array of LmIndex. */
GArray *lm_contexts_list(const LmWorld *world);

/* `priority` may be LM_OWN_PRIORITY, and `owner` is an activatable or none. */
void lm_contexts_add(LmWorld *world, LmIndex context, gint32 priority, LmIndex owner);
void lm_contexts_remove(LmWorld *world, LmIndex context, LmIndex owner);
/* The work of each frame: puts the additions and removals into force. */
void lm_contexts_apply(LmWorld *world);
/* Records a step for each action that a context hides the key from. */
void lm_contexts_record_hidden(LmWorld *world, LmKey key);
/* Whether the game ignores the key for this binding until it is released (W56). */
bool lm_contexts_ignore(const LmWorld *world, LmIndex binding, LmKey key);
void lm_contexts_stop_ignoring(LmWorld *world, LmKey key);
