/* Changes: the user's changes to the layout, and whether the inputs now do something else. */
#pragma once

#include "ui/session/lm-editor.h"
#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_OVERRIDES_PANE (lm_overrides_pane_get_type())
G_DECLARE_FINAL_TYPE(LmOverridesPane, lm_overrides_pane, LM, OVERRIDES_PANE, LmSessionPane)

/* Makes the pane report on edits of the source too. */
void lm_overrides_pane_watch_editor(LmOverridesPane *self, LmEditor *editor);
