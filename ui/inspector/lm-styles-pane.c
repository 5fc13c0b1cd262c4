#include "ui/inspector/lm-styles-pane.h"

#include <glib/gi18n-lib.h>

#include "base/lm-text-file.h"
#include "ui/inspector/lm-declaration.h"
#include "ui/inspector/lm-inspector-parts.h"

enum {
    /* A theme's :root rule can hold thousands of variables. */
    MAX_LINES_A_GROUP = 60,
    MAX_GROUPS = 40,
};

struct _LmStylesPane {
    LmSessionPane parent_instance;
    GtkBox *groups, *defaults;
    GtkExpander *more;

    LmIndex element;
    char *shown;           /* the groups on show, as text */
    char *edited_property; /* whose row gets the focus at the next rebuild, or NULL */
};

G_DEFINE_FINAL_TYPE(LmStylesPane, lm_styles_pane, LM_TYPE_SESSION_PANE)

static GtkBox *add_heading(LmStylesPane *self, GtkBox *parent, const char *title, LmPlace place)
{
    GtkBox *group = GTK_BOX(lm_box_new(GTK_ORIENTATION_VERTICAL, 0, "style-group"));
    GtkBox *heading = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *link = lm_place_link_new(lm_pane_session(self));

    lm_place_link_set(link, place);
    gtk_widget_set_valign(link, GTK_ALIGN_START);
    gtk_box_append(heading, lm_wrapping_label_new(title, "selector"));
    gtk_box_append(heading, link);
    gtk_box_append(group, GTK_WIDGET(heading));
    gtk_box_append(parent, GTK_WIDGET(group));
    return group;
}

static void on_applied(LmStylesPane *self, const char *property)
{
    g_free(self->edited_property);
    self->edited_property = g_strdup(property);
}

static GtkWidget *add_declaration(LmStylesPane *self, GtkBox *group, const LmStyleLine *line)
{
    LmSession *session = lm_pane_session(self);
    GtkWidget *row = lm_declaration_new(session, line);

    gtk_widget_set_sensitive(row, lm_element_can_change(lm_session_get_world(session), self->element));
    g_signal_connect_swapped(row, "applied", G_CALLBACK(on_applied), self);
    gtk_box_append(group, row);
    return row;
}

static void add_lines(LmStylesPane *self, GtkBox *box, const LmStyleGroup *group)
{
    for (guint i = 0; i < MIN(group->lines->len, MAX_LINES_A_GROUP); i++) {
        const LmStyleLine *line = &g_array_index(group->lines, LmStyleLine, i);
        GtkWidget *row = add_declaration(self, box, line);

        if (g_strcmp0(line->property, self->edited_property) == 0) {
            gtk_widget_grab_focus(gtk_widget_get_first_child(row));
            g_clear_pointer(&self->edited_property, g_free);
        }
    }
    if (group->lines->len > MAX_LINES_A_GROUP) {
        guint more = group->lines->len - MAX_LINES_A_GROUP;
        g_autofree char *text =
            g_strdup_printf(ngettext("%u more declaration", "%u more declarations", more), more);

        gtk_box_append(box, lm_wrapping_label_new(text, "detail"));
    }
}

/* The open file's text may be newer than what is on disk. */
static char *read_source(LmSession *session, const char *file)
{
    const LmLoadRequest *source = lm_session_get_source(session);
    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();

    if (source->bytes && g_strcmp0(file, source->file) == 0)
        return lm_text_decode(file, source->bytes, NULL, ignored);
    return file ? lm_text_file_read(file, NULL, ignored) : NULL;
}

static void add_attributes(LmStylesPane *self)
{
    LmSession *session = lm_pane_session(self);
    LmPlace place = lm_element(lm_session_get_world(session), self->element)->decl->place;
    g_autofree char *text = read_source(session, place.file);
    g_autoptr(GArray) lines = lm_written_attributes(text ? text : "", place);
    GtkBox *box = lines->len > 0 ? add_heading(self, self->defaults, _("Attributes"), place) : NULL;

    for (guint i = 0; i < lines->len; i++) {
        const LmStyleLine *line = &g_array_index(lines, LmStyleLine, i);
        g_autofree char *attribute = g_strdup_printf("%s=\"%s\"", line->property, line->value);
        GtkWidget *label = lm_wrapping_label_new(attribute, "attribute");

        g_object_set(label, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, "selectable", TRUE, NULL);
        gtk_box_append(box, label);
    }
}

static void rebuild(LmStylesPane *self)
{
    if (self->element == LM_NONE || lm_session_is_stale(lm_pane_session(self)))
        return;

    g_autoptr(GArray) groups = lm_style_groups(lm_session_get_sim(lm_pane_session(self)), self->element);
    bool is_expanded = gtk_expander_get_expanded(self->more);
    lm_box_clear(self->groups);
    lm_box_clear(self->defaults);

    GtkBox *changes = add_heading(self, self->groups, _("Your changes"), (LmPlace){0});
    for (guint i = 0; i < MIN(groups->len, MAX_GROUPS); i++) {
        const LmStyleGroup *group = &g_array_index(groups, LmStyleGroup, i);
        bool is_default = group->kind == LM_GROUP_OF_DEFAULTS;

        if (group->kind == LM_GROUP_OF_CHANGES)
            add_lines(self, changes, group);
        else if (!is_default || is_expanded)
            add_lines(
                self,
                add_heading(self, is_default ? self->defaults : self->groups, group->title, group->place),
                group);
    }
    add_declaration(self, changes, NULL);
    g_clear_pointer(&self->edited_property, g_free);
    if (!is_expanded)
        return;
    add_attributes(self);
    if (!gtk_widget_get_first_child(GTK_WIDGET(self->defaults)))
        gtk_box_append(self->defaults, lm_wrapping_label_new(_("This element has none."), "inspector-note"));
}

/* A rebuild would end an edit, so it waits until the groups differ. */
static void lm_styles_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmStylesPane *self = LM_STYLES_PANE(pane);
    LmIndex former = self->element;

    self->element = lm_session_get_selected(lm_pane_session(self));
    if (self->element == LM_NONE || !(changes & LM_CHANGED_ELEMENT))
        return;

    g_autoptr(GArray) groups = lm_style_groups(lm_session_get_sim(lm_pane_session(self)), self->element);
    g_autofree char *was_shown = self->shown;
    self->shown = lm_style_groups_write(groups);
    if ((changes & LM_CHANGED_SIM) || self->element != former || g_strcmp0(was_shown, self->shown) != 0)
        rebuild(self);
}

static void lm_styles_pane_finalize(GObject *object)
{
    g_free(LM_STYLES_PANE(object)->shown);
    g_free(LM_STYLES_PANE(object)->edited_property);
    G_OBJECT_CLASS(lm_styles_pane_parent_class)->finalize(object);
}

static void lm_styles_pane_class_init(LmStylesPaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = lm_styles_pane_finalize;
    LM_SESSION_PANE_CLASS(klass)->update = lm_styles_pane_update;
    LM_SESSION_PANE_CLASS(klass)->is_empty = lm_pane_lacks_selection;
    gtk_widget_class_set_template_from_resource(widget_class, LM_INSPECTOR_UI "lm-styles-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, LmStylesPane, groups);
    gtk_widget_class_bind_template_child(widget_class, LmStylesPane, defaults);
    gtk_widget_class_bind_template_child(widget_class, LmStylesPane, more);
    gtk_widget_class_bind_template_callback(widget_class, rebuild);
}

static void lm_styles_pane_init(LmStylesPane *self)
{
    self->element = LM_NONE;
    gtk_widget_init_template(GTK_WIDGET(self));
}
