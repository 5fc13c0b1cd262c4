#include "ui/check/lm-states-pane.h"

#include <glib/gi18n-lib.h>

#include "ui/check/lm-check-status.h"
#include "ui/check/lm-map-view.h"

struct _LmStatesPane {
    GtkBox parent_instance;
    LmChecker *checker;
    bool is_drawn; /* the view has the current map, which it is given only while visible */
    LmMapView *view;
    GtkLabel *note;
    GtkWidget *tools;
};

G_DEFINE_FINAL_TYPE(LmStatesPane, lm_states_pane, GTK_TYPE_BOX)

static void draw_map(LmStatesPane *self, const LmMap *map)
{
    guint n_drawn = lm_map_view_set_map(self->view, map);
    g_autofree char *note = g_strdup_printf(_("The nearest %u of %u are drawn. The export has them all."),
                                            n_drawn, map->boxes->len);

    gtk_label_set_text(self->note, note);
    gtk_widget_set_visible(GTK_WIDGET(self->note), n_drawn < map->boxes->len);
    self->is_drawn = true;
}

/* Halfway through an input the state may match no box. Then use the box at which the input started. */
static LmIndex find_current(const LmMap *map, LmSession *session)
{
    LmWorld *world = lm_session_get_world(session);
    LmIndex box = lm_map_find(map, world);
    LmIndex cursor = lm_session_get_cursor(session);
    const LmSim *sim = lm_session_get_sim(session);
    const LmInput *input = lm_sim_input(sim, lm_sim_input_at(sim, cursor));

    if (box != LM_NONE || cursor == input->end_step - 1)
        return box;
    lm_history_seek(world, input->first_step);
    box = lm_map_find(map, world);
    lm_history_seek(world, cursor);
    return box;
}

static void update(LmStatesPane *self)
{
    const LmCheck *check = lm_checker_get_check(self->checker);

    if (!check || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (!self->is_drawn)
        draw_map(self, check->map);
    lm_map_view_set_current(self->view, find_current(check->map, lm_checker_get_session(self->checker)));
}

static void on_checked(LmStatesPane *self)
{
    lm_map_view_set_map(self->view, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->note), FALSE);
    self->is_drawn = false;
    update(self);
}

static void on_changed(LmStatesPane *self, LmSessionChanges changes)
{
    if (changes & LM_CHANGED_CURSOR)
        update(self);
}

static void on_chosen(LmStatesPane *self, gint box)
{
    lm_checker_go_to_box(self->checker, box);
}

static void lm_states_pane_dispose(GObject *object)
{
    g_clear_object(&LM_STATES_PANE(object)->checker);
    G_OBJECT_CLASS(lm_states_pane_parent_class)->dispose(object);
}

static void lm_states_pane_class_init(LmStatesPaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_states_pane_dispose;
    g_type_ensure(LM_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/check/lm-states-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, LmStatesPane, view);
    gtk_widget_class_bind_template_child(widget_class, LmStatesPane, note);
    gtk_widget_class_bind_template_child(widget_class, LmStatesPane, tools);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
}

static void lm_states_pane_init(LmStatesPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lm_states_pane_new(LmChecker *checker)
{
    LmStatesPane *self = g_object_new(LM_TYPE_STATES_PANE, NULL);

    self->checker = g_object_ref(checker);
    gtk_box_append(GTK_BOX(self), lm_check_status_new(checker));
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(lm_checker_get_session(checker), "changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

GtkWidget *lm_states_pane_get_tools(LmStatesPane *self)
{
    return self->tools;
}
