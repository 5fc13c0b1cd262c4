/* The side panel with the lessons, and its actions. */
#include <glib/gi18n-lib.h>

#include "ui/lessons/lm-lesson-list.h"
#include "ui/lessons/lm-lesson-view.h"
#include "ui/widgets/lm-compat.h"
#include "ui/window/lm-notices.h"
#include "ui/window/lm-window-private.h"

/* The page that the panes are showing, or NULL. */
static const LmLessonPage *staged_page(LmWindow *self)
{
    return lm_window_is_on(self, "lessons") && lm_course_is_on_stage(self->course)
               ? lm_course_get_page(self->course)
               : NULL;
}

static void arrange_panes(LmWindow *self)
{
    const LmLessonPage *page = staged_page(self);

    lm_window_mark_panes(self, "looked-at", page && page->look != LM_NONE ? 1U << page->look : 0);
    lm_window_mark_panes(self, "covered", page && !lm_course_is_done(self->course) ? page->covered : 0);
    /* A replay or an edit leaves the dividers where the user has put them. */
    if (page != self->arranged_page)
        lm_window_arrange_panes(self, page);
    self->arranged_page = page;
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
    lm_notices_dismiss(self->toasts);
    show_tabs_of(self, lm_course_get_page(self->course));
    lm_window_load(self, request);
}

/* GTK 4.8 leaks a widget that is hidden, with its parent, while it has the focus. */
static void drop_focus(LmWindow *self)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->lesson_panel)))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

static void on_turned(LmWindow *self)
{
    drop_focus(self);
    gtk_stack_set_visible_child_name(self->lesson_panel,
                                     lm_course_get_lesson(self->course) ? "page" : "list");
    gtk_widget_grab_focus(gtk_stack_get_visible_child(self->lesson_panel));
}

static void set_lessons_shown(GSimpleAction *action, GVariant *state, gpointer window)
{
    LmWindow *self = window;
    bool shown = g_variant_get_boolean(state);

    if (shown == lm_window_is_on(self, "lessons"))
        return;
    g_simple_action_set_state(action, state);
    drop_focus(self);
    gtk_widget_set_visible(GTK_WIDGET(self->lesson_panel), shown);
    arrange_panes(self);
    lm_window_arrange_panes(self, staged_page(self));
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

static void set_presenting(GSimpleAction *action, GVariant *state, gpointer window)
{
    LmWindow *self = window;

    g_simple_action_set_state(action, state);
    g_object_set(self, "fullscreened", g_variant_get_boolean(state), NULL);
    lm_window_arrange_panes(self, staged_page(self));
}

static void on_maximized(LmWindow *self)
{
    if (lm_window_is_on(self, "lessons"))
        lm_window_arrange_panes(self, staged_page(self));
}

static void on_lesson_chosen(GtkWindow *window, const char *path)
{
    lm_window_open_lesson(LM_WINDOW(window), path);
}

static void choose_lesson(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    lm_compat_open_file(window, _("Open Lesson"), _("Lessons"), (const char *[]){"lesson", NULL},
                        on_lesson_chosen);
}

static void inject(GSimpleAction *action, GVariant *command, gpointer window)
{
    lm_session_inject(LM_WINDOW(window)->session, "%s", g_variant_get_string(command, NULL));
}

/* A mend is judged by what has been typed, of which the session may not have heard yet. */
static void go_on(LmWindow *self)
{
    g_autofree char *typed = NULL;

    if (!lm_editor_is_current(self->editor))
        typed = lm_editor_get_text(self->editor);
    lm_window_show_tab(self, "trace");
    lm_course_go_on(self->course, typed);
    /* The panel says what failed, and the toast would say it again over the trace. */
    if (lm_course_get_fault(self->course))
        lm_notices_dismiss(self->toasts);
}

/* A hidden panel does not listen to its shortcuts. */
static void steer(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    LmCourse *course = LM_WINDOW(window)->course;
    const char *verb = g_variant_get_string(parameter, NULL);

    if (!lm_window_is_on(window, "lessons"))
        return;
    if (g_str_equal(verb, "go-on"))
        go_on(window);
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
    g_signal_connect(self, "notify::maximized", G_CALLBACK(on_maximized), NULL);
    g_signal_connect_swapped(self->course, "load", G_CALLBACK(on_load_wanted), self);
    g_signal_connect_swapped(self->course, "turned", G_CALLBACK(on_turned), self);
    g_signal_connect_swapped(self->course, "changed", G_CALLBACK(arrange_panes), self);
    g_signal_connect_swapped(self->session, "loaded", G_CALLBACK(arrange_panes), self);
}
