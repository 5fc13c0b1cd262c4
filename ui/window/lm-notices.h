/* Shows a session's notices as a toast at the foot of an overlay. A new notice replaces the one on show. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-session.h"

void lm_notices_attach(GtkOverlay *overlay, LmSession *session);
void lm_notices_dismiss(GtkOverlay *overlay);
