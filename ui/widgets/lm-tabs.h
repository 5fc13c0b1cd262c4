/* A pane with tabs for its heading, and at their right the tools of the page on show. */
#pragma once

#include <adwaita.h>

#define LM_TYPE_TABS (lm_tabs_get_type())
G_DECLARE_FINAL_TYPE(LmTabs, lm_tabs, LM, TABS, GtkBox)

/* `tools` may be NULL. Gives the page, whose title can be changed. */
GtkStackPage *lm_tabs_add(LmTabs *self, const char *name, const char *title, GtkWidget *child,
                          GtkWidget *tools);
/* False if there is no such page. */
bool lm_tabs_show(LmTabs *self, const char *name);
void lm_tabs_set_tools_shown(LmTabs *self, bool are_shown);
