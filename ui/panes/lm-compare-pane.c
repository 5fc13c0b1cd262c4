#include "ui/panes/lm-compare-pane.h"

#include <glib/gi18n-lib.h>

#include "debug/lm-comparison.h"
#include "ui/widgets/lm-widgets.h"

enum {
    MAX_LEFT_OUT = 5
};

typedef struct {
    LmComparison *comparison;
    char *inputs;
    LmComparePane *pane; /* for the main thread only */
} Job;

struct _LmComparePane {
    GtkBox parent_instance;
    LmSession *session;
    GtkGrid *grid;
    GtkWidget *tools;
    GSimpleActionGroup *actions;
    int n_rows;

    LmJob *job; /* or NULL */
    LmComparison *comparison;
    guint shown;

    /* Where the user was before the pane took the cursor to a difference. */
    bool has_place;
    LmPace pace;
    guint input;
    LmIndex offset;
};

G_DEFINE_FINAL_TYPE(LmComparePane, lm_compare_pane, GTK_TYPE_BOX)

static guint count_differences(LmComparePane *self)
{
    return self->comparison ? self->comparison->differences->len : 0;
}

static const LmDifference *shown_difference(LmComparePane *self)
{
    return g_ptr_array_index(self->comparison->differences, self->shown);
}

static void add_line(LmComparePane *self, const char *text, const char *css_class)
{
    gtk_grid_attach(self->grid, lm_wrapping_label_new(text, css_class), 0, self->n_rows++, LM_N_VERSIONS, 1);
}

static void add_cell(LmComparePane *self, LmVersion version, int row, const char *text, const char *css_class)
{
    GtkWidget *label = lm_wrapping_label_new(text, css_class);

    gtk_label_set_yalign(GTK_LABEL(label), 0);
    gtk_widget_add_css_class(label, version == LM_BEFORE ? "before" : "after");
    gtk_grid_attach(self->grid, label, (int)version, row, 1, 1);
}

static void add_side(LmComparePane *self, const LmDifference *difference, LmVersion version)
{
    const LmDifferenceSide *side = &difference->sides[version];
    g_autofree char *title =
        g_strdup_printf(version == LM_BEFORE ? _("Before: %s") : _("Now: %s"), side->outcome);
    int row = self->n_rows;

    add_cell(self, version, row++, title, "side");
    if (side->sentence)
        add_cell(self, version, row++, side->sentence, "sentence");
    for (guint i = 0; i < difference->facts->len; i++) {
        const LmDifferingFact *fact = &g_array_index(difference->facts, LmDifferingFact, i);
        g_autofree char *text = g_strdup_printf("%s = %s", fact->name, fact->values[version]);

        add_cell(self, version, row++, text, "fact");
    }
    gtk_widget_add_css_class(gtk_grid_get_child_at(self->grid, (int)version, row - 1), "last");
}

static char *describe_verdict(LmComparePane *self)
{
    guint n_inputs = self->comparison->n_inputs;

    if (count_differences(self) > 0 && shown_difference(self)->input)
        return g_strdup_printf(_("Behaviour changed at “%s” (difference %u of %u)"),
                               shown_difference(self)->input, self->shown + 1, count_differences(self));
    if (count_differences(self) > 0)
        return g_strdup_printf(_("Behaviour changed on loading (difference 1 of %u)"),
                               count_differences(self));
    if (self->comparison->left_out->len > 0)
        return g_strdup(_("The inputs that still apply do the same as before"));
    if (n_inputs == 0)
        return g_strdup(_("The layout loads as before; there are no inputs to replay yet"));
    return g_strdup_printf(ngettext("Behaviour is unchanged: the %u input so far does the same as before",
                                    "Behaviour is unchanged: the %u inputs so far do the same as before",
                                    n_inputs),
                           n_inputs);
}

static void add_notes(LmComparePane *self)
{
    const LmComparison *comparison = self->comparison;
    const GPtrArray *left_out = comparison->left_out;

    if (comparison->n_failed[LM_BEFORE] || comparison->n_failed[LM_AFTER]) {
        g_autofree char *text =
            g_strdup_printf(_("Failed expectations: %u before, %u now"), comparison->n_failed[LM_BEFORE],
                            comparison->n_failed[LM_AFTER]);
        add_line(self, text, comparison->n_failed[LM_AFTER] ? "stopped" : "leafmost");
    }
    for (guint i = 0; i < MIN(left_out->len, MAX_LEFT_OUT); i++)
        add_line(self, g_ptr_array_index(left_out, i), "stopped");
    if (left_out->len > MAX_LEFT_OUT) {
        guint more = left_out->len - MAX_LEFT_OUT;
        g_autofree char *text = g_strdup_printf(
            ngettext("%u more input no longer applies", "%u more inputs no longer apply", more), more);
        add_line(self, text, "stopped");
    }
}

static void enable(LmComparePane *self, const char *action, bool is_enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), action)), is_enabled);
}

static void show(LmComparePane *self)
{
    GtkWidget *child;

    while ((child = gtk_widget_get_first_child(GTK_WIDGET(self->grid))))
        gtk_grid_remove(self->grid, child);
    self->n_rows = 0;
    enable(self, "return", self->has_place);
    enable(self, "previous", self->shown > 0);
    enable(self, "next", self->shown + 1 < count_differences(self));
    enable(self, "copy", count_differences(self) > 0);
    if (!self->comparison) {
        add_line(self,
                 _("Edit the source, here or in another editor. The inputs so far are replayed, and this "
                   "page says whether they now do something else."),
                 "detail");
        return;
    }

    g_autofree char *verdict = describe_verdict(self);
    add_line(self, verdict, "verdict");
    add_notes(self);
    for (LmVersion version = 0; version < LM_N_VERSIONS && count_differences(self) > 0; version++)
        add_side(self, shown_difference(self), version);
}

/* Unless the user has since put other inputs in its place. */
static void go_to_difference(LmComparePane *self)
{
    const LmDifference *difference = shown_difference(self);
    LmSim *sim = lm_session_get_sim(self->session);
    LmIndex cursor = lm_session_get_cursor(self->session);

    if (difference->number >= lm_sim_count_inputs(sim) ||
        (difference->input &&
         !g_str_equal(lm_sim_input(sim, difference->number)->command->text, difference->input)))
        return;
    if (!self->has_place || lm_session_get_pace(self->session) == LM_PACE_RUNNING) {
        self->has_place = true;
        self->pace = lm_session_get_pace(self->session);
        self->input = lm_sim_input_at(sim, cursor);
        self->offset = lm_stepping_at_rest(sim, cursor) ? G_MAXINT32
                                                        : cursor - lm_sim_input(sim, self->input)->first_step;
    }
    /* Part of the way through the load, the canvas and the tree are still empty. */
    lm_session_seek(self->session, difference->number == 0 ? lm_sim_input(sim, 0)->end_step - 1
                                                           : difference->sides[LM_AFTER].step);
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    LmComparePane *self = pane;
    LmSim *sim = lm_session_get_sim(self->session);
    const LmInput *input = lm_sim_input(sim, MIN(self->input, lm_sim_count_inputs(sim) - 1));

    if (self->pace == LM_PACE_RUNNING)
        lm_session_set_pace(self->session, LM_PACE_RUNNING);
    else
        lm_session_seek(self->session,
                        input->first_step + MIN(self->offset, input->end_step - 1 - input->first_step));
    self->has_place = false;
    show(self);
}

static void turn(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    LmComparePane *self = pane;

    self->shown += g_str_equal(g_action_get_name(G_ACTION(action)), "next") ? 1 : -1;
    go_to_difference(self);
    show(self);
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    g_autofree char *text =
        lm_difference_write(shown_difference(pane), (const char *const[]){_("Before"), _("Now")});

    gdk_clipboard_set_text(gtk_widget_get_clipboard(pane), text);
}

static void free_job(gpointer data)
{
    Job *job = data;

    g_clear_pointer(&job->comparison, lm_comparison_free);
    g_free(job->inputs);
    g_free(job);
}

static void forget(LmComparePane *self)
{
    g_clear_pointer(&self->job, lm_job_abandon);
    g_clear_pointer(&self->comparison, lm_comparison_free);
    self->shown = 0;
    self->has_place = false;
    show(self);
}

static void work(gpointer data, LmJobProgress *progress)
{
    Job *job = data;

    lm_comparison_run(job->comparison, job->inputs, progress);
}

static void end(gpointer data, bool is_cancelled)
{
    Job *job = data;
    LmComparePane *self = job->pane;

    self->job = NULL;
    if (is_cancelled) {
        /* What the page says is about an earlier edit. */
        forget(self);
        return;
    }
    g_clear_pointer(&self->comparison, lm_comparison_free);
    self->comparison = g_steal_pointer(&job->comparison);
    self->shown = 0;
    if (count_differences(self) > 0)
        go_to_difference(self);
    else if (self->has_place)
        go_back(NULL, NULL, self);
    show(self);
    g_signal_emit_by_name(self, "compared");
}

static void on_replayed(LmComparePane *self, LmDocument *before, const char *inputs)
{
    static const LmJobKind kind = {work, end, free_job};
    Job *job = g_new(Job, 1);

    /* A place from an earlier round of edits is no longer where the user is. */
    self->has_place &= self->comparison && self->comparison->documents[LM_BEFORE] == before;
    *job = (Job){lm_comparison_new(before, lm_session_get_document(self->session)), g_strdup(inputs),
                 .pane = self};
    g_clear_pointer(&self->job, lm_job_abandon);
    self->job = lm_job_start(self->session, &kind, _("Comparing with the layout before the edit"), job);
}

GtkWidget *lm_compare_pane_get_tools(LmComparePane *self)
{
    return self->tools;
}

static void lm_compare_pane_dispose(GObject *object)
{
    LmComparePane *self = LM_COMPARE_PANE(object);

    g_clear_pointer(&self->comparison, lm_comparison_free);
    g_clear_object(&self->actions);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(lm_compare_pane_parent_class)->dispose(object);
}

static void lm_compare_pane_class_init(LmComparePaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_compare_pane_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/panes/lm-compare-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, LmComparePane, grid);
    gtk_widget_class_bind_template_child(widget_class, LmComparePane, tools);
    g_signal_new("compared", LM_TYPE_COMPARE_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_compare_pane_init(LmComparePane *self)
{
    static const GActionEntry actions[] = {
        {"return", go_back}, {"previous", turn}, {"next", turn}, {"copy", copy}};

    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(self->tools, "compare", G_ACTION_GROUP(self->actions));
    show(self);
}

LmComparePane *lm_compare_pane_new(LmSession *session, LmEditor *editor)
{
    LmComparePane *self = g_object_new(LM_TYPE_COMPARE_PANE, NULL);

    self->session = g_object_ref(session);
    g_signal_connect_object(editor, "replayed", G_CALLBACK(on_replayed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "opened", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
    return self;
}
