/* Offers the unsaved work that a crash or a logout left behind, one copy at a time and the newest first. It
 * is hidden while there is none. A copy that the user neither recovers nor discards is offered again next
 * time. */
#pragma once

#include "ui/session/lm-autosave.h"

#define LM_TYPE_RECOVERY_BAR (lm_recovery_bar_get_type())
G_DECLARE_FINAL_TYPE(LmRecoveryBar, lm_recovery_bar, LM, RECOVERY_BAR, GtkBox)

/* Recovering emits the session's "reopen". */
GtkWidget *lm_recovery_bar_new(LmSession *session, LmAutosave *autosave);
