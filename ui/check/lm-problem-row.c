#include "ui/check/lm-problem-row.h"

#include <glib/gi18n-lib.h>

#include "check/lm-report.h"
#include "ui/widgets/lm-widgets.h"

struct _LmProblemRow {
    GtkListBoxRow parent_instance;
    LmSession *session;
    const LmFinding *finding; /* NULL for a message */
    LmPlace place;
    char *file;
    GtkLabel *severity, *symptom, *remedy, *code;
    GtkButton *line;
};

G_DEFINE_FINAL_TYPE(LmProblemRow, lm_problem_row, GTK_TYPE_LIST_BOX_ROW)

void lm_problem_row_show_source(LmProblemRow *self)
{
    if (self->place.file && self->place.line)
        lm_session_show_source(self->session, self->place);
}

static void lm_problem_row_finalize(GObject *object)
{
    g_free(LM_PROBLEM_ROW(object)->file);
    G_OBJECT_CLASS(lm_problem_row_parent_class)->finalize(object);
}

static void lm_problem_row_class_init(LmProblemRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = lm_problem_row_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/check/lm-problem-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, severity);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, symptom);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, remedy);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, code);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, line);
    gtk_widget_class_bind_template_callback(widget_class, lm_problem_row_show_source);
}

static void lm_problem_row_init(LmProblemRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static LmProblemRow *new_row(LmSession *session, LmSeverity severity, const char *text, LmPlace place)
{
    static const char *const severities[] = {
        [LM_SEVERITY_NOTE] = N_("Note"),
        [LM_SEVERITY_WARNING] = N_("Warning"),
        [LM_SEVERITY_ERROR] = N_("Error"),
    };
    LmProblemRow *self = g_object_new(LM_TYPE_PROBLEM_ROW, NULL);
    g_autofree char *name = place.file ? g_filename_display_basename(place.file) : g_strdup("");
    g_autofree char *link = g_strdup_printf("%s:%u", name, place.line);

    self->session = session;
    self->place = place;
    self->place.file = self->file = g_strdup(place.file);
    gtk_label_set_text(self->severity, _(severities[severity]));
    gtk_widget_add_css_class(GTK_WIDGET(self->severity), lm_severity_name(severity));
    gtk_label_set_text(self->symptom, text);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(self->line)), link);
    gtk_widget_set_visible(GTK_WIDGET(self->line), place.file && place.line > 0);
    lm_set_accessible_name(GTK_WIDGET(self->line), link);
    lm_set_accessible_name(GTK_WIDGET(self), text);
    return self;
}

GtkWidget *lm_problem_row_new(LmSession *session, const LmFinding *finding)
{
    LmProblemRow *self =
        new_row(session, lm_check_code_severity(finding->code), finding->symptom, lm_finding_place(finding));

    self->finding = finding;
    gtk_label_set_text(self->remedy, finding->remedy);
    gtk_widget_set_visible(GTK_WIDGET(self->remedy), TRUE);
    gtk_label_set_text(self->code, lm_check_code_names[finding->code]);
    return GTK_WIDGET(self);
}

GtkWidget *lm_problem_row_new_for_message(LmSession *session, const LmDiagnostic *message)
{
    LmProblemRow *self = new_row(session, message->severity, message->message, message->place);

    if (message->caveat)
        gtk_label_set_text(self->code, lm_caveat_heading(message->caveat));
    return GTK_WIDGET(self);
}

const LmFinding *lm_problem_row_get_finding(LmProblemRow *self)
{
    return self->finding;
}
