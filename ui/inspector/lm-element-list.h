/* The rows of an LmElementTree in a scrolling list, with the mouse and keys that a tree has. */
#pragma once

#include <adwaita.h>

#include "check/lm-check.h"
#include "inspect/lm-element-tree.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_ELEMENT_LIST (lm_element_list_get_type())
G_DECLARE_FINAL_TYPE(LmElementList, lm_element_list, LM, ELEMENT_LIST, AdwBin)

/* Call it once. Both must outlive the list. */
void lm_element_list_set_tree(LmElementList *self, LmSession *session, LmElementTree *tree);
/* Shows the tree's rows and the session's selection as they are now. */
void lm_element_list_update(LmElementList *self);
/* Marks the elements that a check has findings about, from the next update on. `check` may be NULL. */
void lm_element_list_set_findings(LmElementList *self, const LmCheck *check);
/* Centres the row, unless it is in view or is LM_NONE. */
void lm_element_list_scroll_to(LmElementList *self, LmIndex row);
