#include "ui/inspector/lm-declaration.h"

#include <glib/gi18n-lib.h>

#include "ui/inspector/lm-inspector-parts.h"

enum {
    SWATCH_SIZE = 13,
    LARGE_NUDGE = 10,
};

struct _LmDeclaration {
    GtkBox parent_instance;
    LmSession *session;
    char *property; /* NULL for the row that adds one */
    char *value;
    GtkWidget *button;
    /* These are made at the first edit. */
    GtkWidget *editor;
    GtkEditable *entry;
    GtkLabel *error;
};

G_DEFINE_FINAL_TYPE(LmDeclaration, lm_declaration, GTK_TYPE_BOX)

static guint applied_signal;

static void stop_editing(LmDeclaration *self)
{
    gtk_widget_set_visible(self->button, TRUE);
    if (gtk_widget_get_focus_child(self->editor))
        gtk_widget_grab_focus(self->button);
    gtk_widget_set_visible(self->editor, FALSE);
    lm_label_update(self->error, NULL);
}

static void apply(LmDeclaration *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
    g_autofree char *text = self->property ? g_strconcat(self->property, ": ", typed, NULL) : g_strdup(typed);
    g_autofree char *error = NULL;
    g_autoptr(GArray) edits = lm_overrides_read_style(lm_session_get_selected(self->session), text, &error);
    g_autofree char *markup = error ? g_markup_escape_text(error, -1) : NULL;

    lm_label_update(self->error, markup);
    lm_set_css_class(GTK_WIDGET(self->entry), "error", error != NULL);
    if (error)
        return;
    stop_editing(self);
    if (edits->len == 0)
        return;
    g_signal_emit(self, applied_signal, 0, g_array_index(edits, LmOverride, 0).name);
    lm_session_override(self->session, &g_array_index(edits, LmOverride, 0), edits->len);
}

/* Adds to the number that the value starts with. */
static bool nudge(LmDeclaration *self, int amount)
{
    const char *text = gtk_editable_get_text(self->entry);
    char *unit = NULL, digits[G_ASCII_DTOSTR_BUF_SIZE];
    double number = g_ascii_strtod(text, &unit);

    if (unit == text)
        return false;

    g_autofree char *changed =
        g_strconcat(g_ascii_formatd(digits, sizeof digits, "%.9g", number + amount), unit, NULL);
    gtk_editable_set_text(self->entry, changed);
    gtk_editable_select_region(self->entry, 0, -1);
    return true;
}

static gboolean on_key(LmDeclaration *self, guint key, guint code, GdkModifierType modifiers)
{
    int amount = modifiers & GDK_SHIFT_MASK ? LARGE_NUDGE : 1;

    if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        return nudge(self, key == GDK_KEY_Up ? amount : -amount);
    if (key == GDK_KEY_Escape)
        stop_editing(self);
    return key == GDK_KEY_Escape;
}

/* The focus is in the midst of moving, so the editor is hidden only afterwards. */
static gboolean stop_if_left(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    if (!gtk_widget_get_focus_child(LM_DECLARATION(widget)->editor))
        stop_editing(LM_DECLARATION(widget));
    return G_SOURCE_REMOVE;
}

static void on_focus_left(LmDeclaration *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), stop_if_left, NULL, NULL);
}

static void make_editor(LmDeclaration *self)
{
    GtkEventController *keys = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();
    g_autofree char *name = self->property ? g_strconcat(self->property, ":", NULL) : NULL;

    self->editor = lm_box_new(GTK_ORIENTATION_HORIZONTAL, 6, "editor");
    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, "placeholder-text",
                               name ? NULL : "width: 200px", NULL);
    self->error = GTK_LABEL(lm_wrapping_label_new("", "stopped"));
    if (name)
        gtk_box_append(GTK_BOX(self->editor),
                       g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(self->editor), GTK_WIDGET(self->entry));
    gtk_box_append(GTK_BOX(self), self->editor);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->error));
    lm_set_accessible_name(GTK_WIDGET(self->entry), name ? self->property : _("Property and value"));
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(apply), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_focus_left), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(self->editor, keys);
    gtk_widget_add_controller(self->editor, focus);
}

static void start_editing(LmDeclaration *self)
{
    if (!self->editor)
        make_editor(self);
    gtk_editable_set_text(self->entry, self->value ? self->value : "");
    gtk_widget_remove_css_class(GTK_WIDGET(self->entry), "error");
    lm_label_update(self->error, NULL);
    gtk_widget_set_visible(self->editor, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_widget_set_visible(self->button, FALSE);
}

static GtkWidget *new_swatch(guint32 color)
{
    guint32 pixel = GUINT32_TO_BE(color);
    g_autoptr(GBytes) bytes = g_bytes_new(&pixel, sizeof pixel);
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(1, 1, GDK_MEMORY_R8G8B8A8, bytes, sizeof pixel);

    return g_object_new(GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", SWATCH_SIZE, "valign",
                        GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes", (const char *[]){"swatch", NULL},
                        NULL);
}

static void show_line(LmDeclaration *self, const LmStyleLine *line)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    g_autofree char *text = g_strconcat(line->property, ": ", line->value, NULL);
    g_autofree char *whole = g_strconcat(text, line->resolved ? " = " : NULL, line->resolved, NULL);
    g_autofree char *name =
        line->is_overridden ? g_strdup_printf(_("%s (overridden)"), whole) : g_strdup(whole);

    self->property = g_strdup(line->property);
    self->value = g_strdup(line->value);
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1,
                                     "single-line-mode", TRUE, NULL));
    if (line->color)
        gtk_box_append(box, new_swatch(line->color));
    gtk_button_set_child(GTK_BUTTON(self->button), GTK_WIDGET(box));
    gtk_widget_set_tooltip_text(self->button, name);
    lm_set_accessible_name(self->button, name);
    lm_set_css_class(GTK_WIDGET(self), "overridden", line->is_overridden);
}

static void lm_declaration_finalize(GObject *object)
{
    LmDeclaration *self = LM_DECLARATION(object);

    g_free(self->property);
    g_free(self->value);
    g_object_unref(self->session);
    G_OBJECT_CLASS(lm_declaration_parent_class)->finalize(object);
}

static void lm_declaration_class_init(LmDeclarationClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_declaration_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lmdeclaration");
    applied_signal = g_signal_new("applied", LM_TYPE_DECLARATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void lm_declaration_init(LmDeclaration *self)
{
    self->button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(start_editing), self);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), self->button);
}

GtkWidget *lm_declaration_new(LmSession *session, const LmStyleLine *line)
{
    LmDeclaration *self = g_object_new(LM_TYPE_DECLARATION, NULL);

    self->session = g_object_ref(session);
    if (line) {
        show_line(self, line);
    } else {
        gtk_button_set_label(GTK_BUTTON(self->button), _("Add a property…"));
        lm_set_accessible_name(self->button, _("Add a property…"));
        gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->button))), 0);
        gtk_widget_add_css_class(self->button, "add");
    }
    return GTK_WIDGET(self);
}
