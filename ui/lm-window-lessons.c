/* The side panel with the lessons, the panes as a page wants them, and the presentation mode. */
#include <glib/gi18n-lib.h>

#include "ui/lm-compat.h"
#include "ui/lm-lesson-list.h"
#include "ui/lm-lesson-view.h"
#include "ui/lm-widgets.h"
#include "ui/lm-window-private.h"

enum {
    /* From this width on, a presentation has room for every pane in its largest type. */
    WIDE_SCREEN = 1800,
};

static bool is_on(LmWindow *self, const char *action)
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

/* The page that the panes are showing, or NULL. */
static const LmLessonPage *staged_page(LmWindow *self)
{
    return is_on(self, "lessons") && lm_course_is_on_stage(self->course) ? lm_course_get_page(self->course)
                                                                         : NULL;
}

static void mark_panes(LmWindow *self, const char *css_class, guint panes)
{
    for (LmPane pane = 0; pane < LM_N_PANES; pane++)
        lm_set_css_class(pane_widget(self, pane), css_class, false);
    for (LmPane pane = 0; pane < LM_N_PANES; pane++)
        if (panes & 1U << pane)
            lm_set_css_class(pane_widget(self, pane), css_class, true);
}

/* The panel takes its room from the side columns that the page has no use for. */
static void choose_columns(LmWindow *self, const LmLessonPage *page)
{
    bool is_cramped = gtk_widget_has_css_class(GTK_WIDGET(self->side_split), "large-type");
    bool wants_right = page && (page->look == LM_PANE_CONFIG || page->look == LM_PANE_BINDINGS);
    bool left = !page || (page->look != LM_PANE_SOURCE && !(is_cramped && wants_right));
    bool right = !page || wants_right || (!is_cramped && page->layout->document->routed);

    gtk_widget_set_visible(GTK_WIDGET(self->left_tabs), left);
    gtk_widget_set_visible(GTK_WIDGET(self->config_split), right);
}

static void arrange_panes(LmWindow *self)
{
    const LmLessonPage *page = staged_page(self);

    mark_panes(self, "looked-at", page && page->look != LM_NONE ? 1U << page->look : 0);
    mark_panes(self, "covered", page && !lm_course_is_done(self->course) ? page->covered : 0);
    choose_columns(self, page);
}

/* Shares out what the panel leaves of the window's `width`. A pane's divider is set for the width that it has
 * now, and moves along as that changes. */
static void divide_columns(LmWindow *self, int width)
{
    bool has_panel = is_on(self, "lessons");
    int panel = 0;

    gtk_widget_measure(GTK_WIDGET(self->lesson_panel), GTK_ORIENTATION_HORIZONTAL, -1, &panel, NULL, NULL,
                       NULL);

    int room = width - panel;
    int left = room * (has_panel ? 26 : 22) / 100;
    int upper = gtk_widget_get_width(GTK_WIDGET(self->right_split));
    int lower = gtk_widget_get_width(GTK_WIDGET(self->path_split));
    gtk_paned_set_position(self->left_split, left);
    gtk_paned_set_position(self->right_split,
                           (upper ? upper : room - left) - room * (has_panel ? 29 : 24) / 100);
    gtk_paned_set_position(self->queue_split, left);
    gtk_paned_set_position(self->path_split, (lower ? lower : room - left) * (has_panel ? 56 : 39) / 100);
}

static int window_width(LmWindow *self)
{
    int width = 0, height = 0;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    return gtk_widget_get_width(GTK_WIDGET(self)) ? gtk_widget_get_width(GTK_WIDGET(self)) : width;
}

static void show_tabs_of(LmWindow *self, const LmLessonPage *page)
{
    lm_window_show_tab(self, "tree");
    lm_window_show_tab(self, "canvas");
    lm_window_show_tab(self, "trace");
    if (page->look != LM_NONE)
        lm_window_show_tab(self, lm_pane_names[page->look]);
}

static void on_load_wanted(LmWindow *self, const LmLoadRequest *request)
{
    lm_answer_card_close(self->card);
    show_tabs_of(self, lm_course_get_page(self->course));
    lm_window_load(self, request);
}

static void on_turned(LmWindow *self)
{
    gtk_stack_set_visible_child_name(self->lesson_panel,
                                     lm_course_get_lesson(self->course) ? "page" : "list");
    gtk_widget_grab_focus(gtk_stack_get_visible_child(self->lesson_panel));
}

static void set_lessons_shown(GSimpleAction *action, GVariant *state, gpointer window)
{
    LmWindow *self = window;
    bool shown = g_variant_get_boolean(state);

    if (shown == is_on(self, "lessons"))
        return;
    g_simple_action_set_state(action, state);
    gtk_widget_set_visible(GTK_WIDGET(self->lesson_panel), shown);
    divide_columns(self, window_width(self));
    arrange_panes(self);
    if (shown)
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->lesson_panel));
    else if (lm_progress_is_new(lm_course_get_progress(self->course)))
        lm_course_save(self->course);
}

static void show_lessons(LmWindow *self)
{
    g_action_group_change_action_state(G_ACTION_GROUP(self), "lessons", g_variant_new_boolean(TRUE));
}

void lm_window_open_lesson(LmWindow *self, const char *file)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();

    if (lm_course_open_file(self->course, file, diagnostics))
        show_lessons(self);
    else
        g_signal_emit_by_name(self->session, "refused", diagnostics);
}

void lm_window_welcome(LmWindow *self)
{
    if (!lm_progress_is_new(lm_course_get_progress(self->course)))
        return;
    lm_lesson_list_show_welcome(LM_LESSON_LIST(gtk_stack_get_child_by_name(self->lesson_panel, "list")));
    show_lessons(self);
}

static int screen_width(LmWindow *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface) : NULL;
    GdkRectangle screen = {0};

    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    return screen.width;
}

static void set_presenting(GSimpleAction *action, GVariant *state, gpointer window)
{
    LmWindow *self = window;
    bool presents = g_variant_get_boolean(state);
    bool is_wide = screen_width(self) >= WIDE_SCREEN;

    g_simple_action_set_state(action, state);
    lm_set_css_class(GTK_WIDGET(self->side_split), "large-type", presents && !is_wide);
    lm_set_css_class(GTK_WIDGET(self->side_split), "largest-type", presents && is_wide);
    g_object_set(self, "fullscreened", presents, NULL);
    divide_columns(self, presents ? screen_width(self) : window_width(self));
    arrange_panes(self);
}

static void on_lesson_chosen(GtkWindow *window, const char *path)
{
    lm_window_open_lesson(LM_WINDOW(window), path);
}

static void choose_lesson(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_compat_open_file(window, _("Open Lesson"), _("Lessons"), (const char *[]){"*" LM_LESSON_SUFFIX, NULL},
                        on_lesson_chosen);
}

static void inject(GSimpleAction *action, GVariant *command, gpointer window)
{
    lm_session_inject(LM_WINDOW(window)->session, "%s", g_variant_get_string(command, NULL));
}

/* A hidden panel does not listen to its shortcuts. */
static void steer(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    LmCourse *course = LM_WINDOW(window)->course;
    const char *verb = g_variant_get_string(parameter, NULL);

    if (!is_on(window, "lessons"))
        return;
    if (g_str_equal(verb, "go-on"))
        lm_course_go_on(course);
    else if (g_str_equal(verb, "next") || g_str_equal(verb, "previous"))
        lm_course_turn(course, g_str_equal(verb, "next"));
    else if (g_str_equal(verb, "return"))
        lm_course_return(course);
    else if (g_str_equal(verb, "solve"))
        lm_course_show_solution(course);
    else if (g_str_equal(verb, "start-over"))
        lm_course_start_over(course);
    else
        lm_course_start(course, NULL);
}

void lm_window_add_lessons(LmWindow *self)
{
    static const GActionEntry actions[] = {
        {"lessons", NULL, NULL, "false", set_lessons_shown},
        {"present", NULL, NULL, "false", set_presenting},
        {"lesson", steer, "s"},
        {"open-lesson", choose_lesson},
        {"inject", inject, "s"},
    };

    self->course = lm_course_new(self->session);
    self->lesson_panel = g_object_new(GTK_TYPE_STACK, "visible", FALSE, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->lesson_panel), "lesson-panel");
    gtk_stack_add_named(self->lesson_panel, lm_lesson_list_new(self->course), "list");
    gtk_stack_add_named(self->lesson_panel, lm_lesson_view_new(self->course, self->session), "page");
    gtk_paned_set_start_child(self->side_split, GTK_WIDGET(self->lesson_panel));

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->course, "load", G_CALLBACK(on_load_wanted), self);
    g_signal_connect_swapped(self->course, "turned", G_CALLBACK(on_turned), self);
    g_signal_connect_swapped(self->course, "changed", G_CALLBACK(arrange_panes), self);
    g_signal_connect_swapped(self->session, "loaded", G_CALLBACK(arrange_panes), self);
}
