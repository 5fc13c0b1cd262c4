/* Sends the real keyboard to the layout while a toggle button is down. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-session.h"

/* It lasts as long as the window. F8, a click in a text field, or the button itself ends the capture. */
void lm_key_capture_attach(GtkWindow *window, GtkToggleButton *toggle, LmSession *session);
