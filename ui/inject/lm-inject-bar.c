#include "ui/inject/lm-inject-bar.h"

#include <glib/gi18n-lib.h>

#include "ui/inject/lm-console.h"
#include "ui/inject/lm-key-button.h"

struct _LmInjectBar {
    GtkBox parent_instance;
    LmSession *session;
    GtkWidget *console;

    GtkToggleButton *gamepad_button, *capture_button;
    GtkBox *keys, *console_row;
    GtkMenuButton *all_keys_button;
};

G_DEFINE_FINAL_TYPE(LmInjectBar, lm_inject_bar, GTK_TYPE_BOX)

/* Every layout answers to these. */
static const LmKey standard_keys[] = {
    LM_KEY_ESCAPE, LM_KEY_ENTER,    LM_KEY_TAB,        LM_KEY_LEFT,       LM_KEY_UP,
    LM_KEY_DOWN,   LM_KEY_RIGHT,    LM_KEY_PAD_ACCEPT, LM_KEY_PAD_CANCEL, LM_KEY_PAD_LEFT,
    LM_KEY_PAD_UP, LM_KEY_PAD_DOWN, LM_KEY_PAD_RIGHT,
};

static bool is_on_device(LmInjectBar *self, LmKey key)
{
    return key != LM_KEY_NONE && key != LM_KEY_TOUCH &&
           (lm_key_info(key)->method == LM_METHOD_GAMEPAD) ==
               gtk_toggle_button_get_active(self->gamepad_button);
}

static void add_key(LmInjectBar *self, LmKey key, bool *is_added)
{
    /* The canvas takes the mouse's buttons. */
    if (!is_added[key] && is_on_device(self, key) && !lm_key_info(key)->is_pointer)
        gtk_box_append(self->keys, lm_key_button_new(self->session, key));
    is_added[key] = true;
}

static void list_keys(LmInjectBar *self)
{
    const LmDocument *document = lm_session_get_document(self->session);
    g_autofree bool *is_added = g_new0(bool, lm_key_count());
    GtkWidget *former;

    while ((former = gtk_widget_get_first_child(GTK_WIDGET(self->keys))))
        gtk_box_remove(self->keys, former);
    for (gsize i = 0; i < G_N_ELEMENTS(standard_keys); i++)
        add_key(self, standard_keys[i], is_added);
    for (LmIndex action = 0; action < document->n_actions; action++) {
        for (guint i = 0; i < document->actions[action].n_keys; i++)
            add_key(self, document->actions[action].keys[i], is_added);
    }
    for (LmIndex handler = 0; handler < document->n_handlers; handler++)
        add_key(self, document->handlers[handler].key, is_added);
}

static void list_all_keys(GtkMenuButton *button, gpointer data)
{
    LmInjectBar *self = data;
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
    int columns = gtk_toggle_button_get_active(self->gamepad_button) ? 6 : 12;
    int count = 0;

    for (LmKey key = 0; key < lm_key_count(); key++) {
        if (is_on_device(self, key)) {
            gtk_grid_attach(GTK_GRID(grid), lm_key_button_new(self->session, key), count % columns,
                            count / columns, 1, 1);
            count++;
        }
    }
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL));
}

static void on_capture_toggled(GtkToggleButton *button)
{
    gtk_button_set_label(GTK_BUTTON(button),
                         gtk_toggle_button_get_active(button) ? _("Capturing: F8 stops") : _("Capture Keys"));
}

GtkToggleButton *lm_inject_bar_get_capture_button(LmInjectBar *self)
{
    return self->capture_button;
}

void lm_inject_bar_focus_console(LmInjectBar *self)
{
    gtk_widget_grab_focus(gtk_widget_get_first_child(self->console));
}

static void lm_inject_bar_finalize(GObject *object)
{
    g_object_unref(LM_INJECT_BAR(object)->session);
    G_OBJECT_CLASS(lm_inject_bar_parent_class)->finalize(object);
}

static void lm_inject_bar_class_init(LmInjectBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = lm_inject_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/inject/lm-inject-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, LmInjectBar, gamepad_button);
    gtk_widget_class_bind_template_child(widget_class, LmInjectBar, capture_button);
    gtk_widget_class_bind_template_child(widget_class, LmInjectBar, keys);
    gtk_widget_class_bind_template_child(widget_class, LmInjectBar, console_row);
    gtk_widget_class_bind_template_child(widget_class, LmInjectBar, all_keys_button);
    gtk_widget_class_bind_template_callback(widget_class, list_keys);
    gtk_widget_class_bind_template_callback(widget_class, on_capture_toggled);
}

static void lm_inject_bar_init(LmInjectBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->all_keys_button, list_all_keys, self, NULL);
}

LmInjectBar *lm_inject_bar_new(LmSession *session, LmAnswerCard *card)
{
    LmInjectBar *self = g_object_new(LM_TYPE_INJECT_BAR, NULL);

    self->session = g_object_ref(session);
    self->console = lm_console_new(session, card);
    gtk_box_append(self->console_row, self->console);
    g_signal_connect_object(session, "loaded", G_CALLBACK(list_keys), self, G_CONNECT_SWAPPED);
    list_keys(self);
    return self;
}
