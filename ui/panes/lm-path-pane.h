/* The Propagation Path: one event's way down to its target and up again, then to the router and the game. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_PATH_PANE (lm_path_pane_get_type())
G_DECLARE_FINAL_TYPE(LmPathPane, lm_path_pane, LM, PATH_PANE, LmSessionPane)
