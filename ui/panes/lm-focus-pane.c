#include "ui/panes/lm-focus-pane.h"

#include <glib/gi18n-lib.h>

#include "geometry/lm-pick.h"
#include "state/lm-element-names.h"
#include "ui/widgets/lm-row-list.h"
#include "ui/widgets/lm-rows.h"

struct _LmFocusPane {
    LmSessionPane parent_instance;
    LmRowList *list;
};

G_DEFINE_FINAL_TYPE(LmFocusPane, lm_focus_pane, LM_TYPE_SESSION_PANE)

static void add_element(GArray *rows, const LmWorld *world, const char *title, LmFact fact, LmIndex element)
{
    LmRowData *row =
        lm_rows_add(rows, title,
                    element == LM_NONE ? C_("no element", "Nothing") : lm_element_brief_name(world, element));

    row->element = element;
    lm_row_data_ask(row, LM_ABOUT_FACT, fact, LM_NONE);
}

static GArray *make_rows(LmSession *session)
{
    LmWorld *world = lm_session_get_world(session);
    GArray *rows = lm_rows_new();

    add_element(rows, world, _("Focus"), LM_FACT_FOCUS, lm_global(world)->focused);
    add_element(rows, world, _("Under the pointer"), LM_FACT_PICKED, lm_pick_at_pointer(world));
    add_element(rows, world, _("Pointer held by"), LM_FACT_CAPTOR, lm_global(world)->captor);
    return rows;
}

static void lm_focus_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    if (changes & LM_CHANGED_CURSOR)
        lm_row_list_set_rows(LM_FOCUS_PANE(pane)->list,
                             lm_rows_make_marked(lm_pane_session(pane), make_rows));
}

static void lm_focus_pane_constructed(GObject *object)
{
    LmFocusPane *self = LM_FOCUS_PANE(object);

    G_OBJECT_CLASS(lm_focus_pane_parent_class)->constructed(object);
    self->list = lm_row_list_new(lm_pane_session(self), _("Focus and Pointer"), NULL, NULL);
    lm_row_list_fit_rows(self->list);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));
}

static void lm_focus_pane_class_init(LmFocusPaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_focus_pane_update;
    G_OBJECT_CLASS(klass)->constructed = lm_focus_pane_constructed;
}

static void lm_focus_pane_init(LmFocusPane *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "values");
}
