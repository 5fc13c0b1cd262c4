/* Sizes the panes: at the start, beside the lesson panel, and for a presentation's type. */
#include <math.h>

#include "ui/widgets/lm-widgets.h"
#include "ui/window/lm-window-private.h"

/* In pixels, at the usual size of type. */
enum {
    HEADER_HEIGHT = 47,
    CONFIG_HEIGHT = 296, /* its values and a chain of four */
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

static LmPaneSizes default_sizes(int width, int height)
{
    return (LmPaneSizes){
        .top = 0.65,
        .config = MIN((height - HEADER_HEIGHT) * 40 / 100, CONFIG_HEIGHT),
        .left = width * 22 / 100,
        .right = width * 24 / 100,
        .queue = width * 22 / 100,
        .trace = width * 48 / 100,
    };
}

/* The window starts no larger than the screen, and its panes in proportion. */
bool lm_window_divide_space(LmWindow *self)
{
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
    GdkRectangle screen = {0, 0, G_MAXINT, G_MAXINT};
    int width, height;

    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);

    bool fits = width <= screen.width && height <= screen.height;
    width = MIN(width, screen.width);
    height = MIN(height, screen.height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);

    LmPaneSizes sizes = default_sizes(width, height);
    gtk_paned_set_position(self->rows_split, (int)(sizes.top * (height - HEADER_HEIGHT)));
    gtk_paned_set_position(self->left_split, sizes.left);
    gtk_paned_set_position(self->right_split, width - sizes.left - sizes.right);
    gtk_paned_set_position(self->config_split, sizes.config);
    gtk_paned_set_position(self->queue_split, sizes.queue);
    gtk_paned_set_position(self->path_split, width - sizes.queue - sizes.trace);
    return fits;
}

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
    bool fits_all = page ? !is_cramped : !is_tight;

    gtk_widget_set_visible(GTK_WIDGET(self->left_tabs), look != LM_PANE_SOURCE && (fits_all || !wants_right));
    gtk_widget_set_visible(GTK_WIDGET(self->config_split), wants_right || (fits_all && has_router));
    gtk_widget_set_visible(pane_widget(self, LM_PANE_QUEUE), fits_all || wants_queue(look));
    gtk_widget_set_visible(pane_widget(self, LM_PANE_PATH), fits_all || !wants_queue(look));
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

static int rows_height(LmWindow *self)
{
    int height = gtk_widget_get_height(GTK_WIDGET(self->rows_split));

    return height > 0 ? height : measure_room(self).height - HEADER_HEIGHT;
}

static void set_sizes(LmWindow *self, LmPaneSizes sizes)
{
    gtk_paned_set_position(self->rows_split, (int)lround(sizes.top * rows_height(self)));
    gtk_paned_set_position(self->config_split, sizes.config);
    gtk_paned_set_position(self->left_split, sizes.left);
    gtk_paned_set_position(self->queue_split, sizes.queue);
    size_end_pane(self->right_split, sizes.right);
    size_end_pane(self->path_split, sizes.trace);
}

static LmPaneSizes get_sizes(LmWindow *self)
{
    return (LmPaneSizes){
        .top = (double)gtk_paned_get_position(self->rows_split) / rows_height(self),
        .config = gtk_paned_get_position(self->config_split),
        .left = gtk_paned_get_position(self->left_split),
        .right = gtk_widget_get_width(gtk_paned_get_end_child(self->right_split)),
        .queue = gtk_paned_get_position(self->queue_split),
        .trace = gtk_widget_get_width(gtk_paned_get_end_child(self->path_split)),
    };
}

static LmPaneSizes choose_sizes(LmIndex look, Room room)
{
    bool looks_below = wants_queue(look) || look == LM_PANE_PATH;
    bool favours_canvas = look == LM_NONE && room.percent == 100;
    int top = room.height * (looks_below ? 50 : 61) / 100;
    int config_percent = look == LM_PANE_BINDINGS ? 40
                         : look == LM_PANE_CONFIG ? 80
                         : room.percent > 100     ? 64
                                                  : 57;

    return (LmPaneSizes){
        .top = (double)top / (room.height - HEADER_HEIGHT),
        .config = top * config_percent / 100,
        .left = scale(room, LEFT_WIDTH, favours_canvas ? 22 : 28),
        .right = scale(room, RIGHT_WIDTH, favours_canvas ? 23 : 30),
        .queue = wants_queue(look) ? scale(room, WATCHED_QUEUE_WIDTH, 32) : scale(room, QUEUE_WIDTH, 22),
        .trace = scale(room, TRACE_WIDTH, 25),
    };
}

void lm_window_arrange_panes(LmWindow *self, const LmLessonPage *page)
{
    Room room = measure_room(self);
    bool was_arranged = self->is_arranged;

    self->is_arranged = lm_window_is_on(self, "lessons") || lm_window_is_on(self, "present");
    if (!was_arranged)
        self->own_sizes = get_sizes(self);
    lm_set_css_class(GTK_WIDGET(self->side_split), "large-type",
                     room.percent > 100 && room.width < WIDE_SCREEN);
    lm_set_css_class(GTK_WIDGET(self->side_split), "largest-type",
                     room.percent > 100 && room.width >= WIDE_SCREEN);
    choose_panes(self, page, room);
    if (self->is_arranged)
        set_sizes(self, choose_sizes(page ? page->look : LM_NONE, room));
    else
        set_sizes(self, self->own_sizes.right > 0 ? self->own_sizes : default_sizes(room.width, room.height));
}
