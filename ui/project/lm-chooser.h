/* The popover that lists a project's screens.
 *
 * Signals:
 *   "chosen"  (LmScreenItem *) */
#pragma once

#include "ui/session/lm-project-model.h"

#define LM_TYPE_CHOOSER (lm_chooser_get_type())
G_DECLARE_FINAL_TYPE(LmChooser, lm_chooser, LM, CHOOSER, GtkPopover)

GtkWidget *lm_chooser_new(LmProjectModel *model);
