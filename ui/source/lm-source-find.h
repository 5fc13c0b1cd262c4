/* Finding text in the Source page. */
#pragma once

#include <gtk/gtk.h>

/* Makes the search entry select its matches in the view, in any letter case and wrapping round at the ends.
 */
void lm_source_find_attach(GtkEditable *entry, GtkTextView *view);
