#include "ui/inject/lm-key-capture.h"

#include "document/lm-engine.h"
#include "router/lm-router-rules.h"

struct _LmKeyCapture {
    GObject parent_instance;
    LmSession *session;
    GtkWindow *window;
    GtkWidget *picture, *keys;
    GHashTable *down; /* the LmKey of each hardware code that is down */
    bool is_active;
};

enum {
    PROP_ACTIVE = 1
};

G_DEFINE_FINAL_TYPE(LmKeyCapture, lm_key_capture, G_TYPE_OBJECT)

/* Keys that GDK and the table of keys name differently. */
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
static LmKey key_of(LmKeyCapture *self, guint keyval, guint code)
{
    guint plain;

    if (!(keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9) &&
        gdk_display_translate_key(gtk_widget_get_display(GTK_WIDGET(self->window)), code, 0, 0, &plain, NULL,
                                  NULL, NULL) &&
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

/* The tag of the focused element, or of the control that it is a part of. NULL if nothing has focus. */
static const LmTagInfo *focused_tag(LmKeyCapture *self)
{
    const LmWorld *world = lm_session_get_world(self->session);
    LmIndex focused = lm_global(world)->focused;

    if (focused == LM_NONE)
        return NULL;
    return lm_element_tag(world,
                          lm_part_owner(world, focused) != LM_NONE ? lm_part_owner(world, focused) : focused);
}

static bool text_has_focus(LmKeyCapture *self)
{
    return focused_tag(self) && focused_tag(self)->value == LM_HOLDS_TEXT;
}

/* Whether the focused control has a use for a key that would otherwise be a shortcut of the window. */
static bool control_uses(LmKeyCapture *self, guint keyval, GdkModifierType modifiers)
{
    static const guint editing[] = {GDK_KEY_a,   GDK_KEY_Left,      GDK_KEY_Right, GDK_KEY_Home,
                                    GDK_KEY_End, GDK_KEY_BackSpace, GDK_KEY_Delete};

    if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
        return focused_tag(self) && (focused_tag(self)->flags & LM_HAS_STATE);
    for (gsize i = 0; i < G_N_ELEMENTS(editing); i++) {
        if (gdk_keyval_to_lower(keyval) == editing[i])
            return (modifiers & GDK_CONTROL_MASK) && text_has_focus(self);
    }
    return false;
}

/* The keyboard repeats thirty times a second, so a repeat is sent only where it can have an effect. */
static bool repeat_matters(LmKeyCapture *self, LmKey key)
{
    const LmDocument *document = lm_session_get_document(self->session);

    for (LmIndex i = 0; i < document->n_bindings; i++) {
        const LmBindingDecl *binding = &document->bindings[i];
        if (binding->event == LM_REPEAT && lm_action_has_key(&document->actions[binding->action], key))
            return true;
    }
    return lm_engine_navigation(document, key, 0).type == LM_EVENT_NAVIGATION_MOVE || text_has_focus(self);
}

/* The window keeps its shortcuts, unless the layout has a use for their keys. */
static bool is_window_shortcut(LmKeyCapture *self, LmKey key, guint keyval, GdkModifierType modifiers)
{
    const LmDocument *document = lm_session_get_document(self->session);
    bool is_function = keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12;
    bool is_modifier = keyval >= GDK_KEY_Shift_L && keyval <= GDK_KEY_Hyper_R;

    if (keyval == GDK_KEY_F8)
        return true;
    if (control_uses(self, keyval, modifiers))
        return false;
    if (is_function || is_modifier || keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
        return !layout_uses(document, key);
    return ((modifiers & GDK_CONTROL_MASK) && !layout_uses(document, key_of_keyval(GDK_KEY_Control_L))) ||
           ((modifiers & GDK_ALT_MASK) && !layout_uses(document, key_of_keyval(GDK_KEY_Alt_L)));
}

static LmModifiers convert_modifiers(GdkModifierType modifiers)
{
    return (modifiers & GDK_SHIFT_MASK ? LM_MOD_SHIFT : 0) |
           (modifiers & GDK_CONTROL_MASK ? LM_MOD_CTRL : 0) | (modifiers & GDK_ALT_MASK ? LM_MOD_ALT : 0);
}

static gboolean on_pressed(LmKeyCapture *self, guint keyval, guint code, GdkModifierType modifiers)
{
    if (!self->is_active)
        return FALSE;

    LmKey key = key_of(self, keyval, code);
    if (is_window_shortcut(self, key, keyval, modifiers))
        return FALSE;
    if (key == LM_KEY_NONE)
        return TRUE;

    bool is_repeat = !g_hash_table_insert(self->down, GUINT_TO_POINTER(code), GINT_TO_POINTER(key));
    if (!is_repeat || (lm_session_holds_key(self->session, key) && repeat_matters(self, key)))
        lm_session_press_key(self->session, key, convert_modifiers(modifiers));
    return TRUE;
}

static void on_released(LmKeyCapture *self, guint keyval, guint code)
{
    gpointer key;

    if (g_hash_table_steal_extended(self->down, GUINT_TO_POINTER(code), NULL, &key))
        lm_session_release_key(self->session, GPOINTER_TO_INT(key));
}

static gboolean release(gpointer code, gpointer key, gpointer session)
{
    lm_session_release_key(session, GPOINTER_TO_INT(key));
    return TRUE;
}

/* For when the real releases will go elsewhere. */
static void release_all(LmKeyCapture *self)
{
    g_hash_table_foreach_remove(self->down, release, self->session);
}

static void set_active(LmKeyCapture *self, bool is_active)
{
    is_active &=
        gtk_window_get_focus(self->window) == self->picture && !lm_session_is_inspecting(self->session);
    if (is_active == self->is_active)
        return;
    self->is_active = is_active;
    release_all(self);
    g_object_notify(G_OBJECT(self), "active");
}

static void on_focus_moved(LmKeyCapture *self)
{
    set_active(self, true);
}

static void on_changed(LmKeyCapture *self, LmSessionChanges changes)
{
    if ((changes & LM_CHANGED_WORKSPACE) && !(changes & LM_CHANGED_SIM))
        set_active(self, true);
}

static bool is_within(GtkWidget *widget, GtkWidget *top)
{
    return widget && (widget == top || gtk_widget_is_ancestor(widget, top));
}

static void on_clicked(LmKeyCapture *self, int n_presses, double x, double y)
{
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self->window), x, y, GTK_PICK_DEFAULT);

    if (!is_within(target, self->keys))
        set_active(self, is_within(target, self->picture));
}

static void lm_key_capture_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, LM_KEY_CAPTURE(object)->is_active);
}

static void lm_key_capture_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    LmKeyCapture *self = LM_KEY_CAPTURE(object);

    if (g_value_get_boolean(value))
        gtk_widget_grab_focus(self->picture);
    set_active(self, g_value_get_boolean(value));
}

static void lm_key_capture_finalize(GObject *object)
{
    LmKeyCapture *self = LM_KEY_CAPTURE(object);

    g_hash_table_unref(self->down);
    g_object_unref(self->session);
    G_OBJECT_CLASS(lm_key_capture_parent_class)->finalize(object);
}

static void lm_key_capture_class_init(LmKeyCaptureClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = lm_key_capture_get_property;
    object_class->set_property = lm_key_capture_set_property;
    object_class->finalize = lm_key_capture_finalize;
    g_object_class_install_property(
        object_class, PROP_ACTIVE,
        g_param_spec_boolean("active", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void lm_key_capture_init(LmKeyCapture *self)
{
    self->down = g_hash_table_new(NULL, NULL);
}

LmKeyCapture *lm_key_capture_new(GtkWindow *window, GtkWidget *picture, GtkWidget *keys, LmSession *session)
{
    LmKeyCapture *self = g_object_new(LM_TYPE_KEY_CAPTURE, NULL);
    GtkEventController *keyboard = gtk_event_controller_key_new();
    GtkEventController *clicks = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

    self->session = g_object_ref(session);
    self->window = window;
    self->picture = picture;
    self->keys = keys;
    g_signal_connect_object(keyboard, "key-pressed", G_CALLBACK(on_pressed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(keyboard, "key-released", G_CALLBACK(on_released), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(clicks, "pressed", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(release_all), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    /* On the window, so as to come before its shortcuts. */
    gtk_event_controller_set_propagation_phase(keyboard, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_phase(clicks, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(window), keyboard);
    gtk_widget_add_controller(GTK_WIDGET(window), clicks);
    return self;
}
