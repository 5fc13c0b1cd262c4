/* What the user can do to an element, from the canvas or from the element tree. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-session-inspect.h"

/* Hides the element, or shows it if it is hidden. */
void lm_element_toggle_shown(LmSession *session, LmIndex element);
/* Shows the element and hides its siblings or, if the user has hidden them all, brings them back. */
void lm_element_toggle_siblings(LmSession *session, LmIndex element);

/* Gives `widget` the actions "element.*", which act on the selected element, and their keys. */
void lm_element_actions_attach(GtkWidget *widget, LmSession *session);
/* Opens the selected element's menu at a point of a widget that has those actions. */
void lm_element_menu_popup(GtkWidget *widget, LmSession *session, double x, double y);
