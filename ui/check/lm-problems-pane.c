#include "ui/check/lm-problems-pane.h"

#include <glib/gi18n-lib.h>

#include "ui/check/lm-check-status.h"
#include "ui/check/lm-problem-row.h"

enum {
    MAX_ROWS = 200,
    MAX_CAVEATS = 5,
};

struct _LmProblemsPane {
    GtkBox parent_instance;
    LmChecker *checker;
    GtkListBox *list;
    GtkLabel *note;
    GtkButton *load_warnings;
};

G_DEFINE_FINAL_TYPE(LmProblemsPane, lm_problems_pane, GTK_TYPE_BOX)

static void add_rows(LmProblemsPane *self, const LmCheck *check)
{
    static const LmSeverity order[] = {LM_SEVERITY_ERROR, LM_SEVERITY_WARNING, LM_SEVERITY_NOTE};
    guint n_rows = 0;

    for (gsize rank = 0; rank < G_N_ELEMENTS(order); rank++) {
        for (guint i = 0; i < check->findings->len; i++) {
            const LmFinding *finding = g_ptr_array_index(check->findings, i);

            if (lm_check_code_severity(finding->code) == order[rank] && n_rows++ < MAX_ROWS)
                gtk_list_box_append(self->list,
                                    lm_problem_row_new(lm_checker_get_session(self->checker), finding));
        }
    }
}

/* Assumptions are only notes, so they stay behind the button that opens all the messages. */
static void add_caveat_rows(LmProblemsPane *self, const LmReport *report)
{
    g_autoptr(GPtrArray) caveats = lm_report_list_caveats(report);

    for (guint i = 0; i < MIN(caveats->len, MAX_CAVEATS); i++) {
        const LmDiagnostic *caveat = g_ptr_array_index(caveats, i);

        if (caveat->caveat != LM_CAVEAT_NOT_KNOWN)
            gtk_list_box_append(self->list,
                                lm_problem_row_new_for_caveat(lm_checker_get_session(self->checker), caveat));
    }
}

static char *make_note(LmChecker *checker)
{
    LmReport report = lm_checker_get_report(checker);
    LmReportVerdict verdict = lm_report_verdict(&report);
    guint count = report.check->findings->len;

    if (count > MAX_ROWS)
        return g_strdup_printf(
            ngettext("“leafmost check” lists %u more.", "“leafmost check” lists %u more.", count - MAX_ROWS),
            count - MAX_ROWS);
    if (count > 0 || verdict > LM_REPORT_PARTIAL)
        return NULL;
    return g_strdup(verdict == LM_REPORT_PARTIAL
                        ? _("Only part of the UI was checked. No problems were found in that part.")
                        : _("No problems were found."));
}

static void update(LmProblemsPane *self)
{
    const LmCheck *check = lm_checker_get_check(self->checker);
    guint n_warnings = lm_diagnostics_count(lm_session_get_warnings(lm_checker_get_session(self->checker)));
    g_autofree char *warnings = g_strdup_printf(
        ngettext("%u message from reading the file", "%u messages from reading the file", n_warnings),
        n_warnings);
    g_autofree char *note = check ? make_note(self->checker) : NULL;

    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    if (check) {
        LmReport report = lm_checker_get_report(self->checker);

        add_caveat_rows(self, &report);
        add_rows(self, check);
    }
    gtk_label_set_text(self->note, note);
    gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
    gtk_button_set_label(self->load_warnings, warnings);
    gtk_widget_set_visible(GTK_WIDGET(self->load_warnings), n_warnings > 0);
}

static void on_row_activated(LmProblemsPane *self, LmProblemRow *row)
{
    lm_checker_show_finding(self->checker, lm_problem_row_get_finding(row));
}

static void lm_problems_pane_dispose(GObject *object)
{
    g_clear_object(&LM_PROBLEMS_PANE(object)->checker);
    G_OBJECT_CLASS(lm_problems_pane_parent_class)->dispose(object);
}

static void lm_problems_pane_class_init(LmProblemsPaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_problems_pane_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/check/lm-problems-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, LmProblemsPane, list);
    gtk_widget_class_bind_template_child(widget_class, LmProblemsPane, note);
    gtk_widget_class_bind_template_child(widget_class, LmProblemsPane, load_warnings);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void lm_problems_pane_init(LmProblemsPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lm_problems_pane_new(LmChecker *checker)
{
    LmProblemsPane *self = g_object_new(LM_TYPE_PROBLEMS_PANE, NULL);

    self->checker = g_object_ref(checker);
    gtk_box_append(GTK_BOX(self), lm_check_status_new(checker));
    g_signal_connect_object(checker, "checked", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}
