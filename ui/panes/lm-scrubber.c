#include "ui/panes/lm-scrubber.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/lm-widgets.h"

enum {
    MAX_MARKS = 200, /* with more inputs than this, the marks would merge into a line */
    MARK_RADIUS = 3,
    MARK_GAP = 9,
};

struct _LmScrubber {
    GtkScale parent_instance;
    LmSession *session;
};

G_DEFINE_FINAL_TYPE(LmScrubber, lm_scrubber, GTK_TYPE_SCALE)

static void draw_mark(GtkSnapshot *snapshot, float x, float y)
{
    GdkRGBA fill = lm_colour_rgba(LM_COLOUR_ON_FILL), edge = lm_colour_rgba(LM_COLOUR_TRICKLE);
    GskRoundedRect disc;

    gsk_rounded_rect_init_from_rect(
        &disc, &GRAPHENE_RECT_INIT(x - MARK_RADIUS, y - MARK_RADIUS, 2 * MARK_RADIUS, 2 * MARK_RADIUS),
        MARK_RADIUS);
    gtk_snapshot_push_rounded_clip(snapshot, &disc);
    gtk_snapshot_append_color(snapshot, &fill, &disc.bounds);
    gtk_snapshot_pop(snapshot);
    gtk_snapshot_append_border(snapshot, &disc, (float[]){1, 1, 1, 1}, (GdkRGBA[]){edge, edge, edge, edge});
}

static void lm_scrubber_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const LmSim *sim = lm_session_get_sim(LM_SCRUBBER(widget)->session);
    GtkAdjustment *steps = gtk_range_get_adjustment(GTK_RANGE(widget));
    double first = gtk_adjustment_get_lower(steps), span = gtk_adjustment_get_upper(steps) - first;
    int width = gtk_widget_get_width(widget), last_x = -MARK_GAP;

    GTK_WIDGET_CLASS(lm_scrubber_parent_class)->snapshot(widget, snapshot);
    if (span <= 0 || lm_sim_count_inputs(sim) > MAX_MARKS)
        return;

    int knob_x = (int)((gtk_adjustment_get_value(steps) - first) / span * width);
    for (guint i = 0; i < lm_sim_count_inputs(sim); i++) {
        int x = (int)((lm_sim_input(sim, i)->end_step - 1 - first) / span * width);
        if (x < last_x + MARK_GAP || x > width || ABS(x - knob_x) <= MARK_GAP + MARK_RADIUS)
            continue;
        draw_mark(snapshot, (float)x, (float)gtk_widget_get_height(widget) / 2);
        last_x = x;
    }
}

static gboolean on_scrub(LmScrubber *self, GtkScrollType scroll, double value)
{
    const LmHistory *history = &lm_session_get_world(self->session)->history;

    lm_session_seek(self->session, (LmIndex)CLAMP(value + 0.5, history->first, history->length - 1));
    return FALSE;
}

void lm_scrubber_update(LmScrubber *self)
{
    const LmHistory *history = &lm_session_get_world(self->session)->history;

    gtk_adjustment_configure(gtk_range_get_adjustment(GTK_RANGE(self)), lm_session_get_cursor(self->session),
                             history->first, history->length - 1, 1,
                             MAX(1, (history->length - history->first) / 20), 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void lm_scrubber_class_init(LmScrubberClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = lm_scrubber_snapshot;
}

static void lm_scrubber_init(LmScrubber *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "scrubber");
    lm_set_accessible_name(GTK_WIDGET(self), _("Current step"));
    g_signal_connect(self, "change-value", G_CALLBACK(on_scrub), NULL);
}

LmScrubber *lm_scrubber_new(LmSession *session)
{
    LmScrubber *self = g_object_new(LM_TYPE_SCRUBBER, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

    self->session = session;
    return self;
}
