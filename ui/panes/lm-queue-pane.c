#include "ui/panes/lm-queue-pane.h"

#include "dispatch/lm-queue.h"
#include "trace/lm-queue-rows.h"
#include "ui/session/lm-shown-path.h"
#include "ui/widgets/lm-row-list.h"

#include <glib/gi18n-lib.h>

struct _LmQueuePane {
    LmSessionPane parent_instance;
    GtkLabel *status;
    LmRowList *list;
    GArray *queue_rows; /* LmAgendaLine */
    LmIndex route;
};

G_DEFINE_FINAL_TYPE(LmQueuePane, lm_queue_pane, LM_TYPE_SESSION_PANE)

static char *name_event(const LmWorld *world, LmIndex index, bool strong)
{
    const LmEvent *event = lm_event(world, index);
    const char *name = lm_event_table[event->type].name;
    const char *target =
        event->target == LM_NONE ? _("aimed when it runs") : lm_element_id(world, event->target);
    return g_markup_printf_escaped("<span weight='%s'>%s</span> → %s", strong ? "bold" : "normal", name,
                                   target);
}

static void fill_row(gpointer pane, guint position, LmRowData *data)
{
    LmQueuePane *self = pane;
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    const LmQueueRow *line = &g_array_index(self->queue_rows, LmQueueRow, position);
    char *text = line->text ? g_markup_escape_text(line->text, -1) : NULL;
    if (line->kind == LM_QUEUE_ROW_HEADING || line->kind == LM_QUEUE_ROW_NOTE) {
        data->title = text;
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
    if (data->is_changed && !data->detail)
        data->detail = g_markup_escape_text(_("new"), -1);
}

static void on_activated(LmQueuePane *self, guint position)
{
    const LmQueueRow *line = &g_array_index(self->queue_rows, LmQueueRow, position);
    if (line->kind == LM_QUEUE_ROW_ROUTE || line->kind == LM_QUEUE_ROW_CURRENT)
        lm_session_set_shown_route(lm_pane_session(self), line->step);
}

static void show_status(LmQueuePane *self, const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    int context = lm_queue_count_contexts(world);
    g_autofree char *status = NULL;
    if (global->disposed)
        status = g_strdup(_("panel disposed"));
    else if (global->gate > 0)
        status = g_strdup_printf(_("<b>gate closed ×%d</b> · context %d"), global->gate, context);
    else
        status = g_strdup_printf(_("gate open · context %d"), context);
    lm_label_update(self->status, status);
    int references = global->event_references;
    g_autofree char *tooltip =
        g_strdup_printf(ngettext("The queue holds %d reference to an event",
                                 "The queue holds %d references to events", references),
                        references);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), tooltip);
}

/* That of the route on show; near the top, the top itself, so that its heading shows. */
static guint find_shown_line(LmQueuePane *self)
{
    for (guint i = 2; i < self->queue_rows->len; i++)
        if (self->route != LM_NONE && g_array_index(self->queue_rows, LmQueueRow, i).step == self->route)
            return i;
    return 0;
}

static void lm_queue_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmQueuePane *self = LM_QUEUE_PANE(pane);

    if (!(changes & (LM_CHANGED_CURSOR | LM_CHANGED_TRACE | LM_CHANGED_PACE)))
        return;
    g_clear_pointer(&self->queue_rows, g_array_unref);
    self->queue_rows = lm_queue_rows_new(lm_session_get_sim(lm_pane_session(self)));
    self->route = lm_shown_route(lm_pane_session(self));
    show_status(self, lm_session_get_world(lm_pane_session(self)));
    lm_row_list_update(self->list, self->queue_rows->len);
    lm_row_list_scroll_to(self->list, find_shown_line(self));
}

static void lm_queue_pane_finalize(GObject *object)
{
    LmQueuePane *self = LM_QUEUE_PANE(object);
    g_array_unref(self->queue_rows);
    G_OBJECT_CLASS(lm_queue_pane_parent_class)->finalize(object);
}

static void lm_queue_pane_constructed(GObject *object)
{
    LmQueuePane *self = LM_QUEUE_PANE(object);
    LmSession *session = lm_pane_session(self);

    G_OBJECT_CLASS(lm_queue_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(session, _("Event Queue"), fill_row, self);
    GtkBox *box = GTK_BOX(self);
    gtk_box_append(box, lm_pane_header_new(_("Event Queue"), &self->status));
    gtk_box_append(box, GTK_WIDGET(self->list));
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
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane");
}
