#include "ui/inspector/lm-elements-pane.h"

#include <glib/gi18n-lib.h>

#include "state/lm-tree.h"
#include "ui/inspector/lm-element-rows.h"
#include "ui/widgets/lm-row-list.h"

enum {
    /* A larger layout starts with only its top levels unfolded. */
    MAX_UNFOLDED_ELEMENTS = 400,
    UNFOLDED_LEVELS = 2,
};

typedef struct {
    LmIndex element; /* none for the heading of the screens */
    int depth;
} Line;

struct _LmElementsPane {
    LmSessionPane parent_instance;
    LmRowList *list, *details;
    GArray *lines;
    GHashTable *toggled; /* elements that are not folded as they started */
};

G_DEFINE_FINAL_TYPE(LmElementsPane, lm_elements_pane, LM_TYPE_SESSION_PANE)

static LmFold fold_of(LmElementsPane *self, const LmWorld *world, Line line)
{
    if (lm_element_state(world, line.element)->first_child == LM_NONE)
        return LM_FOLD_LEAF;

    bool starts_open = lm_tree_is_attached(world, line.element) &&
                       (world->document->n_elements <= MAX_UNFOLDED_ELEMENTS || line.depth < UNFOLDED_LEVELS);
    return starts_open != (bool)g_hash_table_contains(self->toggled, GINT_TO_POINTER(line.element))
               ? LM_FOLD_OPEN
               : LM_FOLD_CLOSED;
}

static void toggle(LmElementsPane *self, LmIndex element)
{
    if (!g_hash_table_remove(self->toggled, GINT_TO_POINTER(element)))
        g_hash_table_add(self->toggled, GINT_TO_POINTER(element));
}

static void add_subtree(LmElementsPane *self, const LmWorld *world, Line line)
{
    g_array_append_val(self->lines, line);
    if (fold_of(self, world, line) != LM_FOLD_OPEN)
        return;
    LM_FOR_CHILDREN (world, child, line.element)
        add_subtree(self, world, (Line){child, line.depth + 1});
}

static void rebuild(LmElementsPane *self)
{
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));

    g_array_set_size(self->lines, 0);
    add_subtree(self, world, (Line){0});

    guint n_attached = self->lines->len;
    for (LmIndex screen = 0; screen < world->document->n_screens; screen++) {
        LmIndex top = world->document->screens[screen];
        if (lm_element_state(world, top)->parent != LM_NONE)
            continue;
        if (self->lines->len == n_attached)
            g_array_append_vals(self->lines, &(Line){LM_NONE}, 1);
        add_subtree(self, world, (Line){top});
    }
}

static void fill(gpointer pane, guint position, LmRowData *data)
{
    LmElementsPane *self = pane;
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    Line line = g_array_index(self->lines, Line, position);

    if (line.element == LM_NONE) {
        data->title = lm_escape(_("Screens that are not pushed"));
        data->is_heading = true;
        return;
    }

    const LmElement *element = lm_element(world, line.element);
    LmBadge *badge = data->badges;
    data->title = lm_escape(element->id);
    data->detail = lm_escape(element->decl->type ? element->decl->type : lm_tag_name(element->tag));
    data->depth = line.depth;
    data->fold = fold_of(self, world, line);
    data->is_dim = lm_tree_drawn_verdict(world, line.element).reason != LM_REASON_NONE;
    if (line.element == lm_global(world)->focused)
        *badge++ = (LmBadge){_("focus")};
    if (line.element == lm_global(world)->captor)
        *badge = (LmBadge){_("captor")};
    data->is_current = line.element == lm_session_get_selected(lm_pane_session(self));
    data->element = line.element;
    data->place = element->decl->place;
    lm_row_data_ask(data, LM_ABOUT_ELEMENT, line.element, LM_NONE);
}

static void on_fold(LmElementsPane *self, guint position)
{
    toggle(self, g_array_index(self->lines, Line, position).element);
    rebuild(self);
    lm_row_list_update(self->list, self->lines->len);
}

static void unfold_to(LmElementsPane *self, const LmWorld *world, LmIndex element)
{
    for (LmIndex above = lm_element_state(world, element)->parent; above != LM_NONE;
         above = lm_element_state(world, above)->parent) {
        if (fold_of(self, world, (Line){above, lm_tree_depth(world, above)}) == LM_FOLD_CLOSED)
            toggle(self, above);
    }
}

static void scroll_to(LmElementsPane *self, LmIndex element)
{
    for (guint i = 0; i < self->lines->len; i++) {
        if (g_array_index(self->lines, Line, i).element == element)
            lm_row_list_scroll_to(self->list, i);
    }
}

static void lm_elements_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmElementsPane *self = LM_ELEMENTS_PANE(pane);
    LmIndex selected = lm_session_get_selected(lm_pane_session(self));
    bool reveals = (changes & LM_CHANGED_SELECTION) && selected != LM_NONE;

    if (!(changes & (LM_CHANGED_CURSOR | LM_CHANGED_STRUCTURE | LM_CHANGED_SELECTION)))
        return;
    if (changes & LM_CHANGED_SIM)
        g_hash_table_remove_all(self->toggled);
    if (reveals)
        unfold_to(self, lm_session_get_world(lm_pane_session(self)), selected);
    if (reveals || (changes & LM_CHANGED_STRUCTURE))
        rebuild(self);
    lm_row_list_update(self->list, self->lines->len);
    lm_row_list_set_rows(self->details, lm_rows_make_marked(lm_pane_session(self), lm_element_rows_make));
    if (reveals)
        scroll_to(self, selected);
}

static void lm_elements_pane_finalize(GObject *object)
{
    LmElementsPane *self = LM_ELEMENTS_PANE(object);

    g_array_unref(self->lines);
    g_hash_table_unref(self->toggled);
    G_OBJECT_CLASS(lm_elements_pane_parent_class)->finalize(object);
}

static void lm_elements_pane_constructed(GObject *object)
{
    LmElementsPane *self = LM_ELEMENTS_PANE(object);
    LmSession *session = lm_pane_session(self);

    G_OBJECT_CLASS(lm_elements_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(session, _("Elements"), fill, self);
    self->details = lm_row_list_new(session, _("The selected element"), NULL, NULL);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                                               "start-child", self->list, "end-child", self->details, NULL));
    g_signal_connect_swapped(self->list, "fold", G_CALLBACK(on_fold), self);
}

static void lm_elements_pane_class_init(LmElementsPaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_elements_pane_update;
    G_OBJECT_CLASS(klass)->constructed = lm_elements_pane_constructed;
    G_OBJECT_CLASS(klass)->finalize = lm_elements_pane_finalize;
}

static void lm_elements_pane_init(LmElementsPane *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->toggled = g_hash_table_new(NULL, NULL);
}
