/* The Activatable Tree: a card for each root, then the stacks and the screens that are not open. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_TREE_PANE (lm_tree_pane_get_type())
G_DECLARE_FINAL_TYPE(LmTreePane, lm_tree_pane, LM, TREE_PANE, LmSessionPane)
