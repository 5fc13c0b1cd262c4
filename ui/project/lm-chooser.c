#include "ui/project/lm-chooser.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "ui/project/lm-chooser-row.h"

enum {
    PAGE_ROWS = 6
};

struct _LmChooser {
    GtkPopover parent_instance;
    LmProjectModel *model;
    GListStore *shown; /* LmScreenItem, and a GtkStringObject for the heading */
    GtkSingleSelection *selection;
    GtkEditable *search;
    GtkListView *list;
    GtkWidget *scroller;
    GtkLabel *note;
    bool is_unfolded;
    guint preview_idle;
};

G_DEFINE_FINAL_TYPE(LmChooser, lm_chooser, GTK_TYPE_POPOVER)

static bool is_current(LmChooser *self, const LmScreenItem *item)
{
    return g_strcmp0(item->relative, lm_project_model_get_current(self->model)) == 0;
}

/* Every word must be somewhere in the path. */
static bool matches(const LmScreenItem *item, GStrv words)
{
    g_autofree char *path = g_strconcat(item->folder, "/", item->name, NULL);
    g_autofree char *folded = g_utf8_casefold(path, -1);

    for (; *words; words++) {
        if (!strstr(folded, *words))
            return false;
    }
    return true;
}

static void select_row(LmChooser *self, guint position)
{
    if (position >= g_list_model_get_n_items(G_LIST_MODEL(self->shown)))
        return;
    gtk_single_selection_set_selected(self->selection, position);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

static void show_note(LmChooser *self, guint n_rows)
{
    bool is_empty = lm_project_model_get_items(self->model)->len == 0;

    gtk_widget_set_visible(self->scroller, n_rows > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->note), n_rows == 0);
    gtk_label_set_text(self->note, !is_empty ? _("No screen or widget matches.")
                                   : lm_project_model_is_listing(self->model)
                                       ? _("Looking for screens…")
                                       : _("This project has no screens."));
}

static void add_heading(GPtrArray *rows, guint n_folded)
{
    g_autofree char *title = g_strdup_printf(_("Widgets and Templates (%u)"), n_folded);

    g_ptr_array_add(rows, gtk_string_object_new(title));
}

/* Selects `wanted` if it is among the rows, and otherwise the open screen, or while searching the first. */
static void fill(LmChooser *self, gconstpointer wanted)
{
    const GPtrArray *items = lm_project_model_get_items(self->model);
    g_autofree char *query = g_strstrip(g_utf8_casefold(gtk_editable_get_text(self->search), -1));
    g_auto(GStrv) words = g_strsplit(query, " ", -1);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_object_unref);
    guint selected = 0;

    for (guint i = 0; i < items->len; i++) {
        LmScreenItem *item = items->pdata[i];

        if (!*query && !item->is_screen && LM_SCREEN_ITEM(items->pdata[i - 1])->is_screen)
            add_heading(rows, items->len - i);
        if (*query ? !matches(item, words) : !item->is_screen && !self->is_unfolded)
            continue;
        if (wanted ? item == wanted : !*query && is_current(self, item))
            selected = rows->len;
        g_ptr_array_add(rows, g_object_ref(item));
    }
    g_list_store_splice(self->shown, 0, g_list_model_get_n_items(G_LIST_MODEL(self->shown)), rows->pdata,
                        rows->len);
    show_note(self, rows->len);
    select_row(self, selected);
}

static void on_search_changed(LmChooser *self)
{
    fill(self, NULL);
}

static void on_model_changed(LmChooser *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        fill(self, gtk_single_selection_get_selected_item(self->selection));
}

static void activate_row(LmChooser *self, guint position)
{
    g_autoptr(GObject) row = g_list_model_get_item(G_LIST_MODEL(self->shown), position);

    if (LM_IS_SCREEN_ITEM(row)) {
        gtk_popover_popdown(GTK_POPOVER(self));
        g_signal_emit_by_name(self, "chosen", row);
    } else if (row) {
        self->is_unfolded = !self->is_unfolded;
        gtk_widget_grab_focus(GTK_WIDGET(self->search));
        fill(self, NULL);
        select_row(self, position + self->is_unfolded);
    }
}

static void activate_selected(LmChooser *self)
{
    activate_row(self, gtk_single_selection_get_selected(self->selection));
}

/* The search keeps the keyboard, and the arrows move through the list. */
static gboolean on_key_pressed(LmChooser *self, guint key)
{
    int last = (int)g_list_model_get_n_items(G_LIST_MODEL(self->shown)) - 1;
    int step = key == GDK_KEY_Down || key == GDK_KEY_KP_Down ? 1
               : key == GDK_KEY_Up || key == GDK_KEY_KP_Up   ? -1
               : key == GDK_KEY_Page_Down                    ? PAGE_ROWS
               : key == GDK_KEY_Page_Up                      ? -PAGE_ROWS
                                                             : 0;

    if (step != 0 && last >= 0)
        select_row(self, CLAMP((int)gtk_single_selection_get_selected(self->selection) + step, 0, last));
    return step != 0;
}

/* A list binds far more rows than can be seen, so the previews are asked for by what is drawn. */
static void request_previews(gpointer data)
{
    LmChooser *self = data;
    bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    float height = (float)gtk_widget_get_height(self->scroller);

    self->preview_idle = 0;
    lm_project_model_drop_requests(self->model);
    for (GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(self->list)); cell;
         cell = gtk_widget_get_next_sibling(cell)) {
        GtkWidget *row = gtk_widget_get_first_child(cell);
        LmScreenItem *item = LM_IS_CHOOSER_ROW(row) ? lm_chooser_row_get_item(LM_CHOOSER_ROW(row)) : NULL;
        graphene_rect_t bounds;

        if (item && gtk_widget_get_mapped(cell) && gtk_widget_compute_bounds(cell, self->scroller, &bounds) &&
            bounds.origin.y + bounds.size.height >= 0 && bounds.origin.y <= height)
            lm_project_model_want_preview(self->model, item, is_dark);
    }
}

static void lm_chooser_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LmChooser *self = LM_CHOOSER(widget);

    GTK_WIDGET_CLASS(lm_chooser_parent_class)->snapshot(widget, snapshot);
    if (!self->preview_idle)
        self->preview_idle = g_idle_add_once(request_previews, self);
}

static void set_up_row(LmChooser *self, GtkListItem *cell)
{
    gtk_list_item_set_child(cell, g_object_new(LM_TYPE_CHOOSER_ROW, NULL));
}

static void bind_row(LmChooser *self, GtkListItem *cell)
{
    LmChooserRow *row = LM_CHOOSER_ROW(gtk_list_item_get_child(cell));
    gpointer item = gtk_list_item_get_item(cell);

    if (LM_IS_SCREEN_ITEM(item))
        lm_chooser_row_show_item(row, item, is_current(self, item));
    else
        lm_chooser_row_show_heading(row, gtk_string_object_get_string(item), self->is_unfolded);
}

static void unbind_row(LmChooser *self, GtkListItem *cell)
{
    lm_chooser_row_show_item(LM_CHOOSER_ROW(gtk_list_item_get_child(cell)), NULL, false);
}

static void lm_chooser_show(GtkWidget *widget)
{
    LmChooser *self = LM_CHOOSER(widget);
    const GPtrArray *items = lm_project_model_get_items(self->model);

    for (guint i = 0; i < items->len; i++)
        self->is_unfolded |= !LM_SCREEN_ITEM(items->pdata[i])->is_screen && is_current(self, items->pdata[i]);
    lm_project_model_refresh(self->model);
    gtk_editable_set_text(self->search, "");
    fill(self, NULL);
    GTK_WIDGET_CLASS(lm_chooser_parent_class)->show(widget);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void lm_chooser_closed(GtkPopover *popover)
{
    if (LM_CHOOSER(popover)->model)
        lm_project_model_drop_requests(LM_CHOOSER(popover)->model);
}

static void lm_chooser_dispose(GObject *object)
{
    LmChooser *self = LM_CHOOSER(object);

    g_clear_handle_id(&self->preview_idle, g_source_remove);
    G_OBJECT_CLASS(lm_chooser_parent_class)->dispose(object);
    g_clear_object(&self->selection);
    g_clear_object(&self->model);
}

static void lm_chooser_class_init(LmChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_chooser_dispose;
    GTK_POPOVER_CLASS(klass)->closed = lm_chooser_closed;
    widget_class->show = lm_chooser_show;
    widget_class->snapshot = lm_chooser_snapshot;
    g_signal_new("chosen", LM_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 LM_TYPE_SCREEN_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/project/lm-chooser.ui");
    gtk_widget_class_bind_template_child(widget_class, LmChooser, search);
    gtk_widget_class_bind_template_child(widget_class, LmChooser, list);
    gtk_widget_class_bind_template_child(widget_class, LmChooser, scroller);
    gtk_widget_class_bind_template_child(widget_class, LmChooser, note);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, activate_row);
    gtk_widget_class_bind_template_callback(widget_class, activate_selected);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, unbind_row);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void lm_chooser_init(LmChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->shown = g_list_store_new(G_TYPE_OBJECT);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->shown));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
}

GtkWidget *lm_chooser_new(LmProjectModel *model)
{
    LmChooser *self = g_object_new(LM_TYPE_CHOOSER, NULL);

    self->model = g_object_ref(model);
    g_signal_connect_object(model, "changed", G_CALLBACK(on_model_changed), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
