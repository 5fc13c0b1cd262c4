#include "ui/panes/lm-visit-chip.h"

#include "ui/widgets/lm-widgets.h"

#include <glib/gi18n-lib.h>

struct _LmVisitChip {
    AdwBin parent_instance;
    LmSession *session;
    LmIndex step;
    LmQuestion question;
    GtkWidget *button, *number;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(LmVisitChip, lm_visit_chip, ADW_TYPE_BIN)

static bool is_up_to_date(LmVisitChip *self)
{
    return !lm_session_is_stale(self->session) &&
           lm_history_has(lm_session_get_world(self->session), self->step);
}

static void on_clicked(LmVisitChip *self)
{
    if (is_up_to_date(self))
        lm_session_seek(self->session, self->step);
}

static void on_why(LmVisitChip *self)
{
    if (is_up_to_date(self))
        lm_session_show_why(self->session, self->question);
}

static gboolean show_sentence(LmVisitChip *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    if (!is_up_to_date(self))
        return FALSE;
    g_autofree char *sentence = lm_step_sentence(lm_session_get_world(self->session), self->step, LM_MARKUP);
    gtk_tooltip_set_markup(tooltip, sentence);
    return TRUE;
}

/* Only the names of handlers and bindings need a verb. The other labels are sentences already. */
static char *describe(const LmVisit *visit)
{
    static const char *const of_handler[] = {[LM_VISIT_RAN] = N_("%s ran"),
                                             [LM_VISIT_CURRENT] = N_("<b>%s</b> is running"),
                                             [LM_VISIT_AHEAD] = N_("%s will run"),
                                             [LM_VISIT_SKIPPED] = N_("<s>%s</s> is skipped")};

    if (visit->handler != LM_NONE || visit->binding != LM_NONE)
        return g_markup_printf_escaped(_(of_handler[visit->state]), visit->label);
    return g_markup_printf_escaped(visit->state == LM_VISIT_CURRENT   ? "<b>%s</b>"
                                   : visit->state == LM_VISIT_SKIPPED ? "<s>%s</s>"
                                                                      : "%s",
                                   visit->label);
}

void lm_visit_chip_update(LmVisitChip *self, const LmVisit *visit)
{
    g_autofree char *markup = describe(visit);

    lm_label_update(self->label, markup);
    lm_set_css_class(self->number, "ahead", visit->state == LM_VISIT_AHEAD);
    lm_set_accessible_name(self->button, gtk_label_get_text(self->label));
}

GtkWidget *lm_visit_chip_get_number(LmVisitChip *self)
{
    return self->number;
}

static const char *class_of(const LmVisit *visit)
{
    if (visit->state == LM_VISIT_SKIPPED)
        return "skipped";
    if (visit->stage == LM_STAGE_TRICKLE)
        return "down";
    if (visit->stage == LM_STAGE_BUBBLE)
        return "up";
    return visit->stage == LM_STAGE_ROUTER ? "router" : "game";
}

static GtkWidget *new_number(const LmVisit *visit)
{
    g_autofree char *text = visit->number ? g_strdup_printf("%d", visit->number) : g_strdup("✕");
    GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(number, "visit-number");
    gtk_widget_add_css_class(number, class_of(visit));
    lm_set_css_class(number, "ends", visit->ends);
    return number;
}

static GtkWidget *new_why(LmVisitChip *self, const LmVisit *visit)
{
    bool of_handler = visit->handler != LM_NONE;
    self->question = (LmQuestion){of_handler ? LM_ABOUT_HANDLER : LM_ABOUT_BINDING,
                                  of_handler ? visit->handler : visit->binding, LM_NONE};
    GtkWidget *why = g_object_new(GTK_TYPE_BUTTON, "label", _("Why?"), "valign", GTK_ALIGN_START, NULL);
    g_autofree char *description = g_strdup_printf(_("Why %s did or did not run"), visit->label);
    gtk_widget_set_tooltip_text(why, description);
    lm_set_accessible_name(why, description);
    gtk_widget_add_css_class(why, "why");
    g_signal_connect_swapped(why, "clicked", G_CALLBACK(on_why), self);
    return why;
}

static void lm_visit_chip_class_init(LmVisitChipClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lmvisit");
}

static void lm_visit_chip_init(LmVisitChip *self)
{
    self->label = GTK_LABEL(lm_wrapping_label_new(NULL, "visit-name"));
    self->button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "has-tooltip", TRUE, NULL);
    gtk_widget_add_css_class(self->button, "visit");
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    g_signal_connect_swapped(self->button, "query-tooltip", G_CALLBACK(show_sentence), self);
}

LmVisitChip *lm_visit_chip_new(LmSession *session, const LmVisit *visit)
{
    LmVisitChip *self = g_object_new(LM_TYPE_VISIT_CHIP, NULL);
    self->session = session;
    self->step = visit->step;
    gtk_widget_add_css_class(GTK_WIDGET(self), class_of(visit));

    bool is_right = visit->stage == LM_STAGE_BUBBLE;
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->number = new_number(visit);
    gtk_label_set_xalign(self->label, is_right);
    gtk_box_append(GTK_BOX(lines), GTK_WIDGET(self->label));
    if (visit->note) {
        GtkWidget *note = lm_wrapping_label_new(visit->note, "detail");
        g_object_set(note, "xalign", (float)is_right, "justify",
                     is_right ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);
        gtk_box_append(GTK_BOX(lines), note);
    }
    gtk_button_set_child(GTK_BUTTON(self->button), lines);

    GtkBox *parts = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    gtk_box_append(parts, self->button);
    if (visit->handler != LM_NONE || visit->binding != LM_NONE)
        gtk_box_insert_child_after(parts, new_why(self, visit), is_right ? NULL : self->button);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(parts));
    lm_visit_chip_update(self, visit);
    return self;
}
