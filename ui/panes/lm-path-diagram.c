#include "ui/panes/lm-path-diagram.h"

#include <glib/gi18n-lib.h>

#include "ui/panes/lm-visit-chip.h"
#include "ui/widgets/lm-bar.h"
#include "ui/widgets/lm-widgets.h"

enum {
    WHOLE_NOTE_CHARS = 22, /* a longer note may be cut, so that it cannot widen the column */
};

struct _LmPathDiagram {
    GtkBox parent_instance;
    LmSession *session;
    GPtrArray *titles; /* the title of each of the path's rows */
    GPtrArray *chips;  /* the chip of each of its visits */
    GPtrArray *lines;  /* the line that holds each chip */
    GtkWidget *latest;
    LmKey blocked_key;
};

G_DEFINE_FINAL_TYPE(LmPathDiagram, lm_path_diagram, GTK_TYPE_BOX)

/* A piece of rail. `stop` may be NULL. */
static GtkWidget *new_rail(const char *css_class, GtkWidget *stop)
{
    GtkWidget *rail = g_object_new(ADW_TYPE_BIN, "child", stop, NULL);

    if (stop)
        g_object_set(stop, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_set_css_classes(rail, (const char *[]){"rail", css_class, NULL});
    return rail;
}

static GtkWidget *new_empty_stop(void)
{
    GtkWidget *stop = adw_bin_new();

    gtk_widget_add_css_class(stop, "empty-stop");
    return stop;
}

static GtkWidget *add_line(LmPathDiagram *self, GtkWidget *left, GtkWidget *content, GtkWidget *right)
{
    GtkBox *line = GTK_BOX(lm_box_new(GTK_ORIENTATION_HORIZONTAL, 8, "path-line"));

    gtk_widget_set_hexpand(content, TRUE);
    gtk_box_append(line, left);
    gtk_box_append(line, content);
    if (right)
        gtk_box_append(line, right);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));
    return GTK_WIDGET(line);
}

static GtkWidget *new_name(const LmPathRow *row, bool is_silent)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", row->title, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_MIDDLE, NULL);
    GtkWidget *name = label;

    if (row->element != LM_NONE) {
        name = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "tooltip-text", row->title,
                            NULL);
        lm_set_accessible_name(name, row->title);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(name), "i", row->element);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(name), "diagram.select");
    }
    gtk_widget_add_css_class(name, "path-title");
    lm_set_css_class(name, "silent", is_silent && !row->is_target);
    return name;
}

static GtkBox *new_title(LmPathDiagram *self, const LmPath *path, guint index, bool is_silent)
{
    const LmPathRow *row = lm_path_row(path, index);
    GtkBox *title = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    self->titles->pdata[index] = new_name(row, is_silent);
    gtk_box_append(title, self->titles->pdata[index]);
    if (row->is_target) {
        GtkWidget *badge =
            g_object_new(GTK_TYPE_LABEL, "label", _("target"), "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(badge, "badge");
        gtk_box_append(title, badge);
    }
    return title;
}

static const char *left_rail_of(const LmPathRow *row)
{
    return row->kind == LM_PATH_ELEMENT ? "down" : row->kind == LM_PATH_NODE ? "router" : "none";
}

/* The row's first visit shares the line of its title, and each of the others takes a line. */
static bool add_visits(LmPathDiagram *self, const LmPath *path, guint index)
{
    const LmPathRow *row = lm_path_row(path, index);
    bool is_first = true;

    for (guint i = 0; i < path->visits->len; i++) {
        const LmVisit *visit = lm_path_visit(path, i);
        if (visit->row != index)
            continue;

        LmVisitChip *chip = self->chips->pdata[i] = lm_visit_chip_new(self->session, visit);
        GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
        GtkWidget *number = lm_visit_chip_get_number(chip);
        GtkWidget *other = is_first && row->kind == LM_PATH_ELEMENT ? new_empty_stop() : NULL;
        bool is_right = visit->stage == LM_STAGE_BUBBLE && row->kind == LM_PATH_ELEMENT;

        if (is_first)
            gtk_box_append(content, GTK_WIDGET(new_title(self, path, index, false)));
        gtk_box_append(content, GTK_WIDGET(chip));
        self->lines->pdata[i] =
            add_line(self, new_rail(left_rail_of(row), is_right ? other : number), GTK_WIDGET(content),
                     row->kind == LM_PATH_ELEMENT ? new_rail("up", is_right ? number : other) : NULL);
        is_first = false;
    }
    return !is_first;
}

static void add_silent_element(LmPathDiagram *self, const LmPath *path, guint index)
{
    GtkBox *title = new_title(self, path, index, true);
    GtkLabel *note = lm_status_label_new();
    const char *text = lm_path_row(path, index)->note;

    /* The bar moves the note to a line of its own, where the two would not fit side by side. */
    g_object_set(note, "label", text, "xalign", 1.0F, NULL);
    if (!text || g_utf8_strlen(text, -1) <= WHOLE_NOTE_CHARS)
        gtk_label_set_ellipsize(note, PANGO_ELLIPSIZE_NONE);
    else
        gtk_label_set_width_chars(note, WHOLE_NOTE_CHARS);
    add_line(self, new_rail("down", new_empty_stop()), lm_bar_new(GTK_WIDGET(title), GTK_WIDGET(note)),
             new_rail("up", new_empty_stop()));
}

static void ask_about_key(LmPathDiagram *self)
{
    lm_session_show_why(self->session, (LmQuestion){LM_ABOUT_KEY, self->blocked_key, LM_NONE});
}

/* The key that the input mode kept from the game on this route, or LM_KEY_NONE. */
static LmKey find_blocked_key(const LmWorld *world, LmIndex route)
{
    LM_FOR_ROUTE (world, step, route) {
        if (lm_step(world, step)->kind == LM_STEP_RESULT && lm_step(world, step)->detail == LM_RESULT_BLOCKED)
            return lm_step(world, step)->subject;
    }
    return LM_KEY_NONE;
}

/* For the game, when the key did not get there. */
static void add_unreached(LmPathDiagram *self, const LmPath *path, guint index)
{
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkWidget *stop = new_empty_stop(), *why = NULL;

    self->blocked_key = find_blocked_key(lm_session_get_world(self->session), path->route);
    if (self->blocked_key) {
        adw_bin_set_child(ADW_BIN(stop), lm_icon_new("lm-blocked-symbolic"));
        gtk_widget_set_css_classes(stop, (const char *[]){"blocked-stop", NULL});
        why = g_object_new(GTK_TYPE_BUTTON, "label", _("Why?"), "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(why, "why");
        g_signal_connect_swapped(why, "clicked", G_CALLBACK(ask_about_key), self);
    }
    gtk_box_append(content, GTK_WIDGET(new_title(self, path, index, !self->blocked_key)));
    gtk_box_append(content, lm_wrapping_label_new(lm_path_row(path, index)->note,
                                                  self->blocked_key ? "stopped" : "detail"));
    add_line(self, new_rail("none", stop), GTK_WIDGET(content), why);
}

static void add_rows(LmPathDiagram *self, const LmPath *path, LmPathRowKind kind)
{
    for (guint i = 0; i < path->rows->len; i++) {
        if (lm_path_row(path, i)->kind != kind || add_visits(self, path, i))
            continue;
        if (kind == LM_PATH_ELEMENT)
            add_silent_element(self, path, i);
        else
            add_unreached(self, path, i);
    }
}

static bool has_rows(const LmPath *path, LmPathRowKind kind)
{
    for (guint i = 0; i < path->rows->len; i++) {
        if (lm_path_row(path, i)->kind == kind)
            return true;
    }
    return false;
}

static const char *down_title(LmPathDiagram *self, const LmEventInfo *event)
{
    if (lm_session_get_world(self->session)->document->engine == LM_ENGINE_UNREAL)
        return event->trickles ? _("↓ Preview") : _("Has no preview");
    return event->trickles ? _("↓ Trickle down") : _("Does not trickle");
}

static void add_phases(LmPathDiagram *self, const LmPath *path)
{
    const LmEventInfo *event = &lm_event_table[path->type];
    GtkBox *heading = GTK_BOX(lm_box_new(GTK_ORIENTATION_HORIZONTAL, 8, "path-heading"));
    GtkWidget *up = lm_wrapping_label_new(event->bubbles ? _("Bubble up ↑") : _("Does not bubble"), "bubble");
    GtkBox *turn = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    gtk_label_set_xalign(GTK_LABEL(up), 1);
    gtk_box_append(heading, lm_wrapping_label_new(down_title(self, event), "trickle"));
    gtk_box_append(heading, up);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(heading));
    add_rows(self, path, LM_PATH_ELEMENT);

    /* The stylesheet draws the two halves of the turn that joins the rails. */
    gtk_widget_add_css_class(GTK_WIDGET(turn), "turn");
    gtk_box_append(turn, adw_bin_new());
    gtk_box_append(turn, adw_bin_new());
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(turn));
}

static void add_hint(LmPathDiagram *self, const char *text)
{
    gtk_box_append(GTK_BOX(self), lm_wrapping_label_new(text, "path-hint"));
}

static void add_remarks(LmPathDiagram *self, const LmPath *path)
{
    for (guint i = 0; i < path->remarks->len; i++) {
        g_autofree char *sentence = lm_step_sentence(lm_session_get_world(self->session),
                                                     g_array_index(path->remarks, LmIndex, i), LM_PLAIN);
        add_hint(self, sentence);
    }
    if (path->n_left_out) {
        g_autofree char *more =
            g_strdup_printf(ngettext("History has %d more step of this route.",
                                     "History has %d more steps of this route.", path->n_left_out),
                            path->n_left_out);
        add_hint(self, more);
    }
}

void lm_path_diagram_build(LmPathDiagram *self, LmSession *session, const LmPath *path)
{
    self->session = session;
    self->latest = NULL;
    lm_drop_focus(GTK_WIDGET(self));
    for (GtkWidget *former; (former = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_box_remove(GTK_BOX(self), former);
    if (!path) {
        add_hint(self, _("Click on the canvas or press a key. The event’s way down to its target and up "
                         "again shows here."));
        return;
    }
    g_ptr_array_set_size(self->titles, (int)path->rows->len);
    g_ptr_array_set_size(self->chips, (int)path->visits->len);
    g_ptr_array_set_size(self->lines, (int)path->visits->len);
    if (path->type != LM_EVENT_NONE)
        add_phases(self, path);
    else
        add_rows(self, path, LM_PATH_ELEMENT);
    if (has_rows(path, LM_PATH_NODE))
        gtk_box_append(GTK_BOX(self), lm_wrapping_label_new(path->type != LM_EVENT_NONE ? _("Then the router")
                                                                                        : _("The router"),
                                                            "router-heading"));
    add_rows(self, path, LM_PATH_NODE);
    add_rows(self, path, LM_PATH_GAME);
    add_remarks(self, path);
}

void lm_path_diagram_update(LmPathDiagram *self, const LmPath *path, LmIndex selected)
{
    self->latest = NULL;
    for (guint i = 0; i < path->visits->len; i++) {
        const LmVisit *visit = lm_path_visit(path, i);

        lm_visit_chip_update(self->chips->pdata[i], visit);
        lm_set_css_class(self->lines->pdata[i], "current", visit->state == LM_VISIT_CURRENT);
        if (visit->state == LM_VISIT_CURRENT || visit->state == LM_VISIT_RAN)
            self->latest = self->lines->pdata[i];
    }
    for (guint i = 0; i < path->rows->len; i++)
        lm_set_css_class(self->titles->pdata[i], "chosen",
                         selected != LM_NONE && lm_path_row(path, i)->element == selected);
}

GtkWidget *lm_path_diagram_get_latest(LmPathDiagram *self)
{
    return self->latest;
}

static void select_element(GtkWidget *widget, const char *action, GVariant *element)
{
    lm_session_select(LM_PATH_DIAGRAM(widget)->session, g_variant_get_int32(element));
}

static void lm_path_diagram_finalize(GObject *object)
{
    LmPathDiagram *self = LM_PATH_DIAGRAM(object);

    g_ptr_array_unref(self->titles);
    g_ptr_array_unref(self->chips);
    g_ptr_array_unref(self->lines);
    G_OBJECT_CLASS(lm_path_diagram_parent_class)->finalize(object);
}

static void lm_path_diagram_class_init(LmPathDiagramClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_path_diagram_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lmpath");
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "diagram.select", "i", select_element);
}

static void lm_path_diagram_init(LmPathDiagram *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->titles = g_ptr_array_new();
    self->chips = g_ptr_array_new();
    self->lines = g_ptr_array_new();
}
