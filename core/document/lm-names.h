/* Finds, spells and lists the names that commands and attributes use. For this folder only. */
#pragma once

#include "document/lm-document-store.h"

enum {
    LM_MAX_NAME_BYTES = 1000
};

typedef struct {
    const LmHandlerDecl *decl;
    LmRef element;
    guint number; /* counting all handlers from 1 */
} LmNamedHandler;

typedef struct {
    const LmDocument *document;
    GHashTable *added; /* id to LmNamedHandler, for a script context's `on` commands; NULL while a document is
                          built */
} LmNames;

/* An id, NAME@N or BAR.ACTION. */
bool lm_names_find_element(const LmNames *names, const char *name, LmRef *element);
/* An id or NAME@N; NULL if there is none. `instance` is N, or 0. */
const LmNamedHandler *lm_names_find_handler(const LmNames *names, const char *name, gint32 *instance);
/* The same for a binding's id. */
const LmNamedBinding *lm_names_find_binding(const LmNames *names, const char *name, gint32 *instance);
/* OWNER.ACTION, whether or not the owner binds the action. For the game, the owner is LM_NO_REF. */
bool lm_names_find_owned_action(const LmNames *names, const char *name, LmRef *owner, LmIndex *action);
/* OWNER.ACTION of a back handler, in a layout that has no back action. */
bool lm_names_find_unbound_back(const LmNames *names, const char *name, LmRef *owner);

bool lm_names_meets(const LmNames *names, LmRef element, LmNeed need);
void lm_names_spell_instance(GString *text, const char *id, gint32 instance);
void lm_names_spell_element(const LmNames *names, GString *text, LmRef element);

guint lm_names_count_handlers(const LmNames *names);
bool lm_names_has_id(const LmNames *names, const char *id);
/* TAG@N, with a further @N if the file has spelled that id itself. */
const char *lm_names_make_id(const LmNames *names, LmArena *arena, const char *tag, guint number);
void lm_names_add_handler(LmNames *names, LmArena *arena, const LmHandlerDecl *handler, LmRef element);

typedef enum {
    LM_NAMES_COMMANDS = 1 << 0,
    LM_NAMES_HANDLERS = 1 << 1,
    LM_NAMES_BINDINGS = 1 << 2,
    LM_NAMES_ELEMENTS = 1 << 3,
    LM_NAMES_DOMAINS = 1 << 4,
    LM_NAMES_ACTIONS = 1 << 5,
    LM_NAMES_KEYS = 1 << 6,
    LM_NAMES_FACTS = 1 << 7,
    LM_NAMES_EVENTS = 1 << 8,
    LM_NAMES_VARIABLES = 1 << 9,
    LM_NAMES_CONTEXTS = 1 << 10,
    LM_NAMES_BINDING_IDS = 1 << 11,
    LM_NAMES_SUBJECTS = LM_NAMES_VARIABLES | LM_NAMES_CONTEXTS | LM_NAMES_BINDING_IDS | LM_NAMES_HANDLERS |
                        LM_NAMES_BINDINGS | LM_NAMES_ELEMENTS | LM_NAMES_ACTIONS | LM_NAMES_KEYS |
                        LM_NAMES_FACTS,
} LmNameKinds;

/* The valid words at some point of a command. */
typedef struct {
    guint kinds;              /* LmNameKinds */
    LmNeed need;              /* of the elements */
    const char *const *words; /* and these; may be NULL */
} LmChoices;

/* `name` lasts for the call only. `detail` is static or the document's, or NULL. Returns false to stop. */
typedef bool (*LmNameFunc)(const char *name, const char *detail, gpointer data);

void lm_names_foreach(const LmNames *names, LmChoices choices, LmNameFunc func, gpointer data);
/* What one item of a fact's value may be; for an event, the part before the colon. */
LmChoices lm_fact_choices(LmFact fact);
