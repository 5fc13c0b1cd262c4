/* Collects elements in a draft tree, each with an id of its own, and then gives them to the builder. */
#pragma once

#include "document/lm-builder.h"
#include "import/unity/lm-uxml-draft.h"

typedef struct LmUxmlEmitter LmUxmlEmitter;

LmUxmlEmitter *lm_uxml_emitter_new(LmBuilder *builder, LmDiagnostics *diagnostics);
void lm_uxml_emitter_free(LmUxmlEmitter *emitter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmUxmlEmitter, lm_uxml_emitter_free)

/* Adds a copy of `element` to the open element. The first of all is the panel root. One that is opened after
 * that has closed is outside the tree until a script adds it, and gets its id only then. Returns NULL past a
 * limit: the caller then stops. */
LmUxmlDraft *lm_uxml_emitter_open(LmUxmlEmitter *emitter, const LmUxmlElement *element);
/* Gives the open element an attribute of the layout format, unless `value` is NULL or empty. `attribute` is
 * not copied. */
void lm_uxml_emitter_set(LmUxmlEmitter *emitter, const char *attribute, const char *value, LmPlace place);
void lm_uxml_emitter_close(LmUxmlEmitter *emitter);
/* How many elements are open. */
guint lm_uxml_emitter_depth(const LmUxmlEmitter *emitter);
/* Says that the open element at `depth` puts the children given to it into the innermost one. */
void lm_uxml_emitter_hold_content(LmUxmlEmitter *emitter, guint depth);

LmUxmlDraft *lm_uxml_emitter_root(const LmUxmlEmitter *emitter);
/* The id for commands. An element without a name is given one. */
const char *lm_uxml_emitter_id(LmUxmlEmitter *emitter, LmUxmlDraft *draft);
/* `wanted`, numbered if an element or handler already has it. */
const char *lm_uxml_emitter_claim_id(LmUxmlEmitter *emitter, const char *wanted);
/* Appends to a draft's attributes or tags. `value` is copied, and `name` is not. */
void lm_uxml_emitter_append(LmUxmlEmitter *emitter, LmUxmlSettings *settings, const char *name,
                            const char *value, LmPlace place);
/* A copy that lasts as long as the emitter. NULL gives NULL. */
const char *lm_uxml_emitter_keep(LmUxmlEmitter *emitter, const char *text);

/* Gives the tree to the builder. Returns false past a limit. */
bool lm_uxml_emitter_finish(LmUxmlEmitter *emitter);
