#include "ui/panes/lm-transport.h"

#include <glib/gi18n-lib.h>

#include "ui/panes/lm-scrubber.h"
#include "ui/widgets/lm-widgets.h"

struct _LmTransport {
    LmSessionPane parent_instance;
    LmScrubber *scrubber;
    GtkWidget *play, *live, *lamp;
    GtkLabel *live_label;
};

G_DEFINE_FINAL_TYPE(LmTransport, lm_transport, LM_TYPE_SESSION_PANE)

static void show_pace(LmTransport *self, LmPace pace)
{
    bool is_live = pace == LM_PACE_RUNNING;
    const char *words = is_live ? _("Live") : _("Go to End");

    gtk_button_set_icon_name(GTK_BUTTON(self->play),
                             pace == LM_PACE_PLAYING ? "lm-pause-symbolic" : "lm-play-symbolic");
    gtk_label_set_text(self->live_label, words);
    lm_set_accessible_name(self->live, words);
    gtk_widget_set_visible(self->lamp, is_live);
    lm_set_css_class(self->live, "paused", !is_live);
    gtk_widget_set_tooltip_text(
        self->live, is_live ? _("Each input runs to its end. Click to stop at its first step instead (F6)")
                            : _("Run to the last step, and let new inputs run at once (F6)"));
}

static void lm_transport_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmTransport *self = LM_TRANSPORT(pane);

    if (changes & (LM_CHANGED_CURSOR | LM_CHANGED_TRACE))
        lm_scrubber_update(self->scrubber);
    if (changes & LM_CHANGED_PACE)
        show_pace(self, lm_session_get_pace(lm_pane_session(self)));
}

static void toggle_live(LmTransport *self)
{
    LmSession *session = lm_pane_session(self);

    lm_session_set_pace(session,
                        lm_session_get_pace(session) == LM_PACE_RUNNING ? LM_PACE_PAUSED : LM_PACE_RUNNING);
}

static GtkWidget *new_step_button(void)
{
    GtkWidget *button =
        lm_icon_button_new("lm-step-symbolic", _("Step"),
                           _("One step forward. At the end, this starts again at the last input (Alt+Right)"),
                           "win.forward::into");
    GtkBox *words = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5));

    gtk_box_append(words, lm_icon_new("lm-step-symbolic"));
    gtk_box_append(words, gtk_label_new(_("Step")));
    g_object_set(button, "child", words, "has-frame", TRUE, NULL);
    gtk_widget_add_css_class(button, "step");
    return button;
}

static GtkWidget *new_live_button(LmTransport *self)
{
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "spacing", 5, "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", words, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

    self->lamp = g_object_new(ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
    self->live_label = GTK_LABEL(gtk_label_new(NULL));
    gtk_widget_add_css_class(self->lamp, "lamp");
    gtk_widget_add_css_class(button, "live");
    gtk_box_append(words, self->lamp);
    gtk_box_append(words, GTK_WIDGET(self->live_label));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(toggle_live), self);
    return button;
}

static void lm_transport_constructed(GObject *object)
{
    LmTransport *self = LM_TRANSPORT(object);
    GtkBox *box = GTK_BOX(self);

    G_OBJECT_CLASS(lm_transport_parent_class)->constructed(object);
    self->scrubber = lm_scrubber_new(lm_pane_session(self));
    self->play = lm_icon_button_new("lm-play-symbolic", _("Replay"),
                                    _("Replay the steps slowly enough to watch (F5)"), "win.play");
    self->live = new_live_button(self);
    gtk_box_append(box, lm_icon_button_new("lm-restart-symbolic", _("Restart"),
                                           _("Restart, and remove every input from History (Ctrl+R)"),
                                           "win.restart"));
    gtk_box_append(box, lm_icon_button_new("lm-step-back-symbolic", _("Step Back"),
                                           _("One step back (Alt+Left)"), "win.back::into"));
    gtk_box_append(box, new_step_button());
    gtk_box_append(box, lm_icon_button_new("lm-next-event-symbolic", _("Next Event"),
                                           _("Go to the next event (Alt+Down)"), "win.forward::event"));
    gtk_box_append(box, self->play);
    gtk_box_append(box, GTK_WIDGET(self->scrubber));
    gtk_box_append(box, self->live);
}

static void lm_transport_class_init(LmTransportClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_transport_update;
    G_OBJECT_CLASS(klass)->constructed = lm_transport_constructed;
}

static void lm_transport_init(LmTransport *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 2, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "transport");
}
