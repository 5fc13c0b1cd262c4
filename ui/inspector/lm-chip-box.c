#include "ui/inspector/lm-chip-box.h"

enum {
    GAP = 5
};

/* Gives the height that the children need in that width, and if asked to, allocates them. */
static int flow(GtkWidget *box, int width, bool allocates)
{
    GtkAllocation place = {0};

    for (GtkWidget *child = gtk_widget_get_first_child(box); child;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0, natural = 0, x = place.width > 0 ? place.x + place.width + GAP : 0;

        if (!gtk_widget_should_layout(child))
            continue;
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
        place.width = MAX(least, MIN(natural, width));
        place.x = x + place.width <= width ? x : 0;
        place.y += place.x < x ? place.height + GAP : 0;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL, NULL);
        if (allocates)
            gtk_widget_size_allocate(child, &place, -1);
    }
    return place.y + place.height;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *box)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural =
        orientation == GTK_ORIENTATION_VERTICAL ? flow(box, for_size < 0 ? G_MAXSHORT : for_size, false) : 0;
}

static void allocate(GtkWidget *box, int width, int height, int baseline)
{
    flow(box, width, true);
}

GtkBox *lm_chip_box_new(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_set_layout_manager(box, gtk_custom_layout_new(get_request_mode, measure, allocate));
    return GTK_BOX(box);
}
