/* A pane in a card, under a heading that folds it. It emits "toggled" when the user folds or unfolds it. */
#pragma once

#include <adwaita.h>

#define LM_TYPE_SECTION (lm_section_get_type())
G_DECLARE_FINAL_TYPE(LmSection, lm_section, LM, SECTION, GtkBox)

/* `tools` stand at the right of the heading, and may be NULL. */
LmSection *lm_section_new(const char *title, GtkWidget *pane, GtkWidget *tools);
bool lm_section_is_folded(LmSection *self);
void lm_section_set_folded(LmSection *self, bool is_folded);
