/* What the question about unsaved work needs of the exports. */
#pragma once

#include "ui/window/lm-window.h"

/* Saves the inputs as a scenario on another thread. If that works, it calls `then`, which may be NULL. */
void lm_window_save_scenario(LmWindow *self, const char *path, void (*then)(LmWindow *self));
