/* The base of every pane: a vertical box that shows a session, and does no work while it is hidden. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_SESSION_PANE (lm_session_pane_get_type())
G_DECLARE_DERIVABLE_TYPE(LmSessionPane, lm_session_pane, LM, SESSION_PANE, GtkBox)

/* The "session" property is set at construction, so it can be read from `constructed` on. */
struct _LmSessionPaneClass {
    GtkBoxClass parent_class;

    /* Shows the session as it is now. `changes` is all that happened since the last call, and
     * LM_CHANGED_ALL the first time. A hidden pane is called when it is next shown. */
    void (*update)(LmSessionPane *self, LmSessionChanges changes);
    /* Optional: whether the pane has nothing to show, so that the window leaves it out. The window asks
     * after every change, even while the pane is hidden, so it must be cheap. */
    bool (*is_empty)(LmSessionPane *self);
};

/* `pane` is any LmSessionPane. */
LmSession *lm_pane_session(gpointer pane);
/* Brings the pane up to date now, even if it is hidden. Call it before acting on what the pane keeps. */
void lm_session_pane_refresh(LmSessionPane *self);
bool lm_session_pane_is_empty(LmSessionPane *self);

/* Buttons or a status for the pane's heading, which the window draws. The pane owns them, and is kept up to
 * date while they are on screen, even if it is folded. */
void lm_session_pane_set_tools(LmSessionPane *self, GtkWidget *tools);
/* NULL if it has none. */
GtkWidget *lm_session_pane_get_tools(LmSessionPane *self);
