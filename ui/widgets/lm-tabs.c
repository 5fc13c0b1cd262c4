#include "ui/widgets/lm-tabs.h"

#include "ui/widgets/lm-bar.h"
#include "ui/widgets/lm-widgets.h"

struct _LmTabs {
    GtkBox parent_instance;
    GtkStack *stack;
    GtkBox *tools;
};

G_DEFINE_FINAL_TYPE(LmTabs, lm_tabs, GTK_TYPE_BOX)

static gboolean is_shown(GBinding *binding, const GValue *shown, GValue *visible, gpointer child)
{
    g_value_set_boolean(visible, g_value_get_object(shown) == child);
    return TRUE;
}

GtkStackPage *lm_tabs_add(LmTabs *self, const char *name, const char *title, GtkWidget *child,
                          GtkWidget *tools)
{
    GtkStackPage *page = gtk_stack_add_titled(self->stack, child, name, title);

    if (tools) {
        gtk_box_append(self->tools, tools);
        g_object_bind_property_full(self->stack, "visible-child", tools, "visible", G_BINDING_SYNC_CREATE,
                                    is_shown, NULL, child, NULL);
    }
    return page;
}

bool lm_tabs_show(LmTabs *self, const char *name)
{
    GtkWidget *child = gtk_stack_get_child_by_name(self->stack, name);

    if (!child)
        return false;
    gtk_stack_page_set_visible(gtk_stack_get_page(self->stack, child), TRUE);
    gtk_stack_set_visible_child(self->stack, child);
    return true;
}

static void lm_tabs_class_init(LmTabsClass *klass)
{
}

static void lm_tabs_init(LmTabs *self)
{
    self->stack =
        g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    self->tools = GTK_BOX(lm_box_new(GTK_ORIENTATION_HORIZONTAL, 2, "pane-tools"));
}

LmTabs *lm_tabs_new(GtkWidget *common_tools)
{
    LmTabs *self = g_object_new(LM_TYPE_TABS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->stack, "halign",
                                       GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, "layout-manager",
                                       gtk_box_layout_new(GTK_ORIENTATION_HORIZONTAL), NULL);

    gtk_widget_remove_css_class(switcher, "linked");
    gtk_widget_add_css_class(switcher, "tabs");
    gtk_box_append(self->tools, common_tools);
    gtk_box_append(GTK_BOX(self), lm_bar_new(switcher, GTK_WIDGET(self->tools)));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
    return self;
}
