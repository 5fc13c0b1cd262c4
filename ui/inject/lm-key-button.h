/* An on-screen key. It is down while the pointer holds it; with Shift it stays down until the next click. */
#pragma once

#include <gtk/gtk.h>

#include "ui/session/lm-session.h"

#define LM_TYPE_KEY_BUTTON (lm_key_button_get_type())
G_DECLARE_FINAL_TYPE(LmKeyButton, lm_key_button, LM, KEY_BUTTON, GtkButton)

GtkWidget *lm_key_button_new(LmSession *session, LmKey key);
