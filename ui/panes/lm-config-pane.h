/* The input config in force, its effects, and the chain that it was resolved through. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_CONFIG_PANE (lm_config_pane_get_type())
G_DECLARE_FINAL_TYPE(LmConfigPane, lm_config_pane, LM, CONFIG_PANE, GtkBox)

GtkWidget *lm_config_pane_new(LmSession *session);
