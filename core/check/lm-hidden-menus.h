/* The menus that are hidden at load and that no input shows. The game's code does, so `check` shows them
 * itself. */
#pragma once

#include "sim/lm-sim.h"

/* The hidden elements that hold a control that was never drawn: an array of LmIndex. `was_drawn` has a flag
 * for each declared element. */
GArray *lm_hidden_menus_list(const LmDocument *document, const bool *was_drawn);
/* The lines of a scenario that show the menu, and the hidden elements around it. */
char *lm_hidden_menu_commands(const LmDocument *document, LmIndex menu);
guint lm_count_unseen_controls(const LmDocument *document, const bool *was_drawn);
