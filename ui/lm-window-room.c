/* Fits the panes beside the lesson panel and to the presentation mode's type, favouring the one to look at.
 */
#include "ui/lm-widgets.h"
#include "ui/lm-window-private.h"

/* In pixels, at the usual size of type. */
enum {
    LEFT_WIDTH = 310,
    RIGHT_WIDTH = 340,
    QUEUE_WIDTH = 270,
    WATCHED_QUEUE_WIDTH = 340,
    TRACE_WIDTH = 380,
    ROOMY_WIDTH = 1500, /* from here on, every pane fits beside the panel */
    WIDE_SCREEN = 1800, /* from here on, a presentation has the largest type */
};

typedef struct {
    int width, height;
    int percent; /* of the usual size of type, as in lessons.css */
} Room;

bool lm_window_is_on(LmWindow *self, const char *action)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), action);

    return g_variant_get_boolean(state);
}

static GtkWidget *pane_widget(LmWindow *self, LmPane pane)
{
    switch (pane) {
    case LM_PANE_TREE:
    case LM_PANE_ELEMENTS:
        return GTK_WIDGET(self->left_tabs);
    case LM_PANE_CONFIG:
        return gtk_paned_get_start_child(self->config_split);
    case LM_PANE_BINDINGS:
        return gtk_paned_get_end_child(self->config_split);
    case LM_PANE_QUEUE:
        return gtk_paned_get_start_child(self->queue_split);
    case LM_PANE_PATH:
        return gtk_paned_get_start_child(self->path_split);
    case LM_PANE_TRACE:
        return GTK_WIDGET(self->bottom_tabs);
    default:
        return GTK_WIDGET(self->centre_tabs);
    }
}

void lm_window_mark_panes(LmWindow *self, const char *css_class, guint panes)
{
    for (LmPane pane = 0; pane < LM_N_PANES; pane++)
        lm_set_css_class(pane_widget(self, pane), css_class, false);
    for (LmPane pane = 0; pane < LM_N_PANES; pane++)
        if (panes & 1U << pane)
            lm_set_css_class(pane_widget(self, pane), css_class, true);
}

static Room measure_room(LmWindow *self)
{
    Room room = {gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)), 100};
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface) : NULL;
    GdkRectangle screen = {0};

    if (room.width == 0)
        gtk_window_get_default_size(GTK_WINDOW(self), &room.width, &room.height);
    if (!monitor || !lm_window_is_on(self, "present"))
        return room;
    gdk_monitor_get_geometry(monitor, &screen);
    return (Room){screen.width, screen.height, screen.width >= WIDE_SCREEN ? 155 : 128};
}

/* Where room is short, a page keeps one side column, and either the queue or the path. */
static void choose_panes(LmWindow *self, const LmLessonPage *page, Room room)
{
    bool is_cramped = lm_window_is_on(self, "lessons") && room.width * 100 / room.percent < ROOMY_WIDTH;
    LmIndex look = page ? page->look : LM_NONE;
    bool wants_queue = look == LM_PANE_QUEUE || look == LM_PANE_TRACE;
    bool has_router = !page || page->layout->document->routed;
    bool wants_right =
        look == LM_PANE_CONFIG || look == LM_PANE_BINDINGS || (look == LM_PANE_SOURCE && has_router);

    gtk_widget_set_visible(GTK_WIDGET(self->left_tabs),
                           look != LM_PANE_SOURCE && !(is_cramped && wants_right));
    gtk_widget_set_visible(GTK_WIDGET(self->config_split),
                           wants_right || (has_router && (!is_cramped || (!page && room.percent == 100))));
    gtk_widget_set_visible(pane_widget(self, LM_PANE_QUEUE), !is_cramped || wants_queue);
    gtk_widget_set_visible(pane_widget(self, LM_PANE_PATH), !is_cramped || !wants_queue);
}

static int scale(Room room, int width, int most_percent)
{
    return MIN(width * room.percent / 100, room.width * most_percent / 100);
}

/* A divider's position counts from a width that is about to change, so the end pane asks for its own. */
static void size_end_pane(GtkPaned *split, int width)
{
    gtk_widget_set_size_request(gtk_paned_get_end_child(split), width, -1);
    if (width > 0)
        gtk_paned_set_position(split, G_MAXSHORT);
}

static void place_dividers(LmWindow *self, LmIndex look, Room room)
{
    bool looks_below = look == LM_PANE_QUEUE || look == LM_PANE_PATH || look == LM_PANE_TRACE;
    int top = room.height * (looks_below ? 53 : 61) / 100;

    gtk_paned_set_position(self->rows_split, top);
    gtk_paned_set_position(self->config_split, top *
                                                   (look == LM_PANE_BINDINGS ? 40
                                                    : look == LM_PANE_CONFIG ? 76
                                                                             : 57) /
                                                   100);
    gtk_paned_set_position(self->left_split, scale(room, LEFT_WIDTH, look == LM_NONE ? 22 : 28));
    gtk_paned_set_position(self->queue_split, look == LM_PANE_QUEUE || look == LM_PANE_TRACE
                                                  ? scale(room, WATCHED_QUEUE_WIDTH, 32)
                                                  : scale(room, QUEUE_WIDTH, 22));
    size_end_pane(self->right_split, scale(room, RIGHT_WIDTH, look == LM_NONE ? 23 : 30));
    size_end_pane(self->path_split, scale(room, TRACE_WIDTH, 28));
}

void lm_window_make_room(LmWindow *self, const LmLessonPage *page)
{
    Room room = measure_room(self);

    lm_set_css_class(GTK_WIDGET(self->side_split), "large-type",
                     room.percent > 100 && room.width < WIDE_SCREEN);
    lm_set_css_class(GTK_WIDGET(self->side_split), "largest-type",
                     room.percent > 100 && room.width >= WIDE_SCREEN);
    choose_panes(self, page, room);
    if (lm_window_is_on(self, "lessons") || room.percent > 100) {
        place_dividers(self, page ? page->look : LM_NONE, room);
    } else {
        size_end_pane(self->right_split, -1);
        size_end_pane(self->path_split, -1);
    }
}
