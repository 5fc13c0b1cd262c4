#include "ui/widgets/lm-section.h"

#include "ui/widgets/lm-widgets.h"

struct _LmSection {
    GtkBox parent_instance;
    GtkWidget *button, *card;
    GtkImage *arrow;
};

G_DEFINE_FINAL_TYPE(LmSection, lm_section, GTK_TYPE_BOX)

static guint toggled_signal;

bool lm_section_is_folded(LmSection *self)
{
    return !gtk_widget_get_visible(self->card);
}

static void show_card(LmSection *self, bool is_shown)
{
    lm_set_shown(self->card, is_shown);
    gtk_image_set_from_icon_name(self->arrow, is_shown ? "lm-open-symbolic" : "lm-closed-symbolic");
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_STATE_EXPANDED, is_shown, -1);
}

void lm_section_set_folded(LmSection *self, bool is_folded)
{
    if (is_folded != lm_section_is_folded(self))
        show_card(self, !is_folded);
}

static void on_clicked(LmSection *self)
{
    show_card(self, lm_section_is_folded(self));
    g_signal_emit(self, toggled_signal, 0);
}

static void lm_section_class_init(LmSectionClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "lmsection");
    toggled_signal =
        g_signal_new("toggled", LM_TYPE_SECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_section_init(LmSection *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

LmSection *lm_section_new(const char *title, GtkWidget *pane, GtkWidget *tools)
{
    LmSection *self = g_object_new(LM_TYPE_SECTION, NULL);
    GtkBox *heading = GTK_BOX(lm_box_new(GTK_ORIENTATION_HORIZONTAL, 6, "section-heading"));
    GtkBox *words = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5));

    self->arrow = GTK_IMAGE(lm_icon_new(NULL));
    gtk_box_append(words, GTK_WIDGET(self->arrow));
    gtk_box_append(words, gtk_label_new(title));
    self->button = g_object_new(GTK_TYPE_BUTTON, "child", words, "has-frame", FALSE, "hexpand", TRUE,
                                "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(self->button, "section-title");
    lm_set_accessible_name(self->button, title);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(heading, self->button);
    if (tools) {
        gtk_widget_set_valign(tools, GTK_ALIGN_CENTER);
        gtk_box_append(heading, tools);
    }

    self->card =
        g_object_new(ADW_TYPE_BIN, "child", pane, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(self->card, "section-card");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(heading));
    gtk_box_append(GTK_BOX(self), self->card);
    show_card(self, true);
    return self;
}
