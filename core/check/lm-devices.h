/* The input methods that a game supports. */
#pragma once

#include "document/lm-document.h"

/* Whether the setting `devices` allows the method. Without the setting, every method is allowed. */
bool lm_devices_allow(const LmDocument *document, LmInputMethod method);
/* Whether a mouse or a touch screen is allowed. */
bool lm_devices_allow_pointer(const LmDocument *document);
/* Whether the setting names the gamepad or, without the setting, the UI shows a sign of supporting one: a
 * gamepad key, a focus target or a handler for navigation. */
bool lm_devices_expect_gamepad(const LmDocument *document);
