/* Tells whether a click has passed through a dialog and pressed a control behind it. */
#pragma once

#include "check/lm-dialog-escape.h"

/* The controls that the active root is meant to keep from the player, as a set of GINT_TO_POINTER(); NULL if
 * there are none. */
GHashTable *lm_list_controls_behind(const LmWorld *world);
/* For the move whose steps are in the history. `dialog` and `behind` are as they were before it. */
LmDialogEscape lm_find_click_through(const LmWorld *world, LmIndex dialog, GHashTable *behind);
