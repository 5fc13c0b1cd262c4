/* Sends the real keyboard to the layout while the canvas has the focus. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_KEY_CAPTURE (lm_key_capture_get_type())
G_DECLARE_FINAL_TYPE(LmKeyCapture, lm_key_capture, LM, KEY_CAPTURE, GObject)

/* The "active" property says whether keys go to the layout. Setting it focuses `picture`. Clearing it leaves
 * the focus there, so that the picture's own keys and Tab work. A click outside `picture` and `keys`, the
 * on-screen keys, clears it too. Nothing is captured while the session is inspecting. */
LmKeyCapture *lm_key_capture_new(GtkWindow *window, GtkWidget *picture, GtkWidget *keys, LmSession *session);
