#include "ui/widgets/lm-lazy-list.h"

struct _LmLazyList {
    GObject parent_instance;
    guint count;
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return LM_LAZY_LIST(model)->count;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LmLazyList, lm_lazy_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void lm_lazy_list_class_init(LmLazyListClass *klass)
{
}

static void lm_lazy_list_init(LmLazyList *self)
{
}

LmLazyList *lm_lazy_list_new(void)
{
    return g_object_new(LM_TYPE_LAZY_LIST, NULL);
}

void lm_lazy_list_resize(LmLazyList *self, guint count)
{
    guint former = self->count;
    guint kept = MIN(former, count);

    self->count = count;
    if (count != former)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, former - kept, count - kept);
}
