#include "ui/inject/lm-key-button.h"

#include <glib/gi18n-lib.h>

#include "router/lm-router-rules.h"
#include "ui/widgets/lm-widgets.h"

struct _LmKeyButton {
    GtkButton parent_instance;
    LmSession *session;
    LmKey key;
    bool stays_down;
};

G_DEFINE_FINAL_TYPE(LmKeyButton, lm_key_button, GTK_TYPE_BUTTON)

static void toggle(LmKeyButton *self)
{
    if (lm_session_holds_key(self->session, self->key))
        lm_session_release_key(self->session, self->key);
    else
        lm_session_press_key(self->session, self->key, false);
}

static void ask_why(LmKeyButton *self)
{
    lm_session_show_why(self->session, (LmQuestion){LM_ABOUT_KEY, self->key, LM_NONE});
}

static void on_begin(LmKeyButton *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
    bool is_secondary =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_SECONDARY;

    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->stays_down =
        is_secondary ||
        (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_SHIFT_MASK);
    if (is_secondary)
        ask_why(self);
    else
        toggle(self);
}

static void on_end(LmKeyButton *self)
{
    if (!self->stays_down && self->session)
        lm_session_release_key(self->session, self->key);
}

/* From the keyboard or a screen reader, as the gesture takes the pointer's clicks. */
static void lm_key_button_clicked(GtkButton *button)
{
    LmKeyButton *self = LM_KEY_BUTTON(button);

    if (lm_session_holds_key(self->session, self->key))
        lm_session_release_key(self->session, self->key);
    else
        lm_session_inject(self->session, "press %s", lm_key_info(self->key)->name);
}

static void hold_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    toggle(LM_KEY_BUTTON(widget));
}

static void why_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    ask_why(LM_KEY_BUTTON(widget));
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    LmKeyButton *self = LM_KEY_BUTTON(widget);
    const LmDocument *document = lm_session_get_document(self->session);
    g_autoptr(GString) text = g_string_new(lm_key_info(self->key)->name);
    const char *separator = ": ";

    for (LmIndex i = 0; i < document->n_actions; i++) {
        if (lm_action_has_key(&document->actions[i], self->key)) {
            g_string_append(g_string_append(text, separator), document->actions[i].name);
            separator = ", ";
        }
    }
    g_string_append(g_string_append_c(text, '\n'), _("Shift+click keeps it down. Right-click asks why."));
    gtk_tooltip_set_text(tooltip, text->str);
    return TRUE;
}

static void on_changed(LmKeyButton *self, LmSessionChanges changes)
{
    if (changes & LM_CHANGED_KEYS)
        lm_set_css_class(GTK_WIDGET(self), "held", lm_session_holds_key(self->session, self->key));
}

static void lm_key_button_dispose(GObject *object)
{
    LmKeyButton *self = LM_KEY_BUTTON(object);

    g_clear_object(&self->session);
    G_OBJECT_CLASS(lm_key_button_parent_class)->dispose(object);
}

static void lm_key_button_class_init(LmKeyButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_key_button_dispose;
    GTK_BUTTON_CLASS(klass)->clicked = lm_key_button_clicked;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_install_action(widget_class, "key.hold", NULL, hold_action);
    gtk_widget_class_install_action(widget_class, "key.why", NULL, why_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_space, GDK_SHIFT_MASK, "key.hold", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_question, 0, "key.why", NULL);
}

static void lm_key_button_init(LmKeyButton *self)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(self));
    GtkGesture *gesture = gtk_gesture_drag_new();

    /* A button's own gesture would add a whole press to each release. */
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_CLICK(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(gesture), 0);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(gesture, "begin", G_CALLBACK(on_begin), self);
    g_signal_connect_swapped(gesture, "end", G_CALLBACK(on_end), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gesture));
}

GtkWidget *lm_key_button_new(LmSession *session, LmKey key)
{
    LmKeyButton *self = g_object_new(LM_TYPE_KEY_BUTTON, "label", lm_key_info(key)->cap, "has-tooltip", TRUE,
                                     "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);

    self->session = g_object_ref(session);
    self->key = key;
    lm_key_cap_style(GTK_WIDGET(self), key);
    lm_set_accessible_name(GTK_WIDGET(self), lm_key_info(key)->name);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    on_changed(self, LM_CHANGED_KEYS);
    return GTK_WIDGET(self);
}
