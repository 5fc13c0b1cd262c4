#include "ui/panes/lm-sentence-bar.h"

#include "trace/lm-input-group.h"
#include "trace/lm-sentence.h"
#include "ui/widgets/lm-widgets.h"

#include <glib/gi18n-lib.h>

struct _LmSentenceBar {
    LmSessionPane parent_instance;
    GtkWidget *stages[LM_N_STAGES];
    GtkLabel *sentence;
    GtkWidget *rule_button;
    GtkLabel *rule_label;
    LmRule rule;
};

G_DEFINE_FINAL_TYPE(LmSentenceBar, lm_sentence_bar, LM_TYPE_SESSION_PANE)

enum {
    MAX_STEPS_READ = 20000
};

/* The step that settled what an input came to: its failure, what it fired, or the result of its first key. */
static LmIndex find_decision(const LmWorld *world, const LmInput *input)
{
    LmIndex first = MAX(input->first_step, world->history.first);
    if (input->outcome != LM_OUTCOME_OK) {
        for (LmIndex step = input->end_step - 1; step >= first; step--)
            if (lm_step(world, step)->kind == LM_STEP_HALT || lm_step(world, step)->kind == LM_STEP_ANSWER)
                return step;
    }
    LmIndex result = LM_NONE;
    for (LmIndex step = first; step < MIN(input->end_step, first + MAX_STEPS_READ); step++) {
        LmStepKind kind = lm_step(world, step)->kind;
        if (kind == LM_STEP_FIRE || kind == LM_STEP_CLICK)
            return step;
        if (kind == LM_STEP_RESULT && result == LM_NONE)
            result = step;
    }
    return result;
}

/* Of the steps that an outcome has no words for, a dropped event says most. */
static int weigh(LmStepKind kind)
{
    switch (kind) {
    case LM_STEP_DISCARD:
        return 3;
    case LM_STEP_SET:
    case LM_STEP_REGISTER:
    case LM_STEP_ATTACH:
    case LM_STEP_DETACH:
    case LM_STEP_CONTEXT:
    case LM_STEP_DISPOSE:
    case LM_STEP_CAPTURE:
    case LM_STEP_RELEASE:
        return 2;
    case LM_STEP_GATE:
    case LM_STEP_METHOD:
    case LM_STEP_NO_EFFECT:
        return 1;
    default:
        return 0;
    }
}

/* The step that stands for an input with no outcome, or none. */
static LmIndex find_change(const LmWorld *world, const LmInput *input)
{
    LmIndex first = MAX(input->first_step, world->history.first);
    LmIndex found = LM_NONE;
    int most = 0;
    for (LmIndex step = first; step < MIN(input->end_step, first + MAX_STEPS_READ); step++) {
        int weight = weigh(lm_step(world, step)->kind);
        if (weight > most) {
            most = weight;
            found = step;
        }
    }
    return found;
}

static char *describe_input(const LmSim *sim, guint index, LmIndex decision)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmInput *input = lm_sim_input(sim, index);
    if (input->outcome != LM_OUTCOME_OK && decision != LM_NONE)
        return lm_step_sentence(world, decision, LM_MARKUP);
    if (!input->command)
        return g_markup_escape_text(
            _("The layout has loaded. Click on the canvas or press a key to see where "
              "the input goes."),
            -1);
    g_autofree char *outcome = lm_input_outcome(sim, index, LM_MARKUP);
    g_autofree char *command = g_markup_printf_escaped("<tt>%s</tt>", input->command->text);
    LmIndex change = *outcome ? LM_NONE : find_change(world, input);
    if (change != LM_NONE)
        return lm_step_sentence(world, change, LM_MARKUP);
    if (!*outcome)
        return g_strdup_printf(_("%s has run, and changed nothing of note."), command);
    /* Translators: a command, then what it came to. */
    return g_strdup_printf(_("%s: %s"), command, outcome);
}

static void show_stage(LmSentenceBar *self, LmStage current)
{
    for (LmStage stage = LM_STAGE_INPUT; stage < LM_N_STAGES; stage++) {
        gboolean was_current = gtk_widget_has_css_class(self->stages[stage], "current");
        if (was_current == (stage == current))
            continue;
        lm_set_css_class(self->stages[stage], "current", stage == current);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->stages[stage]),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       stage == current ? _("The current stage") : "", -1);
    }
}

static void show_rule(LmSentenceBar *self, LmRule rule)
{
    self->rule = rule;
    g_autofree char *text = g_strdup_printf(_("Rule %s: %s"), lm_rule_code(rule), lm_rule_title(rule));
    gtk_label_set_text(self->rule_label, text);
    gtk_widget_set_tooltip_text(self->rule_button, text);
    gtk_widget_set_visible(self->rule_button, rule != LM_NO_RULE);
}

static void lm_sentence_bar_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmSentenceBar *self = LM_SENTENCE_BAR(pane);

    if (!(changes & (LM_CHANGED_CURSOR | LM_CHANGED_TRACE | LM_CHANGED_PACE)))
        return;
    const LmSim *sim = lm_session_get_sim(lm_pane_session(self));
    const LmWorld *world = lm_sim_world(sim);
    LmIndex step = lm_session_get_cursor(lm_pane_session(self));
    guint input = lm_sim_input_at(sim, step);
    bool running = lm_session_get_pace(lm_pane_session(self)) == LM_PACE_RUNNING;
    g_autofree char *sentence = NULL;
    if (running || lm_step(world, step)->kind == LM_STEP_END) {
        if (running && lm_sim_input(sim, input)->outcome == LM_OUTCOME_OK)
            input = lm_input_group_main_input(sim, lm_input_group_at(sim, step));
        step = find_decision(world, lm_sim_input(sim, input));
        sentence = describe_input(sim, input, step);
    } else {
        sentence = lm_step_sentence(world, step, LM_MARKUP);
    }
    lm_label_update(self->sentence, sentence);
    show_stage(self, step == LM_NONE ? LM_STAGE_NONE : lm_step_stage(world, step));
    show_rule(self, step == LM_NONE ? LM_NO_RULE : lm_step(world, step)->rule);
}

static void on_rule_clicked(LmSentenceBar *self)
{
    lm_session_show_rule(lm_pane_session(self), self->rule);
}

static gboolean show_whole_sentence(GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_markup(tooltip, gtk_label_get_label(label));
    return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

static GtkWidget *new_stages(LmSentenceBar *self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_widget_add_css_class(box, "stages");
    lm_set_accessible_name(box, _("Stages of the pipeline"));
    for (LmStage stage = LM_STAGE_INPUT; stage < LM_N_STAGES; stage++) {
        if (stage != LM_STAGE_INPUT)
            gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", "›", "accessible-role",
                                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
        self->stages[stage] = gtk_label_new(lm_stage_title(stage));
        gtk_widget_add_css_class(self->stages[stage], "stage");
        gtk_box_append(GTK_BOX(box), self->stages[stage]);
    }
    gtk_widget_add_css_class(self->stages[LM_STAGE_TRICKLE], "down");
    gtk_widget_add_css_class(self->stages[LM_STAGE_BUBBLE], "up");
    gtk_widget_add_css_class(self->stages[LM_STAGE_ROUTER], "router");
    return box;
}

static void lm_sentence_bar_class_init(LmSentenceBarClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_sentence_bar_update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lmsentence");
}

static void lm_sentence_bar_init(LmSentenceBar *self)
{
    self->sentence = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 1, "has-tooltip", TRUE, "name", "sentence", NULL);
    g_signal_connect(self->sentence, "query-tooltip", G_CALLBACK(show_whole_sentence), NULL);
    self->rule_label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL);
    self->rule_button = g_object_new(GTK_TYPE_BUTTON, "child", self->rule_label, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->rule_button, "link");
    g_signal_connect_swapped(self->rule_button, "clicked", G_CALLBACK(on_rule_clicked), self);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18));
    gtk_box_append(box, new_stages(self));
    gtk_box_append(box, GTK_WIDGET(self->sentence));
    gtk_box_append(box, self->rule_button);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(box));
}
