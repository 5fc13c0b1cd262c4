/* Menu items that set breakpoints. */
#pragma once

#include "ui/widgets/lm-row.h"

/* Adds an item that sets the breakpoint written as `text`. */
void lm_breakpoints_offer_text(GMenu *menu, const char *text);
/* Adds items that set breakpoints on what a row of any pane stands for. */
void lm_breakpoints_offer(GMenu *menu, const LmWorld *world, const LmRowData *row);
