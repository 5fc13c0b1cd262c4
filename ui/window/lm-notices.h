/* Shows a session's notices as toasts. A new notice replaces the one on show. */
#pragma once

#include <adwaita.h>

#include "ui/session/lm-session.h"

/* Lasts as long as the overlay. */
void lm_notices_attach(AdwToastOverlay *overlay, LmSession *session);
void lm_notices_dismiss(AdwToastOverlay *overlay);
