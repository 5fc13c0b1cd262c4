#include "ui/inspector/lm-comparison-view.h"

#include <glib/gi18n-lib.h>

#include "ui/inspector/lm-inspector-parts.h"

enum {
    MAX_LEFT_OUT = 5
};

typedef struct {
    LmComparison *comparison;
    char *inputs;
    LmComparisonView *view; /* for the main thread only */
} Job;

struct _LmComparisonView {
    GtkBox parent_instance;
    LmSession *session;
    GtkBox *lines;
    GtkWidget *buttons;

    LmJob *job;               /* or NULL */
    LmComparison *comparison; /* the last that finished, or NULL */
    guint shown;              /* which of its differences */
};

G_DEFINE_FINAL_TYPE(LmComparisonView, lm_comparison_view, GTK_TYPE_BOX)

static const LmDifference *shown_difference(LmComparisonView *self)
{
    return g_ptr_array_index(self->comparison->differences, self->shown);
}

static void add_line(GtkBox *box, const char *text, const char *css_class)
{
    gtk_box_append(box, lm_wrapping_label_new(text, css_class));
}

static void add_side(LmComparisonView *self, const LmDifference *difference, LmVersion version)
{
    const LmDifferenceSide *side = &difference->sides[version];
    GtkBox *box = GTK_BOX(lm_box_new(GTK_ORIENTATION_VERTICAL, 1, version == LM_BEFORE ? "before" : "after"));
    g_autofree char *title =
        g_strdup_printf(version == LM_BEFORE ? _("Before: %s") : _("Now: %s"), side->outcome);

    add_line(box, title, "outcome");
    if (side->sentence)
        add_line(box, side->sentence, "detail");
    for (guint i = 0; i < difference->facts->len; i++) {
        const LmDifferingFact *fact = &g_array_index(difference->facts, LmDifferingFact, i);
        g_autofree char *text = g_strdup_printf("%s = %s", fact->name, fact->values[version]);

        add_line(box, text, "fact");
    }
    gtk_box_append(self->lines, GTK_WIDGET(box));
}

static char *describe_verdict(LmComparisonView *self)
{
    guint n_inputs = self->comparison->n_inputs, count = self->comparison->differences->len;

    if (count > 0 && shown_difference(self)->input)
        return g_strdup_printf(_("“%s” now does something else (difference %u of %u)."),
                               shown_difference(self)->input, self->shown + 1, count);
    if (count > 0)
        return g_strdup_printf(_("Loading now does something else (difference 1 of %u)."), count);
    if (self->comparison->left_out->len > 0)
        return g_strdup(_("The inputs that still apply give the same results as before."));
    if (n_inputs == 0)
        return g_strdup(_("The layout loads as before. There are no inputs to replay yet."));
    return g_strdup_printf(ngettext("Your %u input gives the same result as before.",
                                    "Your %u inputs give the same results as before.", n_inputs),
                           n_inputs);
}

static void add_notes(LmComparisonView *self)
{
    const LmComparison *comparison = self->comparison;
    const GPtrArray *left_out = comparison->left_out;

    if (comparison->n_failed[LM_BEFORE] || comparison->n_failed[LM_AFTER]) {
        g_autofree char *text =
            g_strdup_printf(_("Failed expectations: %u before, %u now"), comparison->n_failed[LM_BEFORE],
                            comparison->n_failed[LM_AFTER]);
        add_line(self->lines, text, comparison->n_failed[LM_AFTER] ? "stopped" : "leafmost");
    }
    for (guint i = 0; i < MIN(left_out->len, MAX_LEFT_OUT); i++)
        add_line(self->lines, g_ptr_array_index(left_out, i), "stopped");
    if (left_out->len > MAX_LEFT_OUT) {
        guint more = left_out->len - MAX_LEFT_OUT;
        g_autofree char *text = g_strdup_printf(
            ngettext("%u more input no longer applies", "%u more inputs no longer apply", more), more);
        add_line(self->lines, text, "stopped");
    }
}

static void show_comparison(LmComparisonView *self)
{
    guint count = self->comparison->differences->len;
    g_autofree char *verdict = describe_verdict(self);

    lm_box_clear(self->lines);
    add_line(self->lines, verdict, count > 0 ? "verdict" : "detail");
    add_notes(self);
    for (LmVersion version = 0; version < LM_N_VERSIONS && count > 0; version++)
        add_side(self, shown_difference(self), version);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "comparison.previous", self->shown > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "comparison.next", self->shown + 1 < count);
    lm_set_shown(self->buttons, count > 0);
    lm_set_shown(self, true);
}

static void go_to_step(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LmComparisonView *self = LM_COMPARISON_VIEW(widget);
    const LmDifference *difference = shown_difference(self);
    LmSim *sim = lm_session_get_sim(self->session);

    if (difference->number >= lm_sim_count_inputs(sim) ||
        (difference->input &&
         !g_str_equal(lm_sim_input(sim, difference->number)->command->text, difference->input))) {
        lm_session_notify(self->session, _("That input is no longer in History."));
        return;
    }
    /* Part of the way through the load, the canvas and the tree are still empty. */
    lm_session_seek(self->session, difference->number == 0 ? lm_sim_input(sim, 0)->end_step - 1
                                                           : difference->sides[LM_AFTER].step);
    lm_session_set_inspecting(self->session, false);
}

static void turn(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LM_COMPARISON_VIEW(widget)->shown += g_str_equal(action, "comparison.next") ? 1 : -1;
    show_comparison(LM_COMPARISON_VIEW(widget));
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autofree char *text = lm_difference_write(shown_difference(LM_COMPARISON_VIEW(widget)),
                                                (const char *const[]){_("Before"), _("Now")});

    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
}

void lm_comparison_view_clear(LmComparisonView *self)
{
    g_clear_pointer(&self->job, lm_job_abandon);
    g_clear_pointer(&self->comparison, lm_comparison_free);
    lm_set_shown(self, false);
}

static void work(gpointer data, LmJobProgress *progress)
{
    lm_comparison_run(((Job *)data)->comparison, ((Job *)data)->inputs, progress);
}

static void end(gpointer data, bool is_cancelled)
{
    Job *job = data;
    LmComparisonView *self = job->view;

    self->job = NULL;
    /* What the view says is about an earlier version. */
    if (is_cancelled) {
        lm_comparison_view_clear(self);
        return;
    }
    g_clear_pointer(&self->comparison, lm_comparison_free);
    self->comparison = g_steal_pointer(&job->comparison);
    self->shown = 0;
    show_comparison(self);
}

static void free_job(gpointer data)
{
    Job *job = data;

    g_clear_pointer(&job->comparison, lm_comparison_free);
    g_free(job->inputs);
    g_free(job);
}

void lm_comparison_view_run(LmComparisonView *self, LmSession *session, LmComparison *comparison,
                            const char *inputs)
{
    static const LmJobKind kind = {work, end, free_job};
    Job *job = g_new(Job, 1);

    *job = (Job){comparison, g_strdup(inputs), self};
    self->session = session;
    g_clear_pointer(&self->job, lm_job_abandon);
    self->job = lm_job_start(session, &kind, _("Comparing with the layout as it was"), job);
}

static void lm_comparison_view_dispose(GObject *object)
{
    LmComparisonView *self = LM_COMPARISON_VIEW(object);

    g_clear_pointer(&self->job, lm_job_abandon);
    g_clear_pointer(&self->comparison, lm_comparison_free);
    G_OBJECT_CLASS(lm_comparison_view_parent_class)->dispose(object);
}

static void lm_comparison_view_class_init(LmComparisonViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_comparison_view_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, LM_INSPECTOR_UI "lm-comparison-view.ui");
    gtk_widget_class_bind_template_child(widget_class, LmComparisonView, lines);
    gtk_widget_class_bind_template_child(widget_class, LmComparisonView, buttons);
    gtk_widget_class_install_action(widget_class, "comparison.go", NULL, go_to_step);
    gtk_widget_class_install_action(widget_class, "comparison.previous", NULL, turn);
    gtk_widget_class_install_action(widget_class, "comparison.next", NULL, turn);
    gtk_widget_class_install_action(widget_class, "comparison.copy", NULL, copy);
}

static void lm_comparison_view_init(LmComparisonView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
