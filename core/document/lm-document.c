#include "document/lm-defaults.h"
#include "document/lm-document-store.h"
#include "style/lm-name-list.h"

LmDocument *lm_document_new(void)
{
    LmDocumentStore *store = g_new(LmDocumentStore, 1);
    *store = (LmDocumentStore){
        .arena = lm_arena_new(),
        .elements = g_hash_table_new(g_str_hash, g_str_equal),
        .actions = g_hash_table_new(g_str_hash, g_str_equal),
        .domains = g_hash_table_new(g_str_hash, g_str_equal),
        .variables = g_hash_table_new(g_str_hash, g_str_equal),
        .contexts = g_hash_table_new(g_str_hash, g_str_equal),
        .bindings = g_hash_table_new(g_str_hash, g_str_equal),
        .handlers = g_hash_table_new(g_str_hash, g_str_equal),
        .project_faults = g_ptr_array_new(),
    };
    LmDocument *document = g_atomic_rc_box_new(LmDocument);
    *document = lm_default_document;
    document->store = store;
    document->cascade = lm_cascade_new();
    return document;
}

static void clear_document(gpointer data)
{
    LmDocumentStore *store = ((LmDocument *)data)->store;
    g_clear_pointer(&((LmDocument *)data)->media, lm_media_unref);
    lm_cascade_free(((LmDocument *)data)->cascade);
    g_hash_table_unref(store->elements);
    g_hash_table_unref(store->actions);
    g_hash_table_unref(store->domains);
    g_hash_table_unref(store->variables);
    g_hash_table_unref(store->contexts);
    g_hash_table_unref(store->bindings);
    g_hash_table_unref(store->handlers);
    g_ptr_array_unref(store->project_faults);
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

LmIndex lm_document_find_variable(const LmDocument *document, const char *name)
{
    return find(document->store->variables, name);
}

LmIndex lm_document_find_context(const LmDocument *document, const char *id)
{
    return find(document->store->contexts, id);
}

const char *lm_query_name(const LmDocument *document, const LmQuery *query)
{
    return query->about == LM_ABOUT_VARIABLE ? document->variables[query->index].name
                                             : lm_fact_name(query->index);
}

LmStyleSubject lm_document_style_subject(const LmElementDecl *decl)
{
    const char *type = decl->type ? decl->type : decl->part ? decl->part->type : NULL;
    const char *name = decl->styling->selector_name ? decl->styling->selector_name
                       : decl->part                 ? decl->part->name
                                                    : NULL;
    return (LmStyleSubject){type ? type : lm_tag_name(decl->tag), name ? name : decl->id,
                            decl->styling->all_classes, decl->styling->sheets};
}

char *lm_document_bound_path(const LmElementDecl *decl, const char *property)
{
    g_autoptr(GString) item = g_string_new(NULL);
    gsize length = strlen(property);
    for (const char *rest = decl->styling->bound; lm_name_list_next(&rest, g_string_truncate(item, 0));)
        if (g_str_has_prefix(item->str, property) && (!item->str[length] || item->str[length] == '='))
            return g_strdup(item->str + length + (item->str[length] == '='));
    return NULL;
}

LmKeyTimes lm_action_key_times(const LmActionDecl *action, LmKey key)
{
    LmKeyTimes own = {-1, -1};
    for (guint i = 0; i < action->n_key_times && !action->is_mapped; i++)
        if (action->keys[i] == key)
            own = action->key_times[i];
    return (LmKeyTimes){own.hold < 0 ? action->hold : own.hold,
                        own.rollback < 0 ? action->rollback : own.rollback};
}
