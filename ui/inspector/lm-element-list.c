#include "ui/inspector/lm-element-list.h"

#include <glib/gi18n-lib.h>

#include "ui/canvas/lm-element-actions.h"
#include "ui/inspector/lm-element-item.h"
#include "ui/inspector/lm-inspector-parts.h"
#include "ui/widgets/lm-lazy-list.h"

enum {
    /* The list learns its height a frame after its rows change, so a scroll waits for one frame of these. */
    SCROLL_FRAMES = 3
};

struct _LmElementList {
    AdwBin parent_instance;
    LmSession *session;
    LmElementTree *tree;
    GtkWidget *view;
    LmLazyList *model;
    GtkSingleSelection *selection;
    GPtrArray *items;     /* the GtkListItems that have a row */
    GHashTable *changed;  /* the elements that the user has changed */
    GHashTable *problems; /* an element's id, to the symptom of its first finding */
    bool is_updating;
    LmIndex wanted_row; /* to scroll to */
    int scrolls_left;
};

G_DEFINE_FINAL_TYPE(LmElementList, lm_element_list, ADW_TYPE_BIN)

static void fill_item(LmElementList *self, GtkListItem *item)
{
    guint position = gtk_list_item_get_position(item);

    if (position >= lm_element_tree_length(self->tree))
        return;

    const LmElementRow *row = lm_element_tree_row(self->tree, position);
    gtk_list_item_set_selectable(item, row->element != LM_NONE);
    lm_element_item_set(
        LM_ELEMENT_ITEM(gtk_list_item_get_child(item)), row,
        g_hash_table_contains(self->changed, GINT_TO_POINTER(row->element)),
        row->element == LM_NONE
            ? NULL
            : g_hash_table_lookup(self->problems,
                                  lm_element_id(lm_session_get_world(self->session), row->element)));
}

void lm_element_list_set_findings(LmElementList *self, const LmCheck *check)
{
    g_hash_table_remove_all(self->problems);
    for (guint i = check ? check->findings->len : 0; i-- > 0;) {
        const LmFinding *finding = check->findings->pdata[i];

        if (finding->element && lm_check_code_severity(finding->code) != LM_SEVERITY_NOTE)
            g_hash_table_insert(self->problems, g_strdup(finding->element), g_strdup(finding->symptom));
    }
}

static LmIndex selected_row(LmElementList *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);

    return position < lm_element_tree_length(self->tree) ? (LmIndex)position : LM_NONE;
}

void lm_element_list_update(LmElementList *self)
{
    g_autoptr(GArray) overrides = lm_overrides_list(lm_session_get_sim(self->session));
    LmIndex row = lm_element_tree_find(self->tree, lm_session_get_selected(self->session));

    g_hash_table_remove_all(self->changed);
    for (guint i = 0; i < overrides->len; i++)
        g_hash_table_add(self->changed, GINT_TO_POINTER(g_array_index(overrides, LmOverride, i).element));
    /* A scroll that is under way must wait until the new rows are laid out. */
    if (self->scrolls_left > 0 &&
        g_list_model_get_n_items(G_LIST_MODEL(self->model)) != lm_element_tree_length(self->tree))
        self->scrolls_left = SCROLL_FRAMES;
    self->is_updating = true;
    lm_lazy_list_resize(self->model, lm_element_tree_length(self->tree));
    gtk_single_selection_set_selected(self->selection,
                                      row == LM_NONE ? GTK_INVALID_LIST_POSITION : (guint)row);
    self->is_updating = false;
    for (guint i = 0; i < self->items->len; i++)
        fill_item(self, self->items->pdata[i]);
}

static gboolean focus_selected_row(GtkWidget *widget)
{
    LmElementList *self = LM_ELEMENT_LIST(widget);

    for (guint i = 0; i < self->items->len; i++) {
        if (gtk_list_item_get_selected(self->items->pdata[i]))
            return gtk_widget_grab_focus(
                gtk_widget_get_parent(gtk_list_item_get_child(self->items->pdata[i])));
    }
    return gtk_widget_child_focus(self->view, GTK_DIR_TAB_FORWARD);
}

/* The whole list is one stop for Tab, where GTK's own would visit every row. */
static gboolean lm_element_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return !gtk_widget_get_focus_child(widget) && focus_selected_row(widget);
}

static double row_height(LmElementList *self)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));

    return MAX(gtk_adjustment_get_upper(scroll) / MAX(lm_element_tree_length(self->tree), 1), 1);
}

static gboolean scroll_to_wanted(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LmElementList *self = LM_ELEMENT_LIST(widget);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
    double height = row_height(self), top = self->wanted_row * height;
    double first = gtk_adjustment_get_value(scroll), page = gtk_adjustment_get_page_size(scroll);

    if (self->scrolls_left == SCROLL_FRAMES || !gtk_widget_get_mapped(self->view))
        return --self->scrolls_left > 0;
    /* GTK brings a row that has the focus to the edge of the view, which suits the arrow keys. */
    if (!gtk_widget_get_focus_child(widget) && (top < first || top + height > first + page))
        gtk_adjustment_set_value(scroll, top + height / 2 - page / 2);
    else if (gtk_widget_get_focus_child(widget) && self->wanted_row == selected_row(self))
        focus_selected_row(widget);
    return --self->scrolls_left > 0;
}

void lm_element_list_scroll_to(LmElementList *self, LmIndex row)
{
    if (row == LM_NONE)
        return;
    if (self->scrolls_left == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_wanted, NULL, NULL);
    self->wanted_row = row;
    self->scrolls_left = SCROLL_FRAMES;
}

static void set_open(LmElementList *self, LmIndex element, bool is_open)
{
    lm_element_tree_set_open(self->tree, element, is_open);
    lm_element_tree_update(self->tree, lm_session_get_world(self->session));
    lm_element_list_update(self);
}

static void on_fold(LmElementList *self, LmElementItem *item)
{
    lm_session_flush(self->session);

    LmIndex element = lm_element_item_get_element(item), row = lm_element_tree_find(self->tree, element);
    if (row != LM_NONE)
        set_open(self, element, !lm_element_tree_row(self->tree, (guint)row)->is_open);
}

static void on_setup(LmElementList *self, GtkListItem *item)
{
    GtkWidget *child = lm_element_item_new(self->session);

    g_signal_connect_object(child, "fold", G_CALLBACK(on_fold), self, G_CONNECT_SWAPPED);
    gtk_list_item_set_child(item, child);
}

/* Rows that cannot be filled now are filled by the update that must follow. */
static void on_bind(LmElementList *self, GtkListItem *item)
{
    g_ptr_array_add(self->items, item);
    if (!self->is_updating && gtk_widget_get_mapped(GTK_WIDGET(self)) && !lm_session_is_stale(self->session))
        fill_item(self, item);
}

static void on_unbind(LmElementList *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->items, item);
}

static void on_selected(LmElementList *self)
{
    if (!self->is_updating && selected_row(self) != LM_NONE && !lm_session_is_stale(self->session))
        lm_session_select(self->session, lm_element_tree_row(self->tree, (guint)selected_row(self))->element);
}

static void on_activate(LmElementList *self, guint position)
{
    lm_session_flush(self->session);
    if (position < lm_element_tree_length(self->tree)) {
        const LmElementRow *row = lm_element_tree_row(self->tree, position);
        set_open(self, row->element, !row->is_open);
    }
}

static LmIndex element_at(LmElementList *self, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GtkWidget *item = picked ? gtk_widget_get_ancestor(picked, LM_TYPE_ELEMENT_ITEM) : NULL;

    return item && !lm_session_is_stale(self->session) ? lm_element_item_get_element(LM_ELEMENT_ITEM(item))
                                                       : LM_NONE;
}

static void on_motion(LmElementList *self, double x, double y)
{
    lm_session_hover(self->session, element_at(self, x, y));
}

static void on_leave(LmElementList *self)
{
    lm_session_hover(self->session, LM_NONE);
}

/* On the release: a menu that opened during the press would leave the row looking pressed. */
static void on_right_click(LmElementList *self, int n_presses, double x, double y, GtkGesture *click)
{
    LmIndex element = element_at(self, x, y);

    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    if (element == LM_NONE)
        return;
    lm_session_select(self->session, element);
    lm_element_menu_popup(GTK_WIDGET(self), self->session, x, y);
}

/* Goes to that row, or past it in the same direction if it is a heading. */
static void move_to(LmElementList *self, LmIndex from, LmIndex to)
{
    LmIndex last = (LmIndex)lm_element_tree_length(self->tree) - 1;

    to = CLAMP(to, 0, last);
    if (lm_element_tree_row(self->tree, (guint)to)->element == LM_NONE)
        to += to > from || to == 0 ? 1 : -1;
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", (guint)to);
    gtk_single_selection_set_selected(self->selection, (guint)to);
    focus_selected_row(GTK_WIDGET(self));
    lm_session_hover(self->session, lm_session_get_selected(self->session));
}

static void move_sideways(LmElementList *self, LmIndex position, bool inwards)
{
    LmElementRow row = *lm_element_tree_row(self->tree, (guint)position);
    LmIndex parent = position;

    while (parent > 0 && lm_element_tree_row(self->tree, (guint)parent)->depth >= row.depth)
        parent--;
    if (row.has_children && row.is_open != inwards)
        set_open(self, row.element, inwards);
    else if (inwards ? row.is_open : row.depth > 0)
        move_to(self, position, inwards ? position + 1 : parent);
}

static gboolean on_key(LmElementList *self, guint key, guint code, GdkModifierType modifiers)
{
    lm_session_flush(self->session);

    LmIndex row = selected_row(self);
    int page = (int)(gtk_widget_get_height(self->view) / row_height(self));
    const struct {
        guint key;
        int rows;
    } moves[] = {{GDK_KEY_Up, -1},
                 {GDK_KEY_Down, 1},
                 {GDK_KEY_Page_Up, -page},
                 {GDK_KEY_Page_Down, page},
                 {GDK_KEY_Home, -G_MAXINT / 2},
                 {GDK_KEY_End, G_MAXINT / 2}};
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(self->view));
    graphene_rect_t bounds;

    if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || lm_element_tree_length(self->tree) == 0)
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (key == moves[i].key) {
            move_to(self, row, row + moves[i].rows);
            return TRUE;
        }
    }
    if (row != LM_NONE && (key == GDK_KEY_Left || key == GDK_KEY_Right))
        move_sideways(self, row, key == GDK_KEY_Right);
    else if ((key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK))) &&
             gtk_widget_compute_bounds(focus, GTK_WIDGET(self), &bounds))
        lm_element_menu_popup(GTK_WIDGET(self), self->session, bounds.size.width / 3,
                              bounds.origin.y + bounds.size.height);
    else
        return FALSE;
    return TRUE;
}

void lm_element_list_set_tree(LmElementList *self, LmSession *session, LmElementTree *tree)
{
    self->session = session;
    self->tree = tree;
    lm_element_actions_attach(GTK_WIDGET(self), session);
}

static void lm_element_list_finalize(GObject *object)
{
    g_ptr_array_unref(LM_ELEMENT_LIST(object)->items);
    g_hash_table_unref(LM_ELEMENT_LIST(object)->changed);
    g_hash_table_unref(LM_ELEMENT_LIST(object)->problems);
    G_OBJECT_CLASS(lm_element_list_parent_class)->finalize(object);
}

static void lm_element_list_class_init(LmElementListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = lm_element_list_finalize;
    widget_class->grab_focus = focus_selected_row;
    widget_class->focus = lm_element_list_focus;
    g_type_ensure(LM_TYPE_LAZY_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, LM_INSPECTOR_UI "lm-element-list.ui");
    gtk_widget_class_bind_template_child(widget_class, LmElementList, view);
    gtk_widget_class_bind_template_child(widget_class, LmElementList, model);
    gtk_widget_class_bind_template_child(widget_class, LmElementList, selection);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_right_click);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void lm_element_list_init(LmElementList *self)
{
    self->items = g_ptr_array_new();
    self->changed = g_hash_table_new(NULL, NULL);
    self->problems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
