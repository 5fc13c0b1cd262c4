#include "ui/inspector/lm-input-pane.h"

#include <glib/gi18n-lib.h>

#include "state/lm-tree.h"
#include "trace/lm-sentence.h"
#include "ui/canvas/lm-element-actions.h"
#include "ui/inspector/lm-input-rows.h"
#include "ui/inspector/lm-inspector-parts.h"

enum {
    MAX_ROWS = 100
};

typedef enum {
    SHOWN,
    ENABLED,
    TAKES_CLICKS,
    TAKES_FOCUS,
    N_SWITCHES,
} Switch;

struct _LmInputPane {
    LmSessionPane parent_instance;
    GtkSwitch *switches[N_SWITCHES];
    GtkLabel *notes[N_SWITCHES]; /* why a switch that is on has no effect */
    GtkListBox *rows;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(LmInputPane, lm_input_pane, LM_TYPE_SESSION_PANE)

static void show_switch(LmInputPane *self, Switch which, bool is_on, bool can_change, LmVerdict obstacle)
{
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    LmIndex element = lm_session_get_selected(lm_pane_session(self));
    g_autofree char *note = is_on ? lm_verdict_brief(world, obstacle, element, LM_MARKUP) : NULL;

    gtk_switch_set_active(self->switches[which], is_on);
    gtk_widget_set_sensitive(GTK_WIDGET(self->switches[which]),
                             can_change && lm_element_can_change(world, element));
    lm_label_update(self->notes[which], note);
}

/* The ancestor that lets clicks through everything inside it. */
static LmVerdict click_obstacle(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element) {
        if (lm_tree_visibility(world, each) == LM_HIT_TEST_INVISIBLE)
            return (LmVerdict){LM_REASON_IGNORED, LM_P(12), each};
    }
    return LM_ALLOWED;
}

static bool has_part_that_takes_clicks(const LmWorld *world, LmIndex element)
{
    LM_FOR_CHILDREN (world, child, element) {
        if (lm_part_owner(world, child) != LM_NONE &&
            (lm_element_takes_clicks(world, child) || has_part_that_takes_clicks(world, child)))
            return true;
    }
    return false;
}

static void show_switches(LmInputPane *self, const LmWorld *world, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);
    LmIndex disabler = lm_tree_disabler(world, element);
    bool is_shown = lm_element_is_shown(world, element);

    self->is_updating = true;
    show_switch(self, SHOWN, is_shown, element != LM_ROOT, lm_tree_drawn_verdict(world, element));
    show_switch(self, ENABLED, state->enabled, true,
                disabler == LM_NONE ? LM_ALLOWED : (LmVerdict){LM_REASON_DISABLED, LM_NO_RULE, disabler});
    show_switch(self, TAKES_CLICKS, lm_element_takes_clicks(world, element), is_shown && element != LM_ROOT,
                click_obstacle(world, element));
    if (!lm_element_takes_clicks(world, element) && has_part_that_takes_clicks(world, element)) {
        g_autofree char *note = g_markup_escape_text(_("only its parts do"), -1);
        lm_label_update(self->notes[TAKES_CLICKS], note);
    }
    show_switch(self, TAKES_FOCUS, state->focusable, true, LM_ALLOWED);
    self->is_updating = false;
}

static void show_rows(LmInputPane *self)
{
    g_autoptr(GArray) rows = lm_input_rows_make(lm_pane_session(self));
    guint count = MIN(rows->len, MAX_ROWS);
    GtkListBoxRow *item;

    while ((item = gtk_list_box_get_row_at_index(self->rows, (int)count)))
        gtk_list_box_remove(self->rows, GTK_WIDGET(item));
    for (guint i = 0; i < count; i++) {
        LmRowData *data = &g_array_index(rows, LmRowData, i);

        if (!gtk_list_box_get_row_at_index(self->rows, (int)i))
            gtk_list_box_append(self->rows, lm_row_new(lm_pane_session(self)));
        item = gtk_list_box_get_row_at_index(self->rows, (int)i);
        gtk_list_box_row_set_activatable(item, data->has_question);
        gtk_widget_set_focusable(GTK_WIDGET(item), data->has_question);
        lm_row_set(LM_ROW(gtk_list_box_row_get_child(item)), data);
        *data = LM_ROW_DATA_INIT;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->rows), count > 0);
}

static void lm_input_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmInputPane *self = LM_INPUT_PANE(pane);
    LmIndex element = lm_session_get_selected(lm_pane_session(self));

    if (element == LM_NONE || !(changes & LM_CHANGED_ELEMENT))
        return;
    show_switches(self, lm_session_get_world(lm_pane_session(self)), element);
    show_rows(self);
}

static void on_switched(LmInputPane *self, GParamSpec *property, GtkSwitch *flipped)
{
    LmSession *session = lm_pane_session(self);
    LmIndex element = lm_session_get_selected(session);
    bool is_on = gtk_switch_get_active(flipped);
    LmOverride edit = {LM_OVERRIDE_SETTING, element,
                       flipped == self->switches[ENABLED] ? "enabled" : "focusable",
                       is_on ? "true" : "false"};

    if (self->is_updating || element == LM_NONE)
        return;
    if (flipped == self->switches[TAKES_CLICKS])
        edit = lm_override_takes_clicks(element, is_on);
    if (flipped == self->switches[SHOWN])
        lm_element_toggle_shown(session, element);
    else
        lm_session_override(session, &edit, 1);
}

static void add_switch(LmInputPane *self, Switch which, const char *title)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);

    self->notes[which] = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->switches[which] = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->notes[which]), "detail");
    gtk_widget_add_css_class(GTK_WIDGET(row), "switch-row");
    lm_set_accessible_name(GTK_WIDGET(self->switches[which]), title);
    g_signal_connect_swapped(self->switches[which], "notify::active", G_CALLBACK(on_switched), self);
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL));
    gtk_box_append(row, GTK_WIDGET(self->notes[which]));
    gtk_box_append(row, GTK_WIDGET(self->switches[which]));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(row));
}

static void ask_why(GtkListBox *list, GtkListBoxRow *item)
{
    gtk_widget_activate_action(gtk_list_box_row_get_child(item), "row.why", NULL);
}

static void lm_input_pane_class_init(LmInputPaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_input_pane_update;
    LM_SESSION_PANE_CLASS(klass)->is_empty = lm_pane_lacks_selection;
}

static void lm_input_pane_init(LmInputPane *self)
{
    add_switch(self, SHOWN, _("Shown"));
    add_switch(self, ENABLED, _("Enabled"));
    add_switch(self, TAKES_CLICKS, _("Takes clicks"));
    add_switch(self, TAKES_FOCUS, _("Takes focus"));
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    lm_set_accessible_name(GTK_WIDGET(self->rows), _("Value, handlers and bindings"));
    g_signal_connect(self->rows, "row-activated", G_CALLBACK(ask_why), NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->rows));
    gtk_widget_add_css_class(GTK_WIDGET(self), "input-pane");
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
