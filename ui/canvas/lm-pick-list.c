#include "ui/canvas/lm-pick-list.h"

#include "geometry/lm-pick.h"
#include "ui/widgets/lm-row-list.h"

#include <glib/gi18n-lib.h>

enum {
    WIDTH = 300,
    ROW_HEIGHT = 25,
    MAX_ROWS = 8,
};

struct _LmPickList {
    AdwBin parent_instance;
    LmSession *session;
    GtkLabel *status;
    LmRowList *list;
    LmPoint point;
    GArray *candidates; /* LmPickCandidate; NULL while it is hidden */
    LmIndex picked;
};

G_DEFINE_FINAL_TYPE(LmPickList, lm_pick_list, ADW_TYPE_BIN)

static void fill_row(gpointer pane, guint position, LmRowData *data)
{
    LmPickList *self = pane;
    const LmWorld *world = lm_session_get_world(self->session);
    const LmPickCandidate *candidate = &g_array_index(self->candidates, LmPickCandidate, position);
    LmIndex element = candidate->element;
    data->title = g_markup_escape_text(lm_element_id(world, element), -1);
    data->element = element;
    data->place = lm_element(world, element)->decl->place;
    data->is_current = element == lm_session_get_selected(self->session);
    data->is_dim = element != self->picked;
    lm_row_data_ask(data, LM_ABOUT_ELEMENT, element, LM_NONE);
    if (element == self->picked) {
        data->badges[0] = (LmBadge){_("picked"), LM_COLOUR_PLAIN, true};
    } else if (candidate->verdict.reason == LM_REASON_NONE) {
        data->detail = g_markup_printf_escaped(_("behind %s"), lm_element_id(world, self->picked));
    } else {
        data->detail = lm_verdict_brief(world, candidate->verdict, element, LM_MARKUP);
        data->tooltip = lm_verdict_sentence(world, candidate->verdict, element, LM_PLAIN);
    }
}

void lm_pick_list_set_point(LmPickList *self, const LmPoint *point)
{
    const LmWorld *world = lm_session_get_world(self->session);
    g_clear_pointer(&self->candidates, g_array_unref);
    self->picked = LM_NONE;
    if (point) {
        self->point = *point;
        self->candidates = lm_pick_all(world, point->x, point->y);
        self->picked = lm_pick(world, point->x, point->y);
        g_autofree char *place = g_strdup_printf("%d, %d", (int)point->x, (int)point->y);
        gtk_label_set_text(self->status, place);
        gtk_widget_set_size_request(GTK_WIDGET(self->list), WIDTH,
                                    (int)MIN(self->candidates->len, MAX_ROWS) * ROW_HEIGHT + 4);
    }
    lm_row_list_update(self->list, point ? self->candidates->len : 0);
    gtk_widget_set_visible(GTK_WIDGET(self), point != NULL);
}

LmIndex lm_pick_list_get_picked(LmPickList *self)
{
    return self->picked;
}

static void on_changed(LmPickList *self, LmSessionChanges changes)
{
    if (self->candidates)
        lm_pick_list_set_point(self, &self->point);
}

static void lm_pick_list_finalize(GObject *object)
{
    LmPickList *self = LM_PICK_LIST(object);
    g_clear_pointer(&self->candidates, g_array_unref);
    g_object_unref(self->session);
    G_OBJECT_CLASS(lm_pick_list_parent_class)->finalize(object);
}

static void lm_pick_list_class_init(LmPickListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_pick_list_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lmpicklist");
}

static void lm_pick_list_init(LmPickList *self)
{
    self->picked = LM_NONE;
    g_object_set(self, "valign", GTK_ALIGN_START, "halign", GTK_ALIGN_END, "visible", FALSE, "overflow",
                 GTK_OVERFLOW_HIDDEN, NULL);
}

LmPickList *lm_pick_list_new(LmSession *session)
{
    LmPickList *self = g_object_new(LM_TYPE_PICK_LIST, NULL);
    self->session = g_object_ref(session);
    self->list = lm_row_list_new(session, _("Under the pointer, front first"), fill_row, self);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, lm_pane_header_new(_("Under the pointer, front first"), &self->status));
    gtk_box_append(box, GTK_WIDGET(self->list));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    return self;
}
