/* Game State: the viewport as SetInputMode left it, the mapping contexts, and the variables. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_GAME_PANE (lm_game_pane_get_type())
G_DECLARE_FINAL_TYPE(LmGamePane, lm_game_pane, LM, GAME_PANE, LmSessionPane)
