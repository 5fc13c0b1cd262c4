/* One row of the element tree: a fold arrow, the element's name and type, marks for problems and changes, and
 * its eye. It emits "fold" when its arrow is clicked. */
#pragma once

#include <gtk/gtk.h>

#include "inspect/lm-element-tree.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_ELEMENT_ITEM (lm_element_item_get_type())
G_DECLARE_FINAL_TYPE(LmElementItem, lm_element_item, LM, ELEMENT_ITEM, GtkBox)

GtkWidget *lm_element_item_new(LmSession *session);
/* `problem` is what the check found about the element, or NULL. */
void lm_element_item_set(LmElementItem *self, const LmElementRow *row, bool is_changed, const char *problem);
/* LM_NONE for a heading. */
LmIndex lm_element_item_get_element(LmElementItem *self);
