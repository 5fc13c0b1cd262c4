#include "ui/panes/lm-trace-filter.h"

#include "ui/widgets/lm-widgets.h"

#include <glib/gi18n-lib.h>

static const struct {
    LmStepGroups group;
    const char *label;
} kinds[] = {
    {LM_SHOW_EVENTS, N_("Events and queue")}, {LM_SHOW_HANDLERS, N_("Handlers")},
    {LM_SHOW_BINDINGS, N_("Bindings")},       {LM_SHOW_SKIPS, N_("What did not run")},
    {LM_SHOW_FOCUS, N_("Focus and capture")}, {LM_SHOW_SCREENS, N_("Screens and tree")},
    {LM_SHOW_CONFIG, N_("Input config")},     {LM_SHOW_FAILURES, N_("Failures")},
};

struct _LmTraceFilter {
    AdwBin parent_instance;
    GtkWidget *kinds[G_N_ELEMENTS(kinds)]; /* all of these are NULL until the popover first opens */
    GtkWidget *event;
    GtkWidget *only_selected;
    GtkWidget *everything;
};

G_DEFINE_FINAL_TYPE(LmTraceFilter, lm_trace_filter, ADW_TYPE_BIN)

static guint changed_signal;

static bool is_checked(GtkWidget *check)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

LmStepFilter lm_trace_filter_get(LmTraceFilter *self, LmIndex selected)
{
    LmStepFilter filter = LM_NO_FILTER;
    if (!self->everything)
        return filter;
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        filter.groups |= is_checked(self->kinds[i]) ? kinds[i].group : 0;
    filter.event = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->event));
    filter.element = is_checked(self->only_selected) ? selected : LM_NONE;
    filter.everything = is_checked(self->everything);
    return filter;
}

void lm_trace_filter_reset(LmTraceFilter *self)
{
    if (!self->everything)
        return;
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->kinds[i]), FALSE);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->event), LM_EVENT_NONE);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->only_selected), FALSE);
}

static void emit_changed(LmTraceFilter *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static GtkWidget *add_check(LmTraceFilter *self, GtkGrid *grid, const char *label, int column, int row,
                            int width)
{
    GtkWidget *check = gtk_check_button_new_with_label(label);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(emit_changed), self);
    gtk_grid_attach(grid, check, column, row, width, 1);
    return check;
}

static GtkWidget *new_event_chooser(LmTraceFilter *self)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    gtk_string_list_append(names, _("Any event"));
    for (LmEventType type = LM_EVENT_NONE + 1; type < LM_N_EVENT_TYPES; type++)
        gtk_string_list_append(names, lm_event_table[type].name);
    GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    lm_set_accessible_name(chooser, _("Event type"));
    g_signal_connect_swapped(chooser, "notify::selected", G_CALLBACK(emit_changed), self);
    return chooser;
}

static void create_popover(GtkMenuButton *button, gpointer data)
{
    LmTraceFilter *self = data;
    if (self->everything)
        return;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, NULL);
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _("Show Only"), "xalign", 0.0, NULL);
    gtk_widget_add_css_class(heading, "heading");
    gtk_grid_attach(grid, heading, 0, 0, 2, 1);
    int row = 1;
    for (int i = 0; i < (int)G_N_ELEMENTS(kinds); row += i++ % 2)
        self->kinds[i] = add_check(self, grid, _(kinds[i].label), i % 2, row, 1);
    self->event = new_event_chooser(self);
    gtk_grid_attach(grid, self->event, 0, row++, 2, 1);
    self->only_selected = add_check(self, grid, _("Steps about the selected element"), 0, row++, 2);
    gtk_grid_attach(grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, row++, 2, 1);
    self->everything =
        add_check(self, grid, _("Include internal steps and unhandled hover events"), 0, row, 2);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL));
}

static void lm_trace_filter_class_init(LmTraceFilterClass *klass)
{
    changed_signal =
        g_signal_new("changed", LM_TYPE_TRACE_FILTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_trace_filter_init(LmTraceFilter *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Filter"), "has-frame", FALSE,
                                     "tooltip-text", _("Show only some kinds of step"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_popover, self, NULL);
    adw_bin_set_child(ADW_BIN(self), button);
}

LmTraceFilter *lm_trace_filter_new(void)
{
    return g_object_new(LM_TYPE_TRACE_FILTER, NULL);
}
