#include "ui/inspector/lm-inspector-parts.h"

#include <glib/gi18n-lib.h>

#include "base/lm-place.h"
#include "inspect/lm-element-title.h"

char *lm_element_markup(const LmWorld *world, LmIndex element, bool is_bold, bool is_dim)
{
    g_autofree char *title = lm_element_title(world, element);
    const char *subtitle = lm_element_subtitle(world, element);

    return g_markup_printf_escaped("<span weight='%s'>%s</span>%s<span alpha='%s'>%s</span>",
                                   is_bold ? "bold" : "normal", title, subtitle ? "  " : "",
                                   is_dim ? "100%" : "60%", subtitle ? subtitle : "");
}

static void open_place(LmSession *session, GObject *link)
{
    if (!lm_session_is_stale(session))
        lm_session_show_source(session, *(const LmPlace *)g_object_get_data(link, "place"));
}

GtkWidget *lm_place_link_new(LmSession *session)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, "max-width-chars", 22, NULL);
    GtkWidget *link = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "valign",
                                   GTK_ALIGN_CENTER, "visible", FALSE, NULL);

    gtk_widget_add_css_class(link, "place-link");
    lm_set_accessible_name(link, _("Show the source"));
    gtk_widget_set_cursor_from_name(link, "pointer");
    g_object_set_data_full(G_OBJECT(link), "place", g_new0(LmPlace, 1), g_free);
    g_signal_connect_object(link, "clicked", G_CALLBACK(open_place), session, G_CONNECT_SWAPPED);
    return link;
}

void lm_place_link_set(GtkWidget *link, LmPlace place)
{
    *(LmPlace *)g_object_get_data(G_OBJECT(link), "place") = place;
    gtk_widget_set_visible(link, lm_place_is_exact(place));
    if (!lm_place_is_exact(place))
        return;

    g_autofree char *file = g_filename_display_basename(place.file);
    g_autofree char *text = place.line ? g_strdup_printf("%s:%u", file, place.line) : g_strdup(file);
    g_autofree char *name = place.line ? g_strdup_printf(_("Show line %u of %s"), place.line, file)
                                       : g_strdup_printf(_("Show where this is in %s"), file);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(link))), text);
    gtk_widget_set_tooltip_text(link, name);
    lm_set_accessible_name(link, name);
}

void lm_box_clear(GtkBox *box)
{
    GtkWidget *child;

    lm_drop_focus(GTK_WIDGET(box));
    while ((child = gtk_widget_get_first_child(GTK_WIDGET(box))))
        gtk_box_remove(box, child);
}

bool lm_pane_lacks_selection(LmSessionPane *pane)
{
    return lm_session_get_selected(lm_pane_session(pane)) == LM_NONE;
}
