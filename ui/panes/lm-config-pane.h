/* Input Config: the config in force, what set it, and what it did to the game's input. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_CONFIG_PANE (lm_config_pane_get_type())
G_DECLARE_FINAL_TYPE(LmConfigPane, lm_config_pane, LM, CONFIG_PANE, LmSessionPane)
