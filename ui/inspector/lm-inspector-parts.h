/* Small parts that the inspector's panes share. */
#pragma once

#include "ui/session/lm-session-inspect.h"
#include "ui/widgets/lm-session-pane.h"
#include "ui/widgets/lm-widgets.h"

#define LM_INSPECTOR_UI "/io/github/leafmost/Leafmost/ui/inspector/"

/* The changes after which a pane about the selected element must update. */
#define LM_CHANGED_ELEMENT (LM_CHANGED_SELECTION | LM_CHANGED_CURSOR | LM_CHANGED_TRACE)

/* Its title, then its type in a lighter ink. Text that `is_dim` already gets no lighter. */
char *lm_element_markup(const LmWorld *world, LmIndex element, bool is_bold, bool is_dim);

/* A link such as Menu.uss:22, which opens that place in Source. */
GtkWidget *lm_place_link_new(LmSession *session);
/* Hides the link for a place with no line. The place's file must last until the next call. */
void lm_place_link_set(GtkWidget *link, LmPlace place);

void lm_box_clear(GtkBox *box);
/* The `is_empty` of a pane about the selected element. */
bool lm_pane_lacks_selection(LmSessionPane *pane);
