/* Lists the valid names of each kind, for suggestions and completion. */
#include "document/lm-names.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const LmNames *names;
    LmNameFunc func;
    gpointer data;
    GString *scratch;
    bool going;
} Listing;

static void offer(Listing *listing, const char *name, const char *detail)
{
    if (listing->going && name)
        listing->going = listing->func(name, detail, listing->data);
}

static void offer_owned_action(Listing *listing, const char *owner, LmIndex action)
{
    g_string_printf(listing->scratch, "%s.%s", owner, listing->names->document->actions[action].name);
    offer(listing, listing->scratch->str, NULL);
}

static void list_elements(Listing *listing, LmNeed need)
{
    const LmDocument *document = listing->names->document;
    for (LmIndex i = 0; i < document->n_elements && listing->going; i++) {
        const LmElementDecl *element = &document->elements[i];
        if (lm_names_meets(listing->names, (LmRef){i, 0, LM_NONE}, need))
            offer(listing, element->id, lm_tag_name(element->tag));
        if (element->tag == LM_TAG_ACTION_BAR && need <= LM_NEED_ELEMENT)
            for (LmIndex action = 0; action < document->n_actions && listing->going; action++)
                offer_owned_action(listing, element->id, action);
    }
}

static void list_handlers(Listing *listing, GHashTable *handlers)
{
    GHashTableIter iter;
    gpointer value = NULL;
    g_hash_table_iter_init(&iter, handlers);
    while (listing->going && g_hash_table_iter_next(&iter, NULL, &value)) {
        const LmHandlerDecl *handler = ((LmNamedHandler *)value)->decl;
        offer(listing, handler->id, lm_event_table[handler->event].name);
    }
}

static void list_bindings(Listing *listing)
{
    const LmDocument *document = listing->names->document;
    for (LmIndex i = 0; i < document->n_bindings && listing->going; i++) {
        LmIndex owner = document->bindings[i].element;
        offer_owned_action(listing, owner == LM_NONE ? "game" : document->elements[owner].id,
                           document->bindings[i].action);
    }
}

static void list_keys(Listing *listing)
{
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++) {
        const LmKeyInfo *info = lm_key_info(key);
        offer(listing, info->name, info->aliases);
        g_auto(GStrv) aliases = g_strsplit(info->aliases ? info->aliases : "", " ", -1);
        for (char **alias = aliases; *alias; alias++)
            offer(listing, *alias, info->name);
    }
}

static void list_declared(Listing *listing, LmChoices choices)
{
    const LmDocument *document = listing->names->document;
    if (choices.kinds & LM_NAMES_HANDLERS)
        list_handlers(listing, document->store->handlers);
    if (choices.kinds & LM_NAMES_HANDLERS && listing->names->added)
        list_handlers(listing, listing->names->added);
    if (choices.kinds & LM_NAMES_BINDINGS)
        list_bindings(listing);
    if (choices.kinds & LM_NAMES_ELEMENTS)
        list_elements(listing, choices.need);
    for (LmIndex i = 0; choices.kinds & LM_NAMES_DOMAINS && i < document->n_domains && listing->going; i++)
        offer(listing, document->domains[i].name, NULL);
    for (LmIndex i = 0; choices.kinds & LM_NAMES_ACTIONS && i < document->n_actions && listing->going; i++)
        offer(listing, document->actions[i].name, document->actions[i].label);
    for (LmIndex i = 0; choices.kinds & LM_NAMES_VARIABLES && i < document->n_variables && listing->going;
         i++)
        offer(listing, document->variables[i].name, NULL);
    for (LmIndex i = 0; choices.kinds & LM_NAMES_CONTEXTS && i < document->n_contexts && listing->going; i++)
        offer(listing, document->contexts[i].id, NULL);
    for (LmIndex i = 0; choices.kinds & LM_NAMES_BINDING_IDS && i < document->n_bindings && listing->going;
         i++)
        offer(listing, document->bindings[i].id, NULL);
}

static void list_built_in(Listing *listing, LmChoices choices)
{
    for (const char *const *word = choices.words; word && *word; word++)
        offer(listing, *word, NULL);
    for (LmCommandKind i = 0; choices.kinds & LM_NAMES_COMMANDS && i < LM_N_COMMANDS; i++)
        offer(listing, lm_command_name(i), _(lm_command_info(i)->help));
    for (LmFact i = 0; choices.kinds & LM_NAMES_FACTS && i < LM_N_FACTS; i++)
        offer(listing, lm_fact_name(i), _(lm_fact_info(i)->help));
    for (LmEventType i = LM_EVENT_NONE + 1; choices.kinds & LM_NAMES_EVENTS && i < LM_N_EVENT_TYPES; i++)
        offer(listing, lm_event_table[i].name, NULL);
    if (choices.kinds & LM_NAMES_KEYS)
        list_keys(listing);
}

void lm_names_foreach(const LmNames *names, LmChoices choices, LmNameFunc func, gpointer data)
{
    g_autoptr(GString) scratch = g_string_new(NULL);
    Listing listing = {names, func, data, scratch, true};
    list_declared(&listing, choices);
    list_built_in(&listing, choices);
}

LmChoices lm_fact_choices(LmFact fact)
{
    static const guint kinds[] = {
        [LM_ITEM_ELEMENT] = LM_NAMES_ELEMENTS, [LM_ITEM_SOURCE] = LM_NAMES_ELEMENTS | LM_NAMES_DOMAINS,
        [LM_ITEM_ACTION] = LM_NAMES_ACTIONS,   [LM_ITEM_CONTEXT] = LM_NAMES_CONTEXTS,
        [LM_ITEM_KEY] = LM_NAMES_KEYS,         [LM_ITEM_FIRED] = LM_NAMES_BINDINGS | LM_NAMES_ELEMENTS,
        [LM_ITEM_HANDLER] = LM_NAMES_HANDLERS, [LM_ITEM_EVENT] = LM_NAMES_EVENTS,
    };
    const LmFactInfo *info = lm_fact_info(fact);
    return (LmChoices){info->item < G_N_ELEMENTS(kinds) ? kinds[info->item] : 0, LM_NEED_ELEMENT,
                       info->words};
}
