#include "document/lm-ui-documents.h"

#include "document/lm-document-store.h"

void lm_document_set_ui_documents(LmDocument *document, const GArray *list)
{
    LmArena *arena = document->store->arena;
    LmUiDocument *copies = lm_arena_copy(arena, list->data, list->len * sizeof *copies);

    for (guint i = 0; i < list->len; i++) {
        copies[i].object = lm_arena_strdup(arena, copies[i].object);
        copies[i].uxml = copies[i].uxml ? lm_arena_strdup(arena, copies[i].uxml) : NULL;
        copies[i].root = lm_arena_strdup(arena, copies[i].root);
    }
    document->ui_documents = copies;
    document->n_ui_documents = (LmIndex)list->len;
}

const LmUiDocument *lm_document_find_ui_document(const LmDocument *document, const LmElementDecl *root)
{
    for (LmIndex i = 0; i < document->n_ui_documents; i++)
        if (g_str_equal(document->ui_documents[i].root, root->id))
            return &document->ui_documents[i];
    return NULL;
}
