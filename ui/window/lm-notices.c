/* This is one toast that stays in the window and changes its text. AdwToastOverlay is not used, because in
 * libadwaita 1.2 it crashes when a toast is dismissed while it is still sliding in. */
#include "ui/window/lm-notices.h"

enum {
    LINE_CHARS = 70,
    MAX_LINES = 4,
    MS_A_LINE = 5000,
};

#define LM_TYPE_NOTICES (lm_notices_get_type())
G_DECLARE_FINAL_TYPE(LmNotices, lm_notices, LM, NOTICES, AdwBin)

struct _LmNotices {
    AdwBin parent_instance;
    GtkRevealer *revealer;
    GtkLabel *label;
    GtkWidget *undo_button;
    guint timer;
};

G_DEFINE_FINAL_TYPE(LmNotices, lm_notices, ADW_TYPE_BIN)

static void dismiss(LmNotices *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
    gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

/* The toast stays while the pointer is on it. */
static gboolean on_timeout(gpointer notices)
{
    if (!(gtk_widget_get_state_flags(notices) & GTK_STATE_FLAG_PRELIGHT))
        dismiss(notices);
    return G_SOURCE_CONTINUE;
}

static void on_notice(LmNotices *self, const char *text, gboolean offers_undo)
{
    guint n_lines = MIN(g_utf8_strlen(text, -1) / LINE_CHARS + 1, MAX_LINES);

    gtk_label_set_text(self->label, text);
    gtk_widget_set_visible(self->undo_button, offers_undo);
    gtk_widget_set_can_target(GTK_WIDGET(self), TRUE);
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(n_lines * MS_A_LINE, on_timeout, self);
}

/* The toast goes first, because Undo may show a notice of its own. */
static void undo(LmNotices *self)
{
    dismiss(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.undo", NULL);
}

static void lm_notices_dispose(GObject *object)
{
    g_clear_handle_id(&LM_NOTICES(object)->timer, g_source_remove);
    G_OBJECT_CLASS(lm_notices_parent_class)->dispose(object);
}

static void lm_notices_class_init(LmNoticesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_notices_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/window/lm-notices.ui");
    gtk_widget_class_bind_template_child(widget_class, LmNotices, revealer);
    gtk_widget_class_bind_template_child(widget_class, LmNotices, label);
    gtk_widget_class_bind_template_child(widget_class, LmNotices, undo_button);
    gtk_widget_class_bind_template_callback(widget_class, dismiss);
    gtk_widget_class_bind_template_callback(widget_class, undo);
}

static void lm_notices_init(LmNotices *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_max_width_chars(self->label, LINE_CHARS);
    gtk_label_set_lines(self->label, MAX_LINES);
}

void lm_notices_attach(GtkOverlay *overlay, LmSession *session)
{
    GtkWidget *self = g_object_new(LM_TYPE_NOTICES, NULL);

    gtk_overlay_add_overlay(overlay, self);
    g_object_set_data(G_OBJECT(overlay), "lm-notices", self);
    g_signal_connect_object(session, "notice", G_CALLBACK(on_notice), self, G_CONNECT_SWAPPED);
}

void lm_notices_dismiss(GtkOverlay *overlay)
{
    dismiss(g_object_get_data(G_OBJECT(overlay), "lm-notices"));
}
