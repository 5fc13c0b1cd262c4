#include "ui/panes/lm-path-pane.h"

#include "ui/panes/lm-visit-chip.h"
#include "ui/session/lm-shown-path.h"
#include "ui/widgets/lm-widgets.h"

#include <glib/gi18n-lib.h>

enum {
    INDENT = 8,
    MAX_INDENTS = 6,
};

struct _LmPathPane {
    LmSessionPane parent_instance;
    GtkWidget *chooser;
    GtkLabel *chosen;
    GtkWidget *viewport;
    GtkWidget *table;
    GtkSizeGroup *titles;
    LmPath *path;     /* or NULL */
    GPtrArray *rows;  /* the widget of each of the path's rows */
    GPtrArray *chips; /* and of each of its visits */
    guint follow_tick;
};

G_DEFINE_FINAL_TYPE(LmPathPane, lm_path_pane, LM_TYPE_SESSION_PANE)

/* Returns the box for its cells, which share the width evenly. */
static GtkBox *add_line(LmPathPane *self, GtkWidget *title)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *cells = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "spacing", 4, NULL);
    gtk_widget_add_css_class(line, "path-row");
    gtk_widget_set_valign(title, GTK_ALIGN_START);
    gtk_widget_set_hexpand(title, FALSE);
    gtk_size_group_add_widget(self->titles, title);
    gtk_box_append(GTK_BOX(line), title);
    gtk_box_append(GTK_BOX(line), cells);
    gtk_box_append(GTK_BOX(self->table), line);
    return GTK_BOX(cells);
}

static void add_phase_heading(LmPathPane *self)
{
    const LmPath *path = self->path;
    g_autofree char *twin =
        path->twin ? g_strdup_printf(_("with %s"), lm_event_table[path->twin].name) : NULL;
    GtkWidget *corner = g_object_new(GTK_TYPE_LABEL, "label", twin, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(corner, "detail");
    GtkBox *cells = add_line(self, corner);
    const LmEventInfo *event = &lm_event_table[path->type];
    gtk_box_append(cells,
                   lm_wrapping_label_new(event->trickles ? _("↓ trickle") : _("↓ target only"), "trickle"));
    gtk_box_append(cells,
                   lm_wrapping_label_new(event->bubbles ? _("↑ bubble") : _("↑ target only"), "bubble"));
    gtk_widget_add_css_class(gtk_widget_get_last_child(self->table), "phases");
}

static GtkWidget *new_title(const LmPathRow *row)
{
    g_autofree char *markup =
        row->is_target ? g_markup_printf_escaped("<b>%s</b> <small>%s</small>", row->title, _("target"))
                       : g_markup_escape_text(row->title, -1);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0,
                                    "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 16,
                                    "margin-start", MIN(row->depth, MAX_INDENTS) * INDENT, NULL);
    if (row->element == LM_NONE)
        return label;
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "tooltip-text", row->title, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", row->element);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "path.select");
    gtk_widget_add_css_class(button, "path-title");
    return button;
}

static void add_cells(LmPathPane *self, GtkBox *cells, guint row)
{
    GtkWidget *columns[2] = {NULL, NULL};
    for (guint i = 0; i < self->path->visits->len; i++) {
        const LmVisit *visit = lm_path_visit(self->path, i);
        if (visit->row != row)
            continue;
        /* With nothing in the bubble column, the first has the whole width. */
        int column = visit->stage == LM_STAGE_BUBBLE;
        for (int each = 0; each <= column; each++)
            if (!columns[each])
                gtk_box_append(cells, columns[each] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
        self->chips->pdata[i] = lm_visit_chip_new(lm_pane_session(self), visit);
        gtk_box_append(GTK_BOX(columns[column]), self->chips->pdata[i]);
    }
}

static void add_rows(LmPathPane *self, LmPathRowKind kind)
{
    bool is_first = true;
    for (guint i = 0; i < self->path->rows->len; i++) {
        const LmPathRow *row = lm_path_row(self->path, i);
        if (row->kind != kind)
            continue;
        if (is_first && kind == LM_PATH_NODE)
            gtk_box_append(GTK_BOX(self->table), lm_wrapping_label_new(_("→ router"), "router-heading"));
        is_first = false;
        GtkBox *cells = add_line(self, new_title(row));
        GtkWidget *line = self->rows->pdata[i] = gtk_widget_get_last_child(self->table);
        add_cells(self, cells, i);
        if (row->note && !gtk_widget_get_first_child(GTK_WIDGET(cells))) {
            gtk_box_append(cells, lm_wrapping_label_new(row->note, "path-note"));
            lm_set_css_class(line, "idle", !row->is_target && kind != LM_PATH_GAME);
        }
        lm_set_css_class(line, "game", kind == LM_PATH_GAME);
    }
}

static void add_remarks(LmPathPane *self)
{
    for (guint i = 0; i < self->path->remarks->len; i++) {
        g_autofree char *sentence =
            lm_step_sentence(lm_session_get_world(lm_pane_session(self)),
                             g_array_index(self->path->remarks, LmIndex, i), LM_PLAIN);
        gtk_box_append(GTK_BOX(self->table), lm_wrapping_label_new(sentence, "path-hint"));
    }
}

static void build_table(LmPathPane *self)
{
    const LmPath *path = self->path;
    self->table = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_valign(self->table, GTK_ALIGN_START);
    g_ptr_array_set_size(self->rows, path ? (int)path->rows->len : 0);
    g_ptr_array_set_size(self->chips, path ? (int)path->visits->len : 0);
    if (!path) {
        const char *hint =
            _("No event to follow here. Click on the canvas or press a key, and its route will "
              "show: down to the target, up again, and on through the router to the game.");
        gtk_box_append(GTK_BOX(self->table), lm_wrapping_label_new(hint, "path-hint"));
    } else {
        if (path->type != LM_EVENT_NONE)
            add_phase_heading(self);
        for (LmPathRowKind kind = LM_PATH_ELEMENT; kind <= LM_PATH_GAME; kind++)
            add_rows(self, kind);
        add_remarks(self);
    }
    if (path && path->n_left_out) {
        g_autofree char *more =
            g_strdup_printf(ngettext("The trace has %d more step of this route.",
                                     "The trace has %d more steps of this route.", path->n_left_out),
                            path->n_left_out);
        gtk_box_append(GTK_BOX(self->table), lm_wrapping_label_new(more, "path-hint"));
    }
    gtk_viewport_set_child(GTK_VIEWPORT(self->viewport), self->table);
}

/* The visit to keep in sight: the last that has begun. */
static const LmVisit *find_latest(const LmPath *path)
{
    for (guint i = path ? path->visits->len : 0; i-- > 0;)
        if (lm_path_visit(path, i)->state == LM_VISIT_CURRENT ||
            lm_path_visit(path, i)->state == LM_VISIT_RAN)
            return lm_path_visit(path, i);
    return NULL;
}

static gboolean follow(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LmPathPane *self = LM_PATH_PANE(widget);
    const LmVisit *latest = find_latest(self->path);
    graphene_rect_t bounds;
    if (latest && gtk_widget_get_height(self->table) == 0 && gtk_widget_get_height(self->viewport) > 0)
        return G_SOURCE_CONTINUE;
    if (latest && gtk_widget_compute_bounds(self->rows->pdata[latest->row], self->table, &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)),
                                  bounds.origin.y, bounds.origin.y + bounds.size.height);
    self->follow_tick = 0;
    return G_SOURCE_REMOVE;
}

static void show_states(LmPathPane *self)
{
    if (!self->path)
        return;
    const LmVisit *latest = find_latest(self->path);
    LmIndex selected = lm_session_get_selected(lm_pane_session(self));
    for (guint i = 0; i < self->chips->len; i++)
        lm_visit_chip_update(self->chips->pdata[i], lm_path_visit(self->path, i));
    for (guint i = 0; i < self->rows->len; i++) {
        lm_set_css_class(self->rows->pdata[i], "current",
                         latest && latest->state == LM_VISIT_CURRENT && latest->row == i);
        lm_set_css_class(self->rows->pdata[i], "chosen",
                         selected != LM_NONE && lm_path_row(self->path, i)->element == selected);
    }
}

static void show_heading(LmPathPane *self)
{
    const LmPath *path = self->path;
    gtk_widget_set_visible(self->chooser, path != NULL);
    if (!path)
        return;
    g_autofree char *text = NULL;
    const char *name = lm_event_table[path->type].name;
    if (path->type == LM_EVENT_NONE)
        text = lm_step_label(lm_session_get_world(lm_pane_session(self)), path->route, LM_PLAIN);
    else if (path->n_pruned > 0)
        text = g_strdup_printf(ngettext("%s · %d pruned", "%s · %d pruned", path->n_pruned), name,
                               path->n_pruned);
    gtk_label_set_text(self->chosen, text ? text : name);
}

static void lm_path_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmPathPane *self = LM_PATH_PANE(pane);

    if (changes & (LM_CHANGED_CURSOR | LM_CHANGED_TRACE)) {
        g_autoptr(LmPath) former = self->path;
        self->path = lm_shown_path_new(lm_pane_session(self));
        if (!former || !self->path || changes & LM_CHANGED_SIM || !lm_path_same_route(former, self->path))
            build_table(self);
        show_heading(self);
        if (!self->follow_tick)
            self->follow_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), follow, NULL, NULL);
    }
    show_states(self);
}

static void fill_chooser(GtkMenuButton *button, gpointer data)
{
    LmPathPane *self = data;
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    LmInputGroup group = lm_input_group_at(lm_session_get_sim(lm_pane_session(self)),
                                           lm_session_get_cursor(lm_pane_session(self)));
    g_autoptr(GArray) routes = lm_input_group_routes(world, group);
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < routes->len; i++) {
        LmIndex route = g_array_index(routes, LmIndex, i);
        g_autofree char *label = lm_step_label(world, route, LM_PLAIN);
        g_autoptr(GString) literal = g_string_new(label);
        g_string_replace(literal, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(literal->str, NULL);
        g_menu_item_set_action_and_target(item, "path.show", "i", route);
        g_menu_append_item(menu, item);
    }
    if (routes->len == 0)
        g_menu_append(menu, _("No other event was heard"), "path.none");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_route(GtkWidget *widget, const char *action, GVariant *step)
{
    LmSession *session = lm_pane_session(widget);
    const LmWorld *world = lm_session_get_world(session);
    /* Input may have come while the menu was open. */
    if (lm_history_has(world, g_variant_get_int32(step)))
        lm_session_set_shown_route(session, g_variant_get_int32(step));
}

static void select_element(GtkWidget *widget, const char *action, GVariant *element)
{
    lm_session_select(lm_pane_session(widget), g_variant_get_int32(element));
}

static void lm_path_pane_finalize(GObject *object)
{
    LmPathPane *self = LM_PATH_PANE(object);
    g_clear_pointer(&self->path, lm_path_free);
    g_ptr_array_unref(self->rows);
    g_ptr_array_unref(self->chips);
    g_object_unref(self->titles);
    G_OBJECT_CLASS(lm_path_pane_parent_class)->finalize(object);
}

static void lm_path_pane_class_init(LmPathPaneClass *klass)
{
    LM_SESSION_PANE_CLASS(klass)->update = lm_path_pane_update;
    G_OBJECT_CLASS(klass)->finalize = lm_path_pane_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "path.show", "i", show_route);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "path.select", "i", select_element);
}

static void lm_path_pane_init(LmPathPane *self)
{
    self->rows = g_ptr_array_new();
    self->chips = g_ptr_array_new();
    self->titles = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    self->chosen = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->chooser = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->chosen, "has-frame", FALSE,
                                 "always-show-arrow", TRUE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                 _("Choose another event of this input"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->chooser), fill_chooser, self, NULL);
    GtkWidget *header = lm_pane_header_new(_("Propagation Path"), NULL);
    gtk_box_append(GTK_BOX(header), self->chooser);

    self->viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
    GtkBox *box = GTK_BOX(self);
    gtk_box_append(box, header);
    gtk_box_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                                     "child", self->viewport, "vexpand", TRUE, "hexpand", FALSE, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane");
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}
