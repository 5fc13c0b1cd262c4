/* A list model that is only a count: an item is made on request, and its position is all that it means. */
#pragma once

#include <gio/gio.h>

#define LM_TYPE_LAZY_LIST (lm_lazy_list_get_type())
G_DECLARE_FINAL_TYPE(LmLazyList, lm_lazy_list, LM, LAZY_LIST, GObject)

LmLazyList *lm_lazy_list_new(void);
/* Adds or removes items at the end, so that a view keeps its rows, its place and its focus. */
void lm_lazy_list_resize(LmLazyList *self, guint count);
