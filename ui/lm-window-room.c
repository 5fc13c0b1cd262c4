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
    TIGHT_WIDTH = 1150, /* below this, the path needs the room of the trace's tools too */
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

/* The size that the window is about to have, which its allocation does not tell yet. */
static Room measure_room(LmWindow *self)
{
    Room room = {.percent = 100};
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface) : NULL;
    GdkRectangle screen = {0};
    bool presents = lm_window_is_on(self, "present");

    gtk_window_get_default_size(GTK_WINDOW(self), &room.width, &room.height);
    if (!monitor || !(presents || gtk_window_is_maximized(GTK_WINDOW(self))))
        return room;
    gdk_monitor_get_geometry(monitor, &screen);
    return (Room){screen.width, screen.height, !presents ? 100 : screen.width >= WIDE_SCREEN ? 155 : 128};
}

static bool wants_queue(LmIndex look)
{
    return look == LM_PANE_QUEUE || look == LM_PANE_TRACE;
}

/* Where room is short, a page keeps one side column, and either the queue or the path. */
static void choose_panes(LmWindow *self, const LmLessonPage *page, Room room)
{
    int width = lm_window_is_on(self, "lessons") ? room.width * 100 / room.percent : G_MAXINT;
    bool is_cramped = width < ROOMY_WIDTH, is_tight = width < TIGHT_WIDTH;
    LmIndex look = page ? page->look : LM_NONE;
    bool has_router = !page || page->layout->document->routed;
    bool wants_right =
        look == LM_PANE_CONFIG || look == LM_PANE_BINDINGS || (look == LM_PANE_SOURCE && has_router);
    bool fits_both_sides = page ? !is_cramped : !is_tight;

    gtk_widget_set_visible(GTK_WIDGET(self->left_tabs),
                           look != LM_PANE_SOURCE && (fits_both_sides || !wants_right));
    gtk_widget_set_visible(GTK_WIDGET(self->config_split), wants_right || (fits_both_sides && has_router));
    gtk_widget_set_visible(pane_widget(self, LM_PANE_QUEUE), !is_cramped || wants_queue(look));
    gtk_widget_set_visible(pane_widget(self, LM_PANE_PATH), !is_cramped || !wants_queue(look));
    lm_tabs_set_tools_shown(self->bottom_tabs, !is_tight || look != LM_PANE_PATH);
}

static int scale(Room room, int width, int most_percent)
{
    return MIN(width * room.percent / 100, room.width * most_percent / 100);
}

/* Once the divider has come to rest against it, the user may move it either way. */
static gboolean free_end_pane(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GtkPaned *split = GTK_PANED(widget);

    if (gtk_paned_get_position(split) == G_MAXSHORT &&
        gtk_widget_get_visible(gtk_paned_get_start_child(split)) &&
        gtk_widget_get_visible(gtk_paned_get_end_child(split)))
        return G_SOURCE_CONTINUE;
    gtk_widget_set_size_request(gtk_paned_get_end_child(split), -1, -1);
    return G_SOURCE_REMOVE;
}

/* A divider's position counts from a width that is about to change, so the end pane asks for its own. */
static void size_end_pane(GtkPaned *split, int width)
{
    gtk_widget_set_size_request(gtk_paned_get_end_child(split), width, -1);
    gtk_paned_set_position(split, G_MAXSHORT);
    gtk_widget_add_tick_callback(GTK_WIDGET(split), free_end_pane, NULL, NULL);
}

static void place_dividers(LmWindow *self, LmIndex look, Room room)
{
    bool looks_below = wants_queue(look) || look == LM_PANE_PATH;
    bool favours_canvas = look == LM_NONE && room.percent == 100;
    int top = room.height * (looks_below ? 50 : 61) / 100;
    int config_percent = look == LM_PANE_BINDINGS ? 40
                         : look == LM_PANE_CONFIG ? 80
                         : room.percent > 100     ? 64
                                                  : 57;

    gtk_paned_set_position(self->rows_split, top);
    gtk_paned_set_position(self->config_split, top * config_percent / 100);
    gtk_paned_set_position(self->left_split, scale(room, LEFT_WIDTH, favours_canvas ? 22 : 28));
    gtk_paned_set_position(self->queue_split, wants_queue(look) ? scale(room, WATCHED_QUEUE_WIDTH, 32)
                                                                : scale(room, QUEUE_WIDTH, 22));
    size_end_pane(self->right_split, scale(room, RIGHT_WIDTH, favours_canvas ? 23 : 30));
    size_end_pane(self->path_split, scale(room, TRACE_WIDTH, 25));
}

void lm_window_make_room(LmWindow *self, const LmLessonPage *page)
{
    Room room = measure_room(self);

    lm_set_css_class(GTK_WIDGET(self->side_split), "large-type",
                     room.percent > 100 && room.width < WIDE_SCREEN);
    lm_set_css_class(GTK_WIDGET(self->side_split), "largest-type",
                     room.percent > 100 && room.width >= WIDE_SCREEN);
    choose_panes(self, page, room);
    place_dividers(self, page ? page->look : LM_NONE, room);
}
