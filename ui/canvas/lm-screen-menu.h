/* The menu that lays the layout out for another screen size: presets, a custom size, and the file's own. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

#define LM_TYPE_SCREEN_MENU (lm_screen_menu_get_type())
G_DECLARE_FINAL_TYPE(LmScreenMenu, lm_screen_menu, LM, SCREEN_MENU, LmSessionPane)
