#include "ui/panes/lm-queue-pane.h"

#include "state/lm-element-names.h"
#include "trace/lm-queue-rows.h"
#include "ui/session/lm-shown-path.h"
#include "ui/widgets/lm-row-list.h"
#include "ui/widgets/lm-rows.h"

#include <glib/gi18n-lib.h>

struct _LmQueuePane {
    LmSessionPane parent_instance;
    GtkLabel *status;
    LmRowList *list;
    GArray *queue_rows; /* LmQueueRow */
    LmIndex route;
    LmIndex noted_heading; /* the row that has `note` for its detail, or LM_NONE */
    char *note;
};

G_DEFINE_FINAL_TYPE(LmQueuePane, lm_queue_pane, LM_TYPE_SESSION_PANE)

static char *name_event(const LmWorld *world, LmIndex index, bool strong)
{
    const LmEvent *event = lm_event(world, index);
    const char *name = lm_event_table[event->type].name;

    if (event->target == LM_NONE)
        return g_markup_printf_escaped(_("%s, with no target yet"), name);
    /* Translators: an event, then the element that it is sent to. */
    return g_markup_printf_escaped(strong ? _("<b>%s</b> to %s") : _("%s to %s"), name,
                                   lm_element_brief_name(world, event->target));
}

static void fill_row(gpointer pane, guint position, LmRowData *data)
{
    LmQueuePane *self = pane;
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    const LmQueueRow *line = &g_array_index(self->queue_rows, LmQueueRow, position);
    char *text = line->text ? g_markup_escape_text(line->text, -1) : NULL;
    if (line->kind == LM_QUEUE_ROW_HEADING || line->kind == LM_QUEUE_ROW_NOTE) {
        data->title = text;
        data->detail = (LmIndex)position == self->noted_heading ? g_strdup(self->note) : NULL;
        data->is_heading = line->kind == LM_QUEUE_ROW_HEADING;
        data->is_dim = true;
        return;
    }
    data->title = line->event == LM_NONE ? lm_step_label(world, line->step, LM_MARKUP)
                                         : name_event(world, line->event, line->step == self->route);
    data->detail = text;
    data->depth = line->depth;
    data->is_current = line->step == self->route;
    data->is_dim = line->step > lm_session_get_cursor(lm_pane_session(self));
    if (lm_history_has(world, line->step))
        data->tooltip = lm_step_sentence(world, line->step, LM_PLAIN);
    if (line->kind != LM_QUEUE_ROW_WAITING)
        return;
    data->element = lm_event(world, line->event)->target;
    data->is_changed = line->step > lm_session_get_baseline(lm_pane_session(self));
}

static void on_activated(LmQueuePane *self, guint position)
{
    const LmQueueRow *line = &g_array_index(self->queue_rows, LmQueueRow, position);
    if (line->kind == LM_QUEUE_ROW_ROUTE || line->kind == LM_QUEUE_ROW_CURRENT)
        lm_session_set_shown_route(lm_pane_session(self), line->step);
}

/* The gate is worth a line only while it is closed. */
static void show_status(LmQueuePane *self, const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    g_autofree char *status = NULL;

    if (global->disposed)
        status = g_strdup(_("The panel is disposed, so events are dropped"));
    else if (global->gate > 1)
        status = g_strdup_printf(_("New events must wait. The gate count is %d"), global->gate);
    else if (global->gate == 1)
        status = g_strdup(_("New events must wait"));
    lm_label_update(self->status, status);
}

/* The row of the shown route. For one near the top it is 0, so that its heading stays in view. */
static guint find_shown_line(LmQueuePane *self)
{
    for (guint i = 2; i < self->queue_rows->len; i++)
        if (self->route != LM_NONE && g_array_index(self->queue_rows, LmQueueRow, i).step == self->route)
            return i;
    return 0;
}

/* A heading with only a note under it, as in "Waiting: No events", takes one row. */
static bool is_lone_note(const GArray *rows, guint index)
{
    return g_array_index(rows, LmQueueRow, index).kind == LM_QUEUE_ROW_NOTE &&
           g_array_index(rows, LmQueueRow, index - 1).kind == LM_QUEUE_ROW_HEADING;
}

static void take_lone_note(LmQueuePane *self)
{
    self->noted_heading = LM_NONE;
    for (guint i = 1; i < self->queue_rows->len && self->noted_heading == LM_NONE; i++) {
        if (!is_lone_note(self->queue_rows, i))
            continue;
        g_free(self->note);
        self->note = lm_escape(g_array_index(self->queue_rows, LmQueueRow, i).text);
        self->noted_heading = (LmIndex)i - 1;
        g_array_remove_index(self->queue_rows, i);
    }
}

static void lm_queue_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmQueuePane *self = LM_QUEUE_PANE(pane);

    if (!(changes & (LM_CHANGED_CURSOR | LM_CHANGED_TRACE | LM_CHANGED_PACE)))
        return;
    g_clear_pointer(&self->queue_rows, g_array_unref);
    self->queue_rows = lm_queue_rows_new(lm_session_get_sim(lm_pane_session(self)));
    take_lone_note(self);
    self->route = lm_shown_route(lm_pane_session(self));
    show_status(self, lm_session_get_world(lm_pane_session(self)));
    lm_row_list_update(self->list, self->queue_rows->len);
    lm_row_list_scroll_to(self->list, find_shown_line(self));
}

static void lm_queue_pane_finalize(GObject *object)
{
    LmQueuePane *self = LM_QUEUE_PANE(object);
    g_clear_pointer(&self->queue_rows, g_array_unref);
    g_free(self->note);
    G_OBJECT_CLASS(lm_queue_pane_parent_class)->finalize(object);
}

static void lm_queue_pane_constructed(GObject *object)
{
    LmQueuePane *self = LM_QUEUE_PANE(object);
    LmSession *session = lm_pane_session(self);

    G_OBJECT_CLASS(lm_queue_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(session, _("Event Queue"), fill_row, self);
    GtkBox *box = GTK_BOX(self);
    self->status = GTK_LABEL(lm_wrapping_label_new("", "gate"));
    lm_row_list_fit_rows(self->list);
    gtk_box_append(box, GTK_WIDGET(self->list));
    gtk_box_append(box, GTK_WIDGET(self->status));
    g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_activated), self);
}

static void lm_queue_pane_class_init(LmQueuePaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_queue_pane_update;
    G_OBJECT_CLASS(klass)->constructed = lm_queue_pane_constructed;
    G_OBJECT_CLASS(klass)->finalize = lm_queue_pane_finalize;
}

static void lm_queue_pane_init(LmQueuePane *self)
{
    GtkBox *tools = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkLabel *label = lm_status_label_new();
    GtkWidget *hold = g_object_new(
        GTK_TYPE_SWITCH, "action-name", "win.hold-gate", "valign", GTK_ALIGN_CENTER, "tooltip-text",
        _("Keep the gate closed, so that new events wait in the queue (Ctrl+G)"), NULL);

    gtk_label_set_text(label, _("Hold events"));
    lm_set_accessible_name(hold, _("Hold events"));
    gtk_box_append(tools, GTK_WIDGET(label));
    gtk_box_append(tools, hold);
    lm_session_pane_set_tools(LM_SESSION_PANE(self), GTK_WIDGET(tools));
}
