#include <glib/gi18n-lib.h>

#include "ui/canvas/lm-canvas.h"
#include "ui/inject/lm-key-capture.h"
#include "ui/widgets/lm-widgets.h"
#include "ui/window/lm-notices.h"
#include "ui/window/lm-pane-table.h"
#include "ui/window/lm-window-private.h"

G_DEFINE_FINAL_TYPE(LmWindow, lm_window, ADW_TYPE_APPLICATION_WINDOW)

static void raise_card(LmWindow *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->card)))
        gtk_stack_set_visible_child(self->card_stack, GTK_WIDGET(self->card));
}

static void place_pane(LmWindow *self, const LmPaneInfo *info)
{
    GtkWidget *pane = g_object_new(info->get_type(), "session", self->session, NULL);
    GtkWidget *tools = lm_session_pane_get_tools(LM_SESSION_PANE(pane));

    if (info->area == LM_AREA_LEFT || info->area == LM_AREA_BOTTOM)
        lm_tabs_add(info->area == LM_AREA_LEFT ? self->left_tabs : self->bottom_tabs, info->name,
                    _(info->title), pane, tools);
    else if (info->area == LM_AREA_SENTENCE)
        gtk_box_prepend(self->bottom, pane);
    else if (info->area == LM_AREA_ROUTE)
        gtk_paned_set_start_child(
            gtk_paned_get_start_child(self->queue_split) ? self->path_split : self->queue_split, pane);
    else if (gtk_paned_get_start_child(self->config_split))
        gtk_paned_set_end_child(self->config_split, pane);
    else
        gtk_paned_set_start_child(self->config_split, pane);
}

static void add_panes(LmWindow *self)
{
    LmSession *session = self->session;
    GtkWidget *canvas = lm_canvas_new(session);

    for (const LmPaneInfo *info = lm_pane_table; info->name; info++)
        place_pane(self, info);
    self->canvas = LM_CANVAS(canvas);
    self->source_split = g_object_new(GTK_TYPE_PANED, "start-child", canvas, "shrink-start-child", FALSE,
                                      "shrink-end-child", FALSE, NULL);
    lm_tabs_add(self->centre_tabs, "canvas", _("Canvas"), GTK_WIDGET(self->source_split),
                lm_canvas_get_tools(self->canvas));

    self->card = lm_answer_card_new(session);
    self->inject_bar = lm_inject_bar_new(session, self->card);
    gtk_stack_add_child(self->card_stack, GTK_WIDGET(self->card));
    g_signal_connect_object(self->card, "notify::visible", G_CALLBACK(raise_card), self, G_CONNECT_SWAPPED);
    gtk_box_append(self->centre, GTK_WIDGET(self->inject_bar));
}

static char *describe_cursor(LmSession *session)
{
    const LmWorld *world = lm_session_get_world(session);
    LmIndex step = lm_session_get_cursor(session);
    LmIndex last = world->history.length - 1;
    int frame = lm_global(world)->frame;

    if (lm_session_is_busy(session))
        return g_strdup(_("loading…"));
    switch (lm_session_get_pace(session)) {
    case LM_PACE_PAUSED:
        return g_strdup_printf(_("paused at step %d of %d · frame %d"), step, last, frame);
    case LM_PACE_PLAYING:
        return g_strdup_printf(_("playing step %d of %d · frame %d"), step, last, frame);
    default:
        return g_strdup_printf(_("running · step %d · frame %d"), step, frame);
    }
}

static void show_progress(LmWindow *self)
{
    double fraction = 0;
    const char *title = lm_session_get_progress(self->session, &fraction);

    gtk_widget_set_visible(self->progress_strip, title != NULL);
    gtk_label_set_text(self->progress_label, title);
    if (fraction >= 0)
        gtk_progress_bar_set_fraction(self->progress, fraction);
    else
        gtk_progress_bar_pulse(self->progress);
}

static void on_changed(LmWindow *self, LmSessionChanges changes)
{
    g_autofree char *subtitle = describe_cursor(self->session);

    adw_window_title_set_subtitle(self->title, subtitle);
    if (changes & LM_CHANGED_PROGRESS)
        show_progress(self);
    lm_window_update_actions(self);
}

static void on_notice(LmWindow *self, const char *text, gboolean offers_undo)
{
    /* Inputs were dropped, and the open answer may link to their steps. */
    if (offers_undo)
        lm_answer_card_close(self->card);
}

LmSession *lm_window_get_session(LmWindow *self)
{
    return self->session;
}

GSimpleAction *lm_window_get_action(LmWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

void lm_window_show_tab(LmWindow *self, const char *name)
{
    lm_tabs_show(self->left_tabs, name);
    lm_tabs_show(self->centre_tabs,
                 g_str_equal(name, "source") && !gtk_stack_page_get_visible(self->source_tab) ? "canvas"
                                                                                              : name);
    if (lm_tabs_show(self->bottom_tabs, name))
        lm_answer_card_close(self->card);
}

static void lm_window_dispose(GObject *object)
{
    LmWindow *self = LM_WINDOW(object);

    if (self->session) {
        g_signal_handlers_disconnect_by_data(self->session, self);
        g_signal_handlers_disconnect_by_data(self->editor, self);
        lm_session_cancel_all(self->session);
        gtk_widget_dispose_template(GTK_WIDGET(self), LM_TYPE_WINDOW);
    }
    g_clear_object(&self->autosave);
    g_clear_object(&self->checker);
    g_clear_object(&self->editor);
    lm_load_request_clear(&self->held_request);
    g_clear_object(&self->course);
    g_clear_object(&self->session);
    g_clear_pointer(&self->theme, g_free);
    g_clear_pointer(&self->opened_file, g_free);
    g_clear_pointer(&self->input_ini, g_free);
    G_OBJECT_CLASS(lm_window_parent_class)->dispose(object);
}

static void lm_window_class_init(LmWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_window_dispose;
    g_type_ensure(LM_TYPE_TABS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/window/lm-window.ui");
    gtk_widget_class_bind_template_child(widget_class, LmWindow, title);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, warnings_button);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, progress_strip);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, progress);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, progress_label);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, recovery_slot);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, conflict_strip);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, error_strip);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, error_label);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, side_split);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, rows_split);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, left_split);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, right_split);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, config_split);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, queue_split);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, path_split);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, left_tabs);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, centre_tabs);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, bottom_tabs);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, card_stack);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, centre);
    gtk_widget_class_bind_template_child(widget_class, LmWindow, bottom);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "win.redo", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.close-answer", NULL);
}

static void lm_window_init(LmWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->session = lm_session_new();
    self->editor = lm_editor_new(self->session);
    lm_notices_attach(self->toasts, self->session);
    add_panes(self);
    lm_window_add_lessons(self);
    lm_window_divide_space(self);
    lm_window_add_actions(self);
    lm_window_add_file_actions(self);
    lm_window_add_saving(self);
    lm_window_add_exports(self);
    lm_window_add_debugger(self);
    lm_window_add_check(self);
    g_signal_connect_swapped(self->session, "changed", G_CALLBACK(on_changed), self);
    g_signal_connect_swapped(self->session, "notice", G_CALLBACK(on_notice), self);
}

LmWindow *lm_window_new(GtkApplication *application)
{
    LmWindow *self = g_object_new(LM_TYPE_WINDOW, "application", application, NULL);

    lm_key_capture_attach(GTK_WINDOW(self), lm_inject_bar_get_capture_button(self->inject_bar),
                          self->session);
    return self;
}
