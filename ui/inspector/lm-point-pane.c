#include "ui/inspector/lm-point-pane.h"

#include <glib/gi18n-lib.h>

#include "inspect/lm-element-title.h"
#include "inspect/lm-point-stack.h"
#include "ui/inspector/lm-inspector-parts.h"
#include "ui/widgets/lm-row-list.h"

struct _LmPointPane {
    LmSessionPane parent_instance;
    LmRowList *list;
    GtkWidget *empty;
    GArray *rows; /* LmPointRow; NULL while there is no point */
};

G_DEFINE_FINAL_TYPE(LmPointPane, lm_point_pane, LM_TYPE_SESSION_PANE)

static void fill_row(gpointer pane, guint position, LmRowData *data)
{
    LmSession *session = lm_pane_session(pane);
    const LmWorld *world = lm_session_get_world(session);
    const LmPointRow *row = &g_array_index(LM_POINT_PANE(pane)->rows, LmPointRow, position);
    g_autofree char *title = lm_element_title(world, row->element);

    data->element = row->element;
    data->place = lm_element(world, row->element)->decl->place;
    data->is_current = row->element == lm_session_get_selected(session);
    data->is_dim = row->is_passed_over;
    data->title = g_markup_printf_escaped(row->gets_click ? "<b>%s</b>" : "%s", title);
    /* A capture sends the click elsewhere, as the Answer says. */
    if (row->gets_click && (lm_global(world)->viewport_capture || lm_global(world)->captor != LM_NONE))
        data->badges[1] = (LmBadge){_("under the pointer"), LM_COLOUR_LEAFMOST, true};
    else if (row->gets_click)
        data->badges[1] = (LmBadge){_("gets the click"), LM_COLOUR_LEAFMOST};
    else
        data->detail = g_markup_escape_text(row->note, -1);
    lm_row_data_ask(data, LM_ABOUT_ELEMENT, row->element, LM_NONE);
}

static void lm_point_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmPointPane *self = LM_POINT_PANE(pane);
    LmSession *session = lm_pane_session(self);
    LmPoint point;

    if (!(changes & (LM_CHANGED_SELECTION | LM_CHANGED_STRUCTURE | LM_CHANGED_WORKSPACE)))
        return;
    g_clear_pointer(&self->rows, g_array_unref);
    if (lm_session_get_point(session, &point))
        self->rows =
            lm_point_stack(lm_session_get_sim(session), point.x, point.y, lm_session_shows_parts(session));

    guint count = self->rows ? self->rows->len : 0;
    lm_row_list_update(self->list, count);
    gtk_widget_set_visible(GTK_WIDGET(self->list), count > 0);
    gtk_widget_set_visible(self->empty, count == 0);
    for (guint i = 0; i < count; i++) {
        if (g_array_index(self->rows, LmPointRow, i).element == lm_session_get_selected(session))
            lm_row_list_scroll_to(self->list, i);
    }
}

static void on_motion(LmPointPane *self, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GtkWidget *row = picked ? gtk_widget_get_ancestor(picked, LM_TYPE_ROW) : NULL;
    LmSession *session = lm_pane_session(self);

    lm_session_hover(session,
                     row && !lm_session_is_stale(session) ? lm_row_get(LM_ROW(row))->element : LM_NONE);
}

static void on_leave(LmPointPane *self)
{
    lm_session_hover(lm_pane_session(self), LM_NONE);
}

static void lm_point_pane_constructed(GObject *object)
{
    LmPointPane *self = LM_POINT_PANE(object);

    G_OBJECT_CLASS(lm_point_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(lm_pane_session(self), _("At This Point"), fill_row, self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

static void lm_point_pane_finalize(GObject *object)
{
    g_clear_pointer(&LM_POINT_PANE(object)->rows, g_array_unref);
    G_OBJECT_CLASS(lm_point_pane_parent_class)->finalize(object);
}

static void lm_point_pane_class_init(LmPointPaneClass *klass)
{
    G_OBJECT_CLASS(klass)->constructed = lm_point_pane_constructed;
    G_OBJECT_CLASS(klass)->finalize = lm_point_pane_finalize;
    LM_SESSION_PANE_CLASS(klass)->update = lm_point_pane_update;
}

static void lm_point_pane_init(LmPointPane *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkWidget *order = gtk_label_new(_("front first"));

    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_css_class(order, "detail");
    lm_session_pane_set_tools(LM_SESSION_PANE(self), order);
    self->empty = lm_wrapping_label_new(_("Click the canvas to list every element at that point."), "detail");
    gtk_widget_add_css_class(self->empty, "inspector-note");
    gtk_box_append(GTK_BOX(self), self->empty);
    gtk_widget_add_css_class(GTK_WIDGET(self), "point-pane");
}
