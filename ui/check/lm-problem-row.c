#include "ui/check/lm-problem-row.h"

#include <glib/gi18n-lib.h>

#include "check/lm-report.h"
#include "ui/widgets/lm-widgets.h"

struct _LmProblemRow {
    GtkListBoxRow parent_instance;
    LmSession *session;
    const LmFinding *finding; /* NULL for a caveat */
    LmPlace place;
    GtkLabel *severity, *symptom, *remedy, *code;
    GtkButton *line;
};

G_DEFINE_FINAL_TYPE(LmProblemRow, lm_problem_row, GTK_TYPE_LIST_BOX_ROW)

static void on_line_clicked(LmProblemRow *self)
{
    lm_session_show_source(self->session, self->place);
}

static void lm_problem_row_class_init(LmProblemRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/check/lm-problem-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, severity);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, symptom);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, remedy);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, code);
    gtk_widget_class_bind_template_child(widget_class, LmProblemRow, line);
    gtk_widget_class_bind_template_callback(widget_class, on_line_clicked);
}

static void lm_problem_row_init(LmProblemRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static LmProblemRow *new_row(LmSession *session, LmSeverity severity, LmPlace place, const char *text,
                             const char *code)
{
    static const char *const severities[] = {
        [LM_SEVERITY_NOTE] = N_("note"),
        [LM_SEVERITY_WARNING] = N_("warning"),
        [LM_SEVERITY_ERROR] = N_("error"),
    };
    LmProblemRow *self = g_object_new(LM_TYPE_PROBLEM_ROW, NULL);
    g_autofree char *line = g_strdup_printf(_("line %u"), place.line);

    self->session = session;
    self->place = place;
    gtk_label_set_text(self->severity, _(severities[severity]));
    gtk_widget_add_css_class(GTK_WIDGET(self->severity), lm_severity_name(severity));
    gtk_label_set_text(self->symptom, text);
    gtk_label_set_text(self->code, code);
    gtk_button_set_label(self->line, line);
    gtk_widget_set_visible(GTK_WIDGET(self->line), place.line > 0);
    lm_set_accessible_name(GTK_WIDGET(self), text);
    return self;
}

GtkWidget *lm_problem_row_new(LmSession *session, const LmFinding *finding)
{
    LmProblemRow *self = new_row(session, lm_check_code_severity(finding->code), lm_finding_place(finding),
                                 finding->symptom, lm_check_code_names[finding->code]);

    self->finding = finding;
    gtk_label_set_text(self->remedy, finding->remedy);
    return GTK_WIDGET(self);
}

GtkWidget *lm_problem_row_new_for_caveat(LmSession *session, const LmDiagnostic *caveat)
{
    LmProblemRow *self =
        new_row(session, caveat->severity, caveat->place, caveat->message, lm_caveat_heading(caveat->caveat));

    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(self), FALSE);
    gtk_list_box_row_set_selectable(GTK_LIST_BOX_ROW(self), FALSE);
    return GTK_WIDGET(self);
}

const LmFinding *lm_problem_row_get_finding(LmProblemRow *self)
{
    return self->finding;
}
