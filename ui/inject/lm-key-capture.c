#include "ui/inject/lm-key-capture.h"

#include "router/lm-router-rules.h"

typedef struct {
    LmSession *session;
    GtkWindow *window;
    GtkToggleButton *toggle;
    GHashTable *down; /* the LmKey of each hardware code that is down */
} Capture;

/* Those whose GDK name, or character, is not one that the table of keys knows. */
static const struct {
    guint keyval;
    const char *name;
} other_names[] = {
    {GDK_KEY_ISO_Left_Tab, "Tab"},
    {GDK_KEY_KP_Enter, "Enter"},
    {GDK_KEY_Page_Up, "PageUp"},
    {GDK_KEY_Page_Down, "PageDown"},
    {GDK_KEY_Shift_L, "LeftShift"},
    {GDK_KEY_Shift_R, "RightShift"},
    {GDK_KEY_Control_L, "LeftControl"},
    {GDK_KEY_Control_R, "RightControl"},
    {GDK_KEY_Alt_L, "LeftAlt"},
    {GDK_KEY_Alt_R, "RightAlt"},
    {GDK_KEY_Caps_Lock, "CapsLock"},
    {GDK_KEY_KP_Multiply, "Multiply"},
    {GDK_KEY_KP_Add, "Add"},
    {GDK_KEY_KP_Subtract, "Subtract"},
    {GDK_KEY_KP_Decimal, "Decimal"},
    {GDK_KEY_KP_Divide, "Divide"},
    {GDK_KEY_equal, "Equals"},
    {GDK_KEY_grave, "Tilde"},
    {GDK_KEY_bracketleft, "LeftBracket"},
    {GDK_KEY_bracketright, "RightBracket"},
};

static LmKey key_of_keyval(guint keyval)
{
    if (keyval >= GDK_KEY_KP_0 && keyval <= GDK_KEY_KP_9)
        return lm_key_find("NumPadZero") + (keyval - GDK_KEY_KP_0);
    for (gsize i = 0; i < G_N_ELEMENTS(other_names); i++) {
        if (other_names[i].keyval == keyval)
            return lm_key_find(other_names[i].name);
    }

    const char *name = gdk_keyval_name(keyval);
    return name ? lm_key_find(name) : LM_KEY_NONE;
}

/* Shift+1 is the key 1, whatever character that makes. */
static LmKey key_of(Capture *capture, guint keyval, guint code)
{
    guint plain;

    if (!(keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9) &&
        gdk_display_translate_key(gtk_widget_get_display(GTK_WIDGET(capture->window)), code, 0, 0, &plain,
                                  NULL, NULL, NULL) &&
        key_of_keyval(plain) != LM_KEY_NONE)
        return key_of_keyval(plain);
    return key_of_keyval(keyval);
}

static bool layout_uses(const LmDocument *document, LmKey key)
{
    for (LmIndex i = 0; i < document->n_actions; i++) {
        if (lm_action_has_key(&document->actions[i], key))
            return true;
    }
    for (LmIndex i = 0; i < document->n_handlers; i++) {
        if (document->handlers[i].key == key)
            return true;
    }
    return false;
}

/* The keyboard repeats thirty times a second, which would bury the trace where nothing listens. */
static bool repeat_matters(const LmDocument *document, LmKey key)
{
    for (LmIndex i = 0; i < document->n_bindings; i++) {
        const LmBindingDecl *binding = &document->bindings[i];
        if (binding->event == LM_REPEAT && lm_action_has_key(&document->actions[binding->action], key))
            return true;
    }
    return lm_key_info(key)->direction != LM_DIRECTION_NONE;
}

/* The window keeps its shortcuts, unless the layout has a use for their keys. */
static bool is_the_windows(Capture *capture, LmKey key, guint keyval, GdkModifierType modifiers)
{
    const LmDocument *document = lm_session_get_document(capture->session);
    bool is_function = keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12;
    bool is_modifier = keyval >= GDK_KEY_Shift_L && keyval <= GDK_KEY_Hyper_R;

    if (keyval == GDK_KEY_F8)
        return true;
    if (is_function || is_modifier)
        return !layout_uses(document, key);
    return ((modifiers & GDK_CONTROL_MASK) && !layout_uses(document, key_of_keyval(GDK_KEY_Control_L))) ||
           ((modifiers & GDK_ALT_MASK) && !layout_uses(document, key_of_keyval(GDK_KEY_Alt_L)));
}

static gboolean on_pressed(Capture *capture, guint keyval, guint code, GdkModifierType modifiers)
{
    if (!gtk_toggle_button_get_active(capture->toggle))
        return FALSE;

    LmKey key = key_of(capture, keyval, code);
    if (is_the_windows(capture, key, keyval, modifiers))
        return FALSE;
    if (key == LM_KEY_NONE)
        return TRUE;

    bool is_repeat = !g_hash_table_insert(capture->down, GUINT_TO_POINTER(code), GINT_TO_POINTER(key));
    if (!is_repeat || (lm_session_holds_key(capture->session, key) &&
                       repeat_matters(lm_session_get_document(capture->session), key)))
        lm_session_press_key(capture->session, key, modifiers & GDK_SHIFT_MASK);
    return TRUE;
}

static void on_released(Capture *capture, guint keyval, guint code)
{
    gpointer key;

    if (g_hash_table_steal_extended(capture->down, GUINT_TO_POINTER(code), NULL, &key))
        lm_session_release_key(capture->session, GPOINTER_TO_INT(key));
}

static gboolean release(gpointer code, gpointer key, gpointer session)
{
    lm_session_release_key(session, GPOINTER_TO_INT(key));
    return TRUE;
}

static Capture *capture_of(GObject *controller)
{
    return g_object_get_data(controller, "capture");
}

/* Their releases will not come here. */
static void release_all(GObject *controller)
{
    Capture *capture = capture_of(controller);
    g_hash_table_foreach_remove(capture->down, release, capture->session);
}

static void on_toggled(GObject *controller, GtkToggleButton *toggle)
{
    if (gtk_toggle_button_get_active(toggle))
        gtk_widget_grab_focus(GTK_WIDGET(toggle));
    release_all(controller);
}

static void on_focus_moved(GtkToggleButton *toggle, GParamSpec *property, GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus))
        gtk_toggle_button_set_active(toggle, FALSE);
}

static void free_capture(gpointer data)
{
    Capture *capture = data;

    g_hash_table_unref(capture->down);
    g_object_unref(capture->session);
    g_free(capture);
}

void lm_key_capture_attach(GtkWindow *window, GtkToggleButton *toggle, LmSession *session)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    Capture *capture = g_new(Capture, 1);

    *capture = (Capture){g_object_ref(session), window, toggle, g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(keys), "capture", capture, free_capture);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_pressed), capture);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_released), capture);
    g_signal_connect_object(toggle, "toggled", G_CALLBACK(on_toggled), keys, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(release_all), keys, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), toggle,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}
