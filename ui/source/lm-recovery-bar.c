#include "ui/source/lm-recovery-bar.h"

#include <glib/gi18n-lib.h>

#include "ui/session/lm-recovery.h"

struct _LmRecoveryBar {
    GtkBox parent_instance;
    GtkLabel *label;
    LmSession *session;
    LmAutosave *autosave;
    LmRecovery *offered; /* or NULL */
    LmLoadRequest work;
    bool is_recovering;
};

G_DEFINE_FINAL_TYPE(LmRecoveryBar, lm_recovery_bar, GTK_TYPE_BOX)

static char *describe(const LmLoadRequest *work, GDateTime *time)
{
    g_autofree char *name = g_filename_display_basename(work->file);
    /* Translators: a date and a time, in the format of g_date_time_format(). */
    g_autofree char *when = g_date_time_format(time, _("%Y-%m-%d %H:%M"));

    if (!work->origin.is_unsaved)
        return g_strdup_printf(_("Leafmost stopped with unsaved text in %s (%s)."), name, when);
    if (work->unsaved_text)
        return g_strdup_printf(_("Leafmost stopped with unsaved text and inputs for %s (%s)."), name, when);
    return g_strdup_printf(_("Leafmost stopped with unsaved inputs for %s (%s)."), name, when);
}

static void offer_next(LmRecoveryBar *self)
{
    g_autoptr(GDateTime) time = NULL;

    lm_load_request_clear(&self->work);
    self->is_recovering = false;
    self->offered = lm_recovery_take_abandoned(&self->work, &time);
    gtk_widget_set_visible(GTK_WIDGET(self), self->offered != NULL);
    if (self->offered) {
        g_autofree char *text = describe(&self->work, time);
        gtk_label_set_text(self->label, text);
    }
}

static void recover(LmRecoveryBar *self)
{
    self->is_recovering = self->offered != NULL;
    if (self->is_recovering)
        g_signal_emit_by_name(self->session, "reopen", &self->work);
}

static void discard(LmRecoveryBar *self)
{
    g_clear_pointer(&self->offered, lm_recovery_delete);
    offer_next(self);
}

/* The old copy goes only when the window has made its own. */
static void on_recovered(LmRecoveryBar *self)
{
    if (self->is_recovering && lm_autosave_flush(self->autosave))
        discard(self);
}

static void lm_recovery_bar_dispose(GObject *object)
{
    LmRecoveryBar *self = LM_RECOVERY_BAR(object);

    g_clear_pointer(&self->offered, lm_recovery_release);
    lm_load_request_clear(&self->work);
    g_clear_object(&self->autosave);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(lm_recovery_bar_parent_class)->dispose(object);
}

static void lm_recovery_bar_class_init(LmRecoveryBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_recovery_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/source/lm-recovery-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, LmRecoveryBar, label);
    gtk_widget_class_bind_template_callback(widget_class, recover);
    gtk_widget_class_bind_template_callback(widget_class, discard);
}

static void lm_recovery_bar_init(LmRecoveryBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lm_recovery_bar_new(LmSession *session, LmAutosave *autosave)
{
    LmRecoveryBar *self = g_object_new(LM_TYPE_RECOVERY_BAR, NULL);

    self->session = g_object_ref(session);
    self->autosave = g_object_ref(autosave);
    g_signal_connect_object(session, "recovered", G_CALLBACK(on_recovered), self, G_CONNECT_SWAPPED);
    offer_next(self);
    return GTK_WIDGET(self);
}
