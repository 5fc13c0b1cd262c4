#include "ui/widgets/lm-bar.h"

enum {
    COLUMN_GAP = 10,
    LINE_GAP = 4,
};

struct _LmBar {
    GtkWidget parent_instance;
    GtkWidget *lead, *start, *end;
};

G_DEFINE_FINAL_TYPE(LmBar, lm_bar, GTK_TYPE_WIDGET)

static GtkRequestedSize size_of(GtkWidget *part, GtkOrientation orientation)
{
    GtkRequestedSize size = {part};

    gtk_widget_measure(part, orientation, -1, &size.minimum_size, &size.natural_size, NULL, NULL);
    return size;
}

/* With the gap after it; 0 if there is none. */
static int lead_width(LmBar *self)
{
    return self->lead ? size_of(self->lead, GTK_ORIENTATION_HORIZONTAL).natural_size + COLUMN_GAP : 0;
}

static bool fits_one_line(LmBar *self, int width)
{
    return width < 0 || lead_width(self) + size_of(self->start, GTK_ORIENTATION_HORIZONTAL).natural_size +
                                COLUMN_GAP + size_of(self->end, GTK_ORIENTATION_HORIZONTAL).minimum_size <=
                            width;
}

static int end_height(LmBar *self)
{
    return MAX(size_of(self->end, GTK_ORIENTATION_VERTICAL).natural_size,
               self->lead ? size_of(self->lead, GTK_ORIENTATION_VERTICAL).natural_size : 0);
}

static GtkSizeRequestMode lm_bar_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void lm_bar_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                           int *natural, int *minimum_baseline, int *natural_baseline)
{
    LmBar *self = LM_BAR(widget);
    GtkRequestedSize start = size_of(self->start, orientation), end = size_of(self->end, orientation);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = MAX(start.minimum_size, lead_width(self) + end.minimum_size);
        *natural = lead_width(self) + start.natural_size + COLUMN_GAP + end.natural_size;
    } else if (fits_one_line(self, for_size)) {
        *minimum = *natural = MAX(start.natural_size, end_height(self));
    } else {
        *minimum = *natural = start.natural_size + LINE_GAP + end_height(self);
    }
}

static void lm_bar_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LmBar *self = LM_BAR(widget);
    GtkAllocation start = {0, 0, width, height}, end = {lead_width(self), 0, 0, height};

    if (fits_one_line(self, width)) {
        start.x = end.x;
        start.width = size_of(self->start, GTK_ORIENTATION_HORIZONTAL).natural_size;
        end.x += start.width + COLUMN_GAP;
    } else {
        start.height = size_of(self->start, GTK_ORIENTATION_VERTICAL).natural_size;
        end.y = start.height + LINE_GAP;
        end.height = end_height(self);
    }
    end.width = width - end.x;
    gtk_widget_size_allocate(self->start, &start, -1);
    gtk_widget_size_allocate(self->end, &end, -1);
    if (self->lead)
        gtk_widget_size_allocate(self->lead,
                                 &(GtkAllocation){0, end.y, lead_width(self) - COLUMN_GAP, end.height}, -1);
}

static void lm_bar_dispose(GObject *object)
{
    g_clear_pointer(&LM_BAR(object)->lead, gtk_widget_unparent);
    g_clear_pointer(&LM_BAR(object)->start, gtk_widget_unparent);
    g_clear_pointer(&LM_BAR(object)->end, gtk_widget_unparent);
    G_OBJECT_CLASS(lm_bar_parent_class)->dispose(object);
}

static void lm_bar_class_init(LmBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = lm_bar_dispose;
    widget_class->get_request_mode = lm_bar_get_request_mode;
    widget_class->measure = lm_bar_measure;
    widget_class->size_allocate = lm_bar_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "lmbar");
}

static void lm_bar_init(LmBar *self)
{
}

GtkWidget *lm_bar_new(GtkWidget *start, GtkWidget *end)
{
    LmBar *self = g_object_new(LM_TYPE_BAR, NULL);

    self->start = start;
    self->end = end;
    gtk_widget_set_parent(start, GTK_WIDGET(self));
    gtk_widget_set_parent(end, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}

void lm_bar_set_lead(LmBar *self, GtkWidget *lead)
{
    self->lead = lead;
    gtk_widget_insert_after(lead, GTK_WIDGET(self), NULL);
}
