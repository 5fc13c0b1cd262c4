/* Pages under a row of tabs. At the right of the tabs stand the tools of the page on show. */
#pragma once

#include <adwaita.h>

#define LM_TYPE_TABS (lm_tabs_get_type())
G_DECLARE_FINAL_TYPE(LmTabs, lm_tabs, LM, TABS, GtkBox)

/* `common_tools` are shown with every page, before its own tools. */
LmTabs *lm_tabs_new(GtkWidget *common_tools);
/* `tools` may be NULL. */
GtkStackPage *lm_tabs_add(LmTabs *self, const char *name, const char *title, GtkWidget *child,
                          GtkWidget *tools);
/* False if there is no such page. */
bool lm_tabs_show(LmTabs *self, const char *name);
