/* A toast is added only once the one before it has left the overlay. libadwaita 1.2 gives a toast that
 * overlaps another a longer entrance than its exit, and crashes if it is dismissed early in that entrance. */
#include "ui/window/lm-notices.h"

#include <glib/gi18n-lib.h>

enum {
    LINE_CHARS = 70,
    MAX_LINES = 4,
    SECONDS_A_LINE = 5,
};

#define LM_TYPE_NOTICES (lm_notices_get_type())
G_DECLARE_FINAL_TYPE(LmNotices, lm_notices, LM, NOTICES, GObject)

struct _LmNotices {
    GObject parent_instance;
    AdwToastOverlay *overlay;
    AdwToast *shown; /* in the overlay, perhaps on its way out; or NULL */
    bool is_dismissed;
    AdwToast *waiting; /* or NULL */
    guint idle;
};

G_DEFINE_FINAL_TYPE(LmNotices, lm_notices, G_TYPE_OBJECT)

static const char *text_of(AdwToast *toast)
{
    return gtk_label_get_text(GTK_LABEL(adw_toast_get_custom_title(toast)));
}

static void on_dismissed(LmNotices *self)
{
    self->is_dismissed = true;
}

static void on_title_root_changed(LmNotices *self, GParamSpec *property, GtkWidget *title);

static void show_waiting(LmNotices *self)
{
    g_clear_object(&self->shown);
    if (!self->waiting)
        return;
    self->shown = g_steal_pointer(&self->waiting);
    self->is_dismissed = false;
    g_signal_connect_object(self->shown, "dismissed", G_CALLBACK(on_dismissed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_toast_get_custom_title(self->shown), "notify::root",
                            G_CALLBACK(on_title_root_changed), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->overlay, g_object_ref(self->shown));
}

static void on_toast_gone(gpointer notices)
{
    LM_NOTICES(notices)->idle = 0;
    show_waiting(notices);
}

/* A toast has no signal for the end of its exit, but its title then leaves the window. */
static void on_title_root_changed(LmNotices *self, GParamSpec *property, GtkWidget *title)
{
    if (!gtk_widget_get_root(title) && !self->idle)
        self->idle = g_idle_add_once(on_toast_gone, self);
}

static AdwToast *toast_new(const char *text, bool offers_undo)
{
    /* A toast's own title would not wrap. */
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", LINE_CHARS, "lines", MAX_LINES,
                                    "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0F, NULL);
    guint n_lines = MIN(g_utf8_strlen(text, -1) / LINE_CHARS + 1, MAX_LINES);
    AdwToast *toast =
        g_object_new(ADW_TYPE_TOAST, "custom-title", label, "timeout", n_lines * SECONDS_A_LINE, NULL);

    gtk_widget_add_css_class(label, "heading");
    if (offers_undo) {
        adw_toast_set_button_label(toast, _("Undo"));
        adw_toast_set_action_name(toast, "win.undo");
    }
    return toast;
}

static void on_notice(LmNotices *self, const char *text, gboolean offers_undo)
{
    bool is_on_show = self->shown && !self->is_dismissed;

    /* A key that is held repeats its notice, which would flicker. */
    if (is_on_show && !offers_undo && g_str_equal(text, text_of(self->shown)))
        return;
    g_clear_object(&self->waiting);
    self->waiting = toast_new(text, offers_undo);
    if (is_on_show)
        adw_toast_dismiss(self->shown);
    else if (!self->shown)
        show_waiting(self);
}

static void lm_notices_finalize(GObject *object)
{
    LmNotices *self = LM_NOTICES(object);

    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_object(&self->shown);
    g_clear_object(&self->waiting);
    G_OBJECT_CLASS(lm_notices_parent_class)->finalize(object);
}

static void lm_notices_class_init(LmNoticesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_notices_finalize;
}

static void lm_notices_init(LmNotices *self)
{
}

void lm_notices_attach(AdwToastOverlay *overlay, LmSession *session)
{
    LmNotices *self = g_object_new(LM_TYPE_NOTICES, NULL);

    self->overlay = overlay;
    g_object_set_data(G_OBJECT(overlay), "lm-notices", self);
    g_signal_connect_object(session, "notice", G_CALLBACK(on_notice), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(overlay, "destroy", G_CALLBACK(g_object_unref), self);
}

void lm_notices_dismiss(AdwToastOverlay *overlay)
{
    LmNotices *self = g_object_get_data(G_OBJECT(overlay), "lm-notices");

    g_clear_object(&self->waiting);
    if (self->shown && !self->is_dismissed)
        adw_toast_dismiss(self->shown);
}
