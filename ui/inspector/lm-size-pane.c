#include "ui/inspector/lm-size-pane.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "inspect/lm-size-words.h"
#include "state/lm-tree.h"
#include "trace/lm-sentence.h"
#include "ui/inspector/lm-inspector-parts.h"

/* Outermost first. */
typedef enum {
    MARGIN,
    BORDER,
    PADDING,
    N_RINGS,
} Ring;

struct _LmSizePane {
    LmSessionPane parent_instance;
    AdwBin *diagram;
    GtkLabel *width, *height, *note;
    GtkLabel *position, *content;
    GtkWidget *rings[N_RINGS], *captions[N_RINGS];
    GtkLabel *sides[N_RINGS][4]; /* by LmEdge */
    /* What the sentences are about. Finding them costs a layout. */
    LmIndex element, geometry;
};

G_DEFINE_FINAL_TYPE(LmSizePane, lm_size_pane, LM_TYPE_SESSION_PANE)

static const char *const ring_names[N_RINGS] = {"margin", "border", "padding"};

/* Most elements have no border, and then its ring is left out. */
static void show_ring(LmSizePane *self, Ring ring, const float widths[4], const bool *is_auto)
{
    static const char *const edges[] = {"left", "top", "right", "bottom"};
    bool is_shown = ring != BORDER || widths[0] + widths[1] + widths[2] + widths[3] > 0;

    lm_set_css_class(self->rings[ring], ring_names[ring], is_shown);
    gtk_widget_set_visible(self->captions[ring], is_shown);
    for (LmEdge edge = 0; edge < 4; edge++) {
        g_autofree char *text = is_auto && is_auto[edge] ? g_strdup("auto") : lm_format_pixels(widths[edge]);
        g_autofree char *name = g_strdup_printf("%s-%s: %s", ring_names[ring], edges[edge], text);

        lm_label_update(self->sides[ring][edge], is_shown ? text : NULL);
        lm_set_accessible_name(GTK_WIDGET(self->sides[ring][edge]), name);
    }
}

static char *format_pair(const char *format, float first, float second)
{
    g_autofree char *one = lm_format_pixels(first);
    g_autofree char *other = lm_format_pixels(second);

    return g_strdup_printf(format, one, other);
}

static void show_model(LmSizePane *self, const LmBoxModel *model, const LmRect *bounds)
{
    bool is_transformed =
        fabsf(bounds->width - model->rect.width) + fabsf(bounds->height - model->rect.height) > 0.1F;
    g_autofree char *content = format_pair("%s × %s", model->content_width, model->content_height);
    g_autofree char *position = format_pair(_("at %s, %s"), bounds->x, bounds->y);
    g_autofree char *note = is_transformed ? format_pair(_("Scaled or rotated, it covers %s × %s on screen."),
                                                         bounds->width, bounds->height)
                                           : NULL;

    show_ring(self, MARGIN, model->margin, model->margin_is_auto);
    show_ring(self, BORDER, model->border, NULL);
    show_ring(self, PADDING, model->padding, NULL);
    lm_label_update(self->content, content);
    lm_label_update(self->position, position);
    lm_label_update(self->note, note);
}

static void show_sentence(GtkLabel *label, const LmSizeWords *words)
{
    /* Translators: "562 wide", then why. */
    g_autofree char *size = words->size ? g_strdup_printf(_("%s:"), words->size) : NULL;
    g_autofree char *markup =
        size ? g_markup_printf_escaped("<b>%s</b> %s%s<span alpha='62%%' size='95%%'>%s</span>", size,
                                       words->reason, words->detail ? "\n" : "",
                                       words->detail ? words->detail : "")
             : NULL;

    lm_label_update(label, markup);
}

static void show_absence(LmSizePane *self, const LmWorld *world, LmIndex element)
{
    g_autofree char *reason =
        lm_verdict_sentence(world, lm_tree_drawn_verdict(world, element), element, LM_MARKUP);
    g_autofree char *fact = g_markup_escape_text(_("It takes no room."), -1);
    g_autofree char *markup = g_strjoin(" ", fact, reason, NULL);

    lm_label_update(self->position, NULL);
    lm_label_update(self->note, markup);
}

static void lm_size_pane_update(LmSessionPane *pane, LmSessionChanges changes)
{
    LmSizePane *self = LM_SIZE_PANE(pane);
    const LmWorld *world = lm_session_get_world(lm_pane_session(self));
    LmIndex element = lm_session_get_selected(lm_pane_session(self));
    LmSizeWords words[2];
    LmBoxModel model;

    if (!(changes & (LM_CHANGED_SIM | LM_CHANGED_TRACE)) && element == self->element &&
        lm_global(world)->geometry == self->geometry)
        return;
    self->element = element;
    self->geometry = lm_global(world)->geometry;
    if (element == LM_NONE)
        return;

    bool has_box = lm_element_box_model(world, element, &model);
    gtk_widget_set_visible(GTK_WIDGET(self->diagram), has_box);
    if (has_box)
        show_model(self, &model, lm_world_rect(world, element));
    else
        show_absence(self, world, element);
    lm_size_words(world, element, words);
    show_sentence(self->width, &words[LM_AXIS_X]);
    show_sentence(self->height, &words[LM_AXIS_Y]);
    lm_size_words_clear(words);
}

static GtkWidget *new_ring(LmSizePane *self, Ring ring, GtkWidget *inside)
{
    static const int cells[4][3] = {{0, 1, 1}, {0, 0, 3}, {2, 1, 1}, {0, 2, 3}}; /* column, row, width */
    GtkGrid *grid = GTK_GRID(gtk_grid_new());

    self->captions[ring] = g_object_new(GTK_TYPE_LABEL, "label", ring_names[ring], "halign", GTK_ALIGN_START,
                                        "css-classes", (const char *[]){"ring-name", NULL}, NULL);
    gtk_grid_attach(grid, self->captions[ring], 0, 0, 2, 1);
    for (LmEdge edge = 0; edge < 4; edge++) {
        self->sides[ring][edge] =
            g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"side", NULL}, NULL);
        gtk_grid_attach(grid, GTK_WIDGET(self->sides[ring][edge]), cells[edge][0], cells[edge][1],
                        cells[edge][2], 1);
    }
    gtk_widget_set_hexpand(inside, TRUE);
    gtk_grid_attach(grid, inside, 1, 1, 1, 1);
    return self->rings[ring] = GTK_WIDGET(grid);
}

static void on_enter(LmSizePane *self)
{
    lm_session_hover(lm_pane_session(self), lm_session_get_selected(lm_pane_session(self)));
}

static void on_leave(LmSizePane *self)
{
    lm_session_hover(lm_pane_session(self), LM_NONE);
}

static void lm_size_pane_class_init(LmSizePaneClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    LM_SESSION_PANE_CLASS(klass)->update = lm_size_pane_update;
    LM_SESSION_PANE_CLASS(klass)->is_empty = lm_pane_lacks_selection;
    gtk_widget_class_set_template_from_resource(widget_class, LM_INSPECTOR_UI "lm-size-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, LmSizePane, diagram);
    gtk_widget_class_bind_template_child(widget_class, LmSizePane, width);
    gtk_widget_class_bind_template_child(widget_class, LmSizePane, height);
    gtk_widget_class_bind_template_child(widget_class, LmSizePane, note);
}

static void lm_size_pane_init(LmSizePane *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkWidget *inside = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                     (const char *[]){"content", NULL}, NULL);

    gtk_widget_init_template(GTK_WIDGET(self));
    self->content = GTK_LABEL(inside);
    for (int ring = N_RINGS; ring-- > 0;)
        inside = new_ring(self, ring, inside);
    adw_bin_set_child(self->diagram, inside);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self->diagram), motion);
    self->position = lm_status_label_new();
    lm_session_pane_set_tools(LM_SESSION_PANE(self), GTK_WIDGET(self->position));
}
