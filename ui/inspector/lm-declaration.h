/* One declaration in Styles. A click turns it into an entry: Enter applies the value, and Escape cancels.
 * It emits "applied" (const char *property) just before it changes the selected element. */
#pragma once

#include <gtk/gtk.h>

#include "inspect/lm-style-groups.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_DECLARATION (lm_declaration_get_type())
G_DECLARE_FINAL_TYPE(LmDeclaration, lm_declaration, LM, DECLARATION, GtkBox)

/* With no `line`, it is the row that adds a property. */
GtkWidget *lm_declaration_new(LmSession *session, const LmStyleLine *line);
