#include "ui/source/lm-source-completion.h"

#include "document/lm-markup-completion.h"

enum {
    /* The tag that is being typed starts within this many characters of the caret. */
    LOOK_BACK = 4000,
};

#define LM_TYPE_PROPOSAL (lm_proposal_get_type())
G_DECLARE_FINAL_TYPE(LmProposal, lm_proposal, LM, PROPOSAL, GObject)

struct _LmProposal {
    GObject parent_instance;
    char *text, *detail;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(LmProposal, lm_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void lm_proposal_finalize(GObject *object)
{
    g_free(LM_PROPOSAL(object)->text);
    g_free(LM_PROPOSAL(object)->detail);
    G_OBJECT_CLASS(lm_proposal_parent_class)->finalize(object);
}

static void lm_proposal_class_init(LmProposalClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_proposal_finalize;
}

static void lm_proposal_init(LmProposal *self)
{
}

struct _LmSourceCompletion {
    GObject parent_instance;
    LmSession *session;
    LmEditor *editor;
};

/* Sets `start` and `end` to the text that a completion replaces. */
static LmCompletions *complete(GtkSourceCompletionProvider *provider, GtkTextBuffer *buffer,
                               GtkTextIter *start, GtkTextIter *end)
{
    LmDocument *document = lm_session_get_document(LM_SOURCE_COMPLETION(provider)->session);
    bool is_companion = lm_editor_is_companion(LM_SOURCE_COMPLETION(provider)->editor);

    gtk_text_buffer_get_iter_at_mark(buffer, end, gtk_text_buffer_get_insert(buffer));
    *start = *end;
    gtk_text_iter_backward_chars(start, is_companion || document->format == LM_FORMAT_LAYOUT ? LOOK_BACK : 0);

    g_autofree char *text = gtk_text_iter_get_slice(start, end);
    LmCompletions *found = (is_companion ? lm_companion_complete : lm_markup_complete)(document, text);
    gtk_text_iter_forward_chars(start, (int)g_utf8_strlen(text, (gssize)found->start));
    return found;
}

static GtkTextBuffer *buffer_of(GtkSourceCompletionContext *context)
{
    return GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    GtkTextIter start, end;
    g_autoptr(LmCompletions) found = complete(provider, buffer_of(context), &start, &end);
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < found->n_items; i++) {
        LmProposal *proposal = g_object_new(LM_TYPE_PROPOSAL, NULL);

        proposal->text = g_strdup(found->items[i].text);
        proposal->detail = g_strdup(found->items[i].detail);
        g_ptr_array_add(proposals, proposal);
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                        proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                            GError **error)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(LM_TYPE_PROPOSAL));

    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *iter, gunichar typed)
{
    return typed == '<' || typed == '"' || typed == '-';
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *item, GtkSourceCompletionCell *cell)
{
    const LmProposal *proposal = LM_PROPOSAL(item);
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    const char *text = column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT ? proposal->detail : NULL;

    gtk_source_completion_cell_set_text(
        cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? proposal->text : text);
}

/* An attribute gets its quotes, with the caret between them. */
static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *item)
{
    GtkTextBuffer *buffer = buffer_of(context);
    const char *text = LM_PROPOSAL(item)->text;
    GtkTextIter start, end;

    lm_completions_free(complete(provider, buffer, &start, &end));
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, text, -1);
    if (g_str_has_suffix(text, "=")) {
        gtk_text_buffer_insert(buffer, &start, "\"\"", -1);
        gtk_text_iter_backward_char(&start);
        gtk_text_buffer_place_cursor(buffer, &start);
    }
    gtk_text_buffer_end_user_action(buffer);
}

static void provider_init(GtkSourceCompletionProviderInterface *interface)
{
    interface->populate = populate;
    interface->refilter = refilter;
    interface->is_trigger = is_trigger;
    interface->display = display;
    interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LmSourceCompletion, lm_source_completion, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, provider_init))

static void lm_source_completion_class_init(LmSourceCompletionClass *klass)
{
}

static void lm_source_completion_init(LmSourceCompletion *self)
{
}

/* Takes no references, because the page that shows the completions holds them. */
GtkSourceCompletionProvider *lm_source_completion_new(LmSession *session, LmEditor *editor)
{
    LmSourceCompletion *self = g_object_new(LM_TYPE_SOURCE_COMPLETION, NULL);

    self->session = session;
    self->editor = editor;
    return GTK_SOURCE_COMPLETION_PROVIDER(self);
}
