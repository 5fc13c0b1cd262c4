/* A row of the chooser: a screen with its preview, or the heading under which the other entries fold. */
#pragma once

#include "ui/session/lm-screen-item.h"

#define LM_TYPE_CHOOSER_ROW (lm_chooser_row_get_type())
G_DECLARE_FINAL_TYPE(LmChooserRow, lm_chooser_row, LM, CHOOSER_ROW, GtkBox)

/* `item` is NULL while the row is not in use. */
void lm_chooser_row_show_item(LmChooserRow *self, LmScreenItem *item, bool is_current);
void lm_chooser_row_show_heading(LmChooserRow *self, const char *title, bool is_open);
/* NULL for a heading. */
LmScreenItem *lm_chooser_row_get_item(LmChooserRow *self);
