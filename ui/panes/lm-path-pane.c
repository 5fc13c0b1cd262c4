#include "ui/panes/lm-path-pane.h"

#include "ui/panes/lm-path-diagram.h"
#include "ui/session/lm-shown-path.h"
#include "ui/widgets/lm-scroller.h"
#include "ui/widgets/lm-widgets.h"

#include <glib/gi18n-lib.h>

enum {
    LEAST_HEIGHT = 150,
    MOST_HEIGHT = 700,
};

struct _LmPathPane {
    LmSessionPane parent_instance;
    GtkWidget *chooser;
    GtkLabel *chosen;
    LmScroller *scroller;
    LmPathDiagram *diagram;
    LmPath *path; /* or NULL */
    guint follow_tick;
};

G_DEFINE_FINAL_TYPE(LmPathPane, lm_path_pane, LM_TYPE_SESSION_PANE)

static gboolean follow(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LmPathPane *self = LM_PATH_PANE(widget);
    GtkWidget *latest = lm_path_diagram_get_latest(self->diagram);
    graphene_rect_t bounds;

    /* New lines have no size until they have been through a frame. */
    if (latest && gtk_widget_get_mapped(latest) && gtk_widget_get_height(latest) == 0)
        return G_SOURCE_CONTINUE;
    if (latest && gtk_widget_compute_bounds(latest, GTK_WIDGET(self->diagram), &bounds))
        gtk_adjustment_clamp_page(lm_scroller_get_adjustment(self->scroller), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height + 12);
    self->follow_tick = 0;
    return G_SOURCE_REMOVE;
}

static void show_heading(LmPathPane *self)
{
    const LmPath *path = self->path;
    gtk_widget_set_visible(self->chooser, path != NULL);
    if (!path)
        return;

    g_autofree char *text =
        path->type == LM_EVENT_NONE
            ? lm_step_label(lm_session_get_world(lm_pane_session(self)), path->route, LM_MARKUP)
            : NULL;
    lm_label_update(self->chosen, text ? text : lm_event_table[path->type].name);
}

static void lm_path_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmPathPane *self = LM_PATH_PANE(pane);

    if (changes & (LM_CHANGED_CURSOR | LM_CHANGED_TRACE)) {
        g_autoptr(LmPath) former = self->path;
        self->path = lm_shown_path_new(lm_pane_session(self));
        if (!former || !self->path || changes & LM_CHANGED_SIM || !lm_path_same_route(former, self->path))
            lm_path_diagram_build(self->diagram, lm_pane_session(self), self->path);
        show_heading(self);
        if (!self->follow_tick)
            self->follow_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), follow, NULL, NULL);
    }
    if (self->path)
        lm_path_diagram_update(self->diagram, self->path, lm_session_get_selected(lm_pane_session(self)));
}

static void fill_chooser(GtkMenuButton *button, gpointer data)
{
    LmPathPane *self = data;
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    LmInputGroup group = lm_input_group_at(lm_session_get_sim(lm_pane_session(self)),
                                           lm_session_get_cursor(lm_pane_session(self)));
    g_autoptr(GArray) routes = lm_input_group_routes(world, group);
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < routes->len; i++) {
        LmIndex route = g_array_index(routes, LmIndex, i);
        g_autofree char *label = lm_step_label(world, route, LM_PLAIN);
        g_autoptr(GString) literal = g_string_new(label);
        g_string_replace(literal, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(literal->str, NULL);
        g_menu_item_set_action_and_target(item, "path.show", "i", route);
        g_menu_append_item(menu, item);
    }
    if (routes->len == 0)
        g_menu_append(menu, _("This input made no other event"), "path.none");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_route(GSimpleAction *action, GVariant *step, gpointer pane)
{
    LmSession *session = lm_pane_session(pane);
    const LmWorld *world = lm_session_get_world(session);
    /* Input may have come while the menu was open. */
    if (lm_history_has(world, g_variant_get_int32(step)))
        lm_session_set_shown_route(session, g_variant_get_int32(step));
}

static void lm_path_pane_finalize(GObject *object)
{
    LmPathPane *self = LM_PATH_PANE(object);
    g_clear_pointer(&self->path, lm_path_free);
    G_OBJECT_CLASS(lm_path_pane_parent_class)->finalize(object);
}

static void lm_path_pane_class_init(LmPathPaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_path_pane_update;
    G_OBJECT_CLASS(klass)->finalize = lm_path_pane_finalize;
}

static void lm_path_pane_init(LmPathPane *self)
{
    static const GActionEntry entries[] = {{"show", show_route, "i"}};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    self->chosen = lm_status_label_new();
    self->chooser =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->chosen, "has-frame", FALSE, "always-show-arrow",
                     TRUE, "tooltip-text", _("Choose another event of this input"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->chooser), fill_chooser, self, NULL);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(self->chooser, "path", G_ACTION_GROUP(actions));
    lm_session_pane_set_tools(LM_SESSION_PANE(self), self->chooser);

    self->diagram = g_object_new(LM_TYPE_PATH_DIAGRAM, NULL);
    self->scroller = lm_scroller_new(GTK_WIDGET(self->diagram), LEAST_HEIGHT, MOST_HEIGHT);
    gtk_widget_set_vexpand(GTK_WIDGET(self->scroller), TRUE);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->scroller));
}
