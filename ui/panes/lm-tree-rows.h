/* The rows of the Activatable Tree. They are listed without words, and worded when they come on screen. */
#pragma once

#include "ui/widgets/lm-row.h"

typedef struct LmTreeRows LmTreeRows;

LmTreeRows *lm_tree_rows_new(LmSession *session);
void lm_tree_rows_free(LmTreeRows *self);
/* Forgets the folds and the containers of the last simulation. */
void lm_tree_rows_reset(LmTreeRows *self);
/* Lists the rows for the cursor, and gives their number. */
guint lm_tree_rows_list(LmTreeRows *self);
void lm_tree_rows_fill(LmTreeRows *self, guint position, LmRowData *data);

/* False if the row does not fold. List the rows again afterwards. */
bool lm_tree_rows_toggle(LmTreeRows *self, guint position);
/* The row of a node, or LM_NONE. */
LmIndex lm_tree_rows_find(LmTreeRows *self, LmIndex node);
/* The closed screen on that row, as an index into the document's screens; or LM_NONE. */
LmIndex lm_tree_rows_get_screen(LmTreeRows *self, guint position);
