#include "ui/widgets/lm-tabs.h"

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

    if (child)
        gtk_stack_set_visible_child(self->stack, child);
    return child != NULL;
}

void lm_tabs_set_tools_shown(LmTabs *self, bool are_shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->tools), are_shown);
}

static void lm_tabs_class_init(LmTabsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/io/github/leafmost/Leafmost/ui/widgets/lm-tabs.ui");
    gtk_widget_class_bind_template_child(widget_class, LmTabs, stack);
    gtk_widget_class_bind_template_child(widget_class, LmTabs, tools);
}

static void lm_tabs_init(LmTabs *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
