#include "ui/panes/lm-tree-pane.h"

#include <glib/gi18n-lib.h>

#include "ui/panes/lm-tree-rows.h"
#include "ui/widgets/lm-row-list.h"

struct _LmTreePane {
    LmSessionPane parent_instance;
    LmRowList *list;
    LmTreeRows *rows;
    guint n_rows;
};

G_DEFINE_FINAL_TYPE(LmTreePane, lm_tree_pane, LM_TYPE_SESSION_PANE)

static void fill(gpointer pane, guint position, LmRowData *data)
{
    lm_tree_rows_fill(LM_TREE_PANE(pane)->rows, position, data);
}

static void on_fold(LmTreePane *self, guint position)
{
    if (!lm_tree_rows_toggle(self->rows, position))
        return;
    self->n_rows = lm_tree_rows_list(self->rows);
    lm_row_list_update(self->list, self->n_rows);
}

static void on_activated(LmTreePane *self, guint position)
{
    LmIndex screen = lm_tree_rows_get_screen(self->rows, position);

    if (screen != LM_NONE)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.go-to-screen", "i", screen);
}

static void lm_tree_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmTreePane *self = LM_TREE_PANE(pane);

    if (changes & LM_CHANGED_SIM)
        lm_tree_rows_reset(self->rows);
    if (changes & LM_CHANGED_STRUCTURE)
        self->n_rows = lm_tree_rows_list(self->rows);
    if (changes & (LM_CHANGED_STRUCTURE | LM_CHANGED_CURSOR | LM_CHANGED_SELECTION))
        lm_row_list_update(self->list, self->n_rows);
    if (changes & LM_CHANGED_SELECTION)
        lm_row_list_scroll_to(self->list,
                              lm_tree_rows_find(self->rows, lm_session_get_selected(lm_pane_session(self))));
}

static void lm_tree_pane_finalize(GObject *object)
{
    lm_tree_rows_free(LM_TREE_PANE(object)->rows);
    G_OBJECT_CLASS(lm_tree_pane_parent_class)->finalize(object);
}

static void lm_tree_pane_constructed(GObject *object)
{
    LmTreePane *self = LM_TREE_PANE(object);

    G_OBJECT_CLASS(lm_tree_pane_parent_class)->constructed(object);
    self->rows = lm_tree_rows_new(lm_pane_session(self));
    self->list = lm_row_list_new(lm_pane_session(self), _("Activatable Tree"), fill, self);
    lm_row_list_fit_rows(self->list);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
    g_signal_connect_swapped(self->list, "fold", G_CALLBACK(on_fold), self);
    g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_activated), self);
}

static void lm_tree_pane_class_init(LmTreePaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_tree_pane_update;
    G_OBJECT_CLASS(klass)->constructed = lm_tree_pane_constructed;
    G_OBJECT_CLASS(klass)->finalize = lm_tree_pane_finalize;
}

static void lm_tree_pane_init(LmTreePane *self)
{
    GtkLabel *order = lm_status_label_new();

    gtk_label_set_text(order, _("front first"));
    lm_session_pane_set_tools(LM_SESSION_PANE(self), GTK_WIDGET(order));
    gtk_widget_add_css_class(GTK_WIDGET(self), "tree");
}
