#include "ui/panes/lm-answer-card.h"

#include <glib/gi18n-lib.h>

#include "ui/panes/lm-answer-page.h"

struct _LmAnswerCard {
    GtkBox parent_instance;
    LmSession *session;
    LmAnswerPage *page;
    LmAnswerPage *origin; /* the page whose link led to that one, or NULL */
    bool is_following;
    guint input; /* the one on show when the page opened */

    GtkWidget *back_button;
    GtkLabel *title, *body;
    GtkScrolledWindow *scroller;
};

G_DEFINE_FINAL_TYPE(LmAnswerCard, lm_answer_card, GTK_TYPE_BOX)

static void show_page(LmAnswerCard *self, LmAnswerPage *page)
{
    g_clear_pointer(&self->origin, lm_answer_page_free);
    if (self->is_following)
        self->origin = g_steal_pointer(&self->page);
    g_clear_pointer(&self->page, lm_answer_page_free);
    self->page = page;
    self->input = lm_session_get_shown_input(self->session);

    gtk_label_set_text(self->title, page->title);
    gtk_label_set_markup(self->body, page->markup->str);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    gtk_widget_set_visible(self->back_button, self->origin != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void lm_answer_card_close(LmAnswerCard *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

/* The card lies over the trace, where the user looks for what a new input came to. */
static void on_changed(LmAnswerCard *self, LmSessionChanges changes)
{
    if ((changes & LM_CHANGED_TRACE) && !(changes & LM_CHANGED_SIM) &&
        lm_session_get_shown_input(self->session) > self->input)
        lm_answer_card_close(self);
}

void lm_answer_card_show_text(LmAnswerCard *self, const char *title, const char *text, bool is_table)
{
    show_page(self, lm_answer_page_of_text(title, text, is_table));
}

void lm_answer_card_show_diagnostics(LmAnswerCard *self, const char *title, const LmDiagnostics *diagnostics)
{
    show_page(self, lm_answer_page_of_diagnostics(title, diagnostics, true));
}

static void on_refused(LmAnswerCard *self, const LmDiagnostics *errors)
{
    show_page(self, lm_answer_page_of_diagnostics(_("This could not be opened, and nothing has changed"),
                                                  errors, false));
}

static void show_answer(LmAnswerCard *self, const char *title, LmAnswer *answer, LmQuestion question)
{
    LmSim *sim = lm_session_get_sim(self->session);
    LmIndex change = question.about == LM_ABOUT_FACT
                         ? lm_fact_last_change(sim, question.index, question.element)
                         : LM_NONE;

    show_page(self, lm_answer_page_of_answer(title, answer, change));
    if (answer->culprit > 0)
        lm_session_select(self->session, answer->culprit);
    lm_answer_free(answer);
}

static void on_show_query(LmAnswerCard *self, const LmCommand *command)
{
    LmSim *sim = lm_session_get_sim(self->session);
    const LmQuery *query = command->query;
    LmQuestion question = {query->about, query->index, LM_NONE};

    if (query->about == LM_ABOUT_FACT)
        question.element = lm_world_resolve(lm_sim_world(sim), query->element, LM_NONE);
    if (command->kind == LM_COMMAND_WHY) {
        show_answer(self, command->text, lm_why(sim, query), question);
        return;
    }

    g_autofree char *value = lm_fact_read(sim, question.index, question.element);
    lm_answer_card_show_text(self, command->text, value, false);
}

/* Also gives the question in the words of the console. */
static LmAnswer *ask(LmSim *sim, LmQuestion question, char **subject)
{
    const LmWorld *world = lm_sim_world(sim);
    LmIndex index = question.index;

    switch (question.about) {
    case LM_ABOUT_HANDLER:
        *subject = g_strdup(lm_handler(world, index)->id);
        return lm_why_handler(sim, index);
    case LM_ABOUT_BINDING:
        *subject = g_strdup(lm_binding(world, index)->name);
        return lm_why_binding(sim, index);
    case LM_ABOUT_ACTION:
        *subject = g_strdup(world->document->actions[index].name);
        return lm_why_action(sim, index);
    case LM_ABOUT_BAR_ACTION:
        *subject = g_strconcat("action-bar ", world->document->actions[index].name, NULL);
        return lm_why_bar_action(sim, index);
    case LM_ABOUT_KEY:
        *subject = g_strdup(lm_key_info(index)->name);
        return lm_why_key(sim, index);
    case LM_ABOUT_FACT:
        *subject =
            g_strjoin(" ", lm_fact_name(index),
                      question.element == LM_NONE ? NULL : lm_element_id(world, question.element), NULL);
        return lm_why_fact(sim, index, question.element);
    default:
        *subject = g_strdup(lm_element_id(world, index));
        return lm_why_element(sim, index);
    }
}

static void on_show_why(LmAnswerCard *self, const LmQuestion *question)
{
    g_autofree char *subject = NULL;
    LmAnswer *answer = ask(lm_session_get_sim(self->session), *question, &subject);
    g_autofree char *title = g_strconcat("why ", subject, NULL);

    show_answer(self, title, answer, *question);
}

static void on_show_rule(LmAnswerCard *self, guint rule)
{
    show_page(self, lm_answer_page_of_rule(rule));
}

void lm_answer_card_show_source(LmAnswerCard *self, LmPlace place)
{
    show_page(self, lm_answer_page_of_source(self->session, place));
}

static gboolean follow_link(LmAnswerCard *self, const char *address)
{
    self->is_following = true;
    lm_answer_page_follow_link(self->page, self->session, address);
    self->is_following = false;
    return TRUE;
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LmAnswerCard *self = LM_ANSWER_CARD(widget);

    if (self->origin)
        show_page(self, g_steal_pointer(&self->origin));
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LmAnswerCard *self = LM_ANSWER_CARD(widget);
    g_autofree char *text = g_strconcat(self->page->title, "\n", self->page->text->str, "\n", NULL);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    lm_session_notify(self->session, _("Copied"));
}

static void close_card(GtkWidget *widget, const char *action, GVariant *parameter)
{
    lm_answer_card_close(LM_ANSWER_CARD(widget));
}

static void lm_answer_card_finalize(GObject *object)
{
    LmAnswerCard *self = LM_ANSWER_CARD(object);

    g_clear_pointer(&self->page, lm_answer_page_free);
    g_clear_pointer(&self->origin, lm_answer_page_free);
    g_object_unref(self->session);
    G_OBJECT_CLASS(lm_answer_card_parent_class)->finalize(object);
}

static void lm_answer_card_class_init(LmAnswerCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = lm_answer_card_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/panes/lm-answer-card.ui");
    gtk_widget_class_bind_template_child(widget_class, LmAnswerCard, back_button);
    gtk_widget_class_bind_template_child(widget_class, LmAnswerCard, title);
    gtk_widget_class_bind_template_child(widget_class, LmAnswerCard, body);
    gtk_widget_class_bind_template_child(widget_class, LmAnswerCard, scroller);
    gtk_widget_class_bind_template_callback(widget_class, follow_link);
    gtk_widget_class_install_action(widget_class, "card.back", NULL, go_back);
    gtk_widget_class_install_action(widget_class, "card.copy", NULL, copy);
    gtk_widget_class_install_action(widget_class, "card.close", NULL, close_card);
}

static void lm_answer_card_init(LmAnswerCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

LmAnswerCard *lm_answer_card_new(LmSession *session)
{
    LmAnswerCard *self = g_object_new(LM_TYPE_ANSWER_CARD, NULL);

    self->session = g_object_ref(session);
    g_signal_connect_object(session, "show-why", G_CALLBACK(on_show_why), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "show-query", G_CALLBACK(on_show_query), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "show-rule", G_CALLBACK(on_show_rule), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "refused", G_CALLBACK(on_refused), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "loaded", G_CALLBACK(lm_answer_card_close), self, G_CONNECT_SWAPPED);
    return self;
}
