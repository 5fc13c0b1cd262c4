#include "ui/project/lm-chooser-row.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/lm-widgets.h"

struct _LmChooserRow {
    GtkBox parent_instance;
    LmScreenItem *item;
    GtkWidget *frame, *current;
    GtkPicture *thumbnail;
    GtkImage *arrow, *status_icon;
    GtkLabel *name, *folder, *status;
};

G_DEFINE_FINAL_TYPE(LmChooserRow, lm_chooser_row, GTK_TYPE_BOX)

static char *describe_status(const LmPreview *preview)
{
    guint count = preview->n_problems;

    if (!preview->thumbnail)
        return g_strdup(_("Cannot be opened"));
    if (count == 0)
        return g_strdup(preview->is_complete ? _("No problems") : _("Partly checked"));
    return g_strdup_printf(preview->is_cut_short ? ngettext("%u+ problem", "%u+ problems", count)
                                                 : ngettext("%u problem", "%u problems", count),
                           count);
}

static void show_preview(LmChooserRow *self)
{
    const LmScreenItem *item = self->item;
    const LmPreview *preview = &item->preview;
    bool has_problems = item->has_preview && (preview->n_problems > 0 || !preview->thumbnail);
    bool is_clean = item->has_preview && !has_problems && preview->is_complete;
    g_autofree char *status = item->has_preview ? describe_status(preview) : g_strdup(_("Checking…"));
    g_autofree char *name = g_strjoin(", ", item->name, item->folder, status, NULL);

    gtk_picture_set_paintable(self->thumbnail, GDK_PAINTABLE(preview->thumbnail));
    gtk_label_set_text(self->status, status);
    gtk_image_set_from_icon_name(self->status_icon,
                                 has_problems ? "lm-warning-symbolic" : "lm-check-symbolic");
    gtk_widget_set_visible(GTK_WIDGET(self->status_icon), has_problems || is_clean);
    lm_set_css_class(GTK_WIDGET(self), "has-problems", has_problems);
    lm_set_accessible_name(GTK_WIDGET(self), name);
}

static void set_item(LmChooserRow *self, LmScreenItem *item)
{
    if (self->item)
        g_signal_handlers_disconnect_by_data(self->item, self);
    g_set_object(&self->item, item);
    if (item)
        g_signal_connect_swapped(item, "changed", G_CALLBACK(show_preview), self);
}

/* The last two folders say the most, and a longer path would be cut in the middle of a name. */
static void show_folder(LmChooserRow *self, const char *folder)
{
    const char *last = strrchr(folder, '/');
    const char *cut = last ? g_strrstr_len(folder, last - folder, "/") : NULL;
    g_autofree char *text = cut ? g_strconcat("…", cut, NULL) : g_strdup(folder);

    gtk_label_set_text(self->folder, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->folder), cut ? folder : NULL);
}

static void show_parts(LmChooserRow *self, bool is_heading)
{
    gpointer of_item[] = {self->frame, self->folder, self->status, self->status_icon, self->current};

    for (gsize i = 0; i < G_N_ELEMENTS(of_item); i++)
        gtk_widget_set_visible(of_item[i], !is_heading);
    gtk_widget_set_visible(GTK_WIDGET(self->arrow), is_heading);
}

void lm_chooser_row_show_item(LmChooserRow *self, LmScreenItem *item, bool is_current)
{
    set_item(self, item);
    if (!item)
        return;
    show_parts(self, false);
    gtk_widget_set_visible(self->current, is_current);
    gtk_label_set_text(self->name, item->name);
    show_folder(self, item->folder);
    show_preview(self);
}

void lm_chooser_row_show_heading(LmChooserRow *self, const char *title, bool is_open)
{
    set_item(self, NULL);
    show_parts(self, true);
    gtk_label_set_text(self->name, title);
    gtk_image_set_from_icon_name(self->arrow, is_open ? "lm-open-symbolic" : "lm-closed-symbolic");
    lm_set_accessible_name(GTK_WIDGET(self), title);
}

LmScreenItem *lm_chooser_row_get_item(LmChooserRow *self)
{
    return self->item;
}

static void lm_chooser_row_dispose(GObject *object)
{
    set_item(LM_CHOOSER_ROW(object), NULL);
    G_OBJECT_CLASS(lm_chooser_row_parent_class)->dispose(object);
}

static void lm_chooser_row_class_init(LmChooserRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_chooser_row_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/project/lm-chooser-row.ui");
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, frame);
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, current);
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, arrow);
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, status_icon);
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, name);
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, folder);
    gtk_widget_class_bind_template_child(widget_class, LmChooserRow, status);
}

static void lm_chooser_row_init(LmChooserRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
