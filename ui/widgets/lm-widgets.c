#include "ui/widgets/lm-widgets.h"

void lm_set_css_class(GtkWidget *widget, const char *css_class, bool present)
{
    if (present == gtk_widget_has_css_class(widget, css_class))
        return;
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void lm_set_colour(GtkWidget *widget, LmColour colour)
{
    for (LmColour each = LM_COLOUR_TRICKLE; each <= LM_COLOUR_STOPPED; each++)
        lm_set_css_class(widget, lm_colour_class(each), each == colour);
}

void lm_set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void lm_label_update(GtkLabel *label, const char *markup)
{
    if (!markup)
        markup = "";
    if (!g_str_equal(gtk_label_get_label(label), markup))
        gtk_label_set_markup(label, markup);
    gtk_widget_set_visible(GTK_WIDGET(label), *markup != '\0');
}

void lm_key_cap_style(GtkWidget *cap, LmKey key)
{
    lm_set_css_class(cap, "key-cap", true);
    lm_set_css_class(cap, "pad", lm_key_info(key)->method == LM_METHOD_GAMEPAD);
}

GtkWidget *lm_pane_header_new(const char *title, GtkLabel **status)
{
    GtkWidget *header = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    GtkWidget *heading = gtk_label_new(title);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class(header, "pane-header");
    gtk_widget_add_css_class(heading, "heading");
    gtk_widget_add_css_class(label, "detail");
    gtk_box_append(GTK_BOX(header), heading);
    gtk_box_append(GTK_BOX(header), label);
    if (status)
        *status = GTK_LABEL(label);
    return header;
}

GtkWidget *lm_wrapping_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, css_class);
    return label;
}
