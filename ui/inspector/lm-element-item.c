#include "ui/inspector/lm-element-item.h"

#include <glib/gi18n-lib.h>

#include "state/lm-tree.h"
#include "ui/canvas/lm-element-actions.h"
#include "ui/inspector/lm-inspector-parts.h"

enum {
    INDENT = 14,
    /* Deeper levels are indented less and less, so that their names keep some room. */
    FULL_INDENTS = 6,
    DEEP_INDENT = 6,
    MAX_INDENT = 150,
};

struct _LmElementItem {
    GtkBox parent_instance;
    LmSession *session;
    LmIndex element;
    bool is_alt_down;
    GtkWidget *fold, *warning, *mark, *eye;
    GtkLabel *title;
};

G_DEFINE_FINAL_TYPE(LmElementItem, lm_element_item, GTK_TYPE_BOX)

static guint fold_signal;

/* False if the button already has that icon. */
static bool set_icon(GtkWidget *button, const char *icon)
{
    if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(button)), icon) == 0)
        return false;
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    return true;
}

static void show_fold(LmElementItem *self, const LmElementRow *row)
{
    int indent = MIN(row->depth, FULL_INDENTS) * INDENT + MAX(row->depth - FULL_INDENTS, 0) * DEEP_INDENT;

    if (set_icon(self->fold, row->is_open ? "lm-open-symbolic" : "lm-closed-symbolic"))
        lm_set_accessible_name(self->fold, row->is_open ? _("Fold") : _("Unfold"));
    gtk_widget_set_child_visible(self->fold, row->has_children);
    gtk_widget_set_margin_start(self->fold, MIN(indent, MAX_INDENT));
}

static void show_eye(LmElementItem *self, bool is_shown)
{
    lm_set_css_class(self->eye, "closed", !is_shown);
    if (!set_icon(self->eye, is_shown ? "lm-eye-symbolic" : "lm-eye-closed-symbolic"))
        return;
    lm_set_accessible_name(self->eye, is_shown ? _("Hide") : _("Show"));
    gtk_widget_set_tooltip_text(self->eye,
                                is_shown ? _("Hide this element (H). Alt+click hides its siblings.")
                                         : _("Show this element (H). Alt+click also hides its siblings."));
}

void lm_element_item_set(LmElementItem *self, const LmElementRow *row, bool is_changed, const char *problem)
{
    const LmWorld *world = lm_session_get_world(self->session);
    LmIndex element = row->element;
    bool is_heading = element == LM_NONE;
    bool is_dim = is_heading || lm_tree_drawn_verdict(world, element).reason != LM_REASON_NONE;
    g_autofree char *markup =
        is_heading
            ? g_markup_escape_text(_("Screens that are not open"), -1)
            : lm_element_markup(world, element,
                                row->is_match || element == lm_session_get_selected(self->session), is_dim);

    self->element = element;
    lm_label_update(self->title, markup);
    lm_set_css_class(GTK_WIDGET(self), "dim", is_dim);
    lm_set_css_class(GTK_WIDGET(self), "heading-row", is_heading);
    show_fold(self, row);
    if (problem)
        gtk_widget_set_tooltip_text(self->warning, problem);
    gtk_widget_set_visible(self->warning, problem != NULL);
    gtk_widget_set_visible(self->mark, is_changed);
    gtk_widget_set_visible(self->eye, lm_element_can_change(world, element) && element != LM_ROOT);
    if (!is_heading)
        show_eye(self, lm_element_is_shown(world, element));
}

LmIndex lm_element_item_get_element(LmElementItem *self)
{
    return self->element;
}

static void on_fold_clicked(LmElementItem *self)
{
    g_signal_emit(self, fold_signal, 0);
}

static void on_eye_pressed(LmElementItem *self, int n_presses, double x, double y, GtkEventController *click)
{
    self->is_alt_down = gtk_event_controller_get_current_event_state(click) & GDK_ALT_MASK;
}

static void on_eye_clicked(LmElementItem *self)
{
    if (lm_session_is_stale(self->session))
        return;
    if (self->is_alt_down)
        lm_element_toggle_siblings(self->session, self->element);
    else
        lm_element_toggle_shown(self->session, self->element);
    self->is_alt_down = false;
}

static gboolean show_whole_title(GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
    return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

static void lm_element_item_finalize(GObject *object)
{
    g_object_unref(LM_ELEMENT_ITEM(object)->session);
    G_OBJECT_CLASS(lm_element_item_parent_class)->finalize(object);
}

static void lm_element_item_class_init(LmElementItemClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = lm_element_item_finalize;
    gtk_widget_class_set_css_name(widget_class, "lmelement");
    gtk_widget_class_set_template_from_resource(widget_class, LM_INSPECTOR_UI "lm-element-item.ui");
    gtk_widget_class_bind_template_child(widget_class, LmElementItem, fold);
    gtk_widget_class_bind_template_child(widget_class, LmElementItem, title);
    gtk_widget_class_bind_template_child(widget_class, LmElementItem, warning);
    gtk_widget_class_bind_template_child(widget_class, LmElementItem, mark);
    gtk_widget_class_bind_template_child(widget_class, LmElementItem, eye);
    gtk_widget_class_bind_template_callback(widget_class, on_fold_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_eye_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_eye_clicked);
    gtk_widget_class_bind_template_callback(widget_class, show_whole_title);
    fold_signal =
        g_signal_new("fold", LM_TYPE_ELEMENT_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_element_item_init(LmElementItem *self)
{
    self->element = LM_NONE;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lm_element_item_new(LmSession *session)
{
    LmElementItem *self = g_object_new(LM_TYPE_ELEMENT_ITEM, NULL);

    self->session = g_object_ref(session);
    return GTK_WIDGET(self);
}
