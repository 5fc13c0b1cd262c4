#include "document/lm-defaults.h"
#include "document/lm-document-store.h"

LmDocument *lm_document_new(void)
{
    LmDocumentStore *store = g_new(LmDocumentStore, 1);
    *store = (LmDocumentStore){
        .arena = lm_arena_new(),
        .elements = g_hash_table_new(g_str_hash, g_str_equal),
        .actions = g_hash_table_new(g_str_hash, g_str_equal),
        .domains = g_hash_table_new(g_str_hash, g_str_equal),
        .handlers = g_hash_table_new(g_str_hash, g_str_equal),
    };
    LmDocument *document = g_atomic_rc_box_new(LmDocument);
    *document = lm_default_document;
    document->store = store;
    return document;
}

static void clear_document(gpointer data)
{
    LmDocumentStore *store = ((LmDocument *)data)->store;
    g_hash_table_unref(store->elements);
    g_hash_table_unref(store->actions);
    g_hash_table_unref(store->domains);
    g_hash_table_unref(store->handlers);
    lm_arena_free(store->arena);
    g_free(store);
}

LmDocument *lm_document_ref(LmDocument *document)
{
    return g_atomic_rc_box_acquire(document);
}

void lm_document_unref(LmDocument *document)
{
    if (document)
        g_atomic_rc_box_release_full(document, clear_document);
}

static LmIndex find(GHashTable *table, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(table, name)) - 1;
}

LmIndex lm_document_find_element(const LmDocument *document, const char *id)
{
    return find(document->store->elements, id);
}

LmIndex lm_document_find_action(const LmDocument *document, const char *name)
{
    return find(document->store->actions, name);
}

LmIndex lm_document_find_domain(const LmDocument *document, const char *name)
{
    return find(document->store->domains, name);
}
