/* Unreal's buttons: their clicks, flags and holds (W28 to W39). */
#pragma once

#include "controls/lm-control.h"
#include "state/lm-buttons.h"

extern const LmControlClass lm_slate_button_class; /* for check boxes too */

/* Enter, Space or gamepad accept. */
bool lm_is_accept_key(LmKey key);

/* `reason` is RELEASE, SUBMIT, TRIGGER or HELD. */
void lm_slate_button_click(LmWorld *world, LmIndex button, LmReason reason);
/* `flag` is one for which lm_is_button_flag() holds. Selecting deselects the rest of the button's group. */
void lm_slate_button_set(LmWorld *world, LmIndex button, LmSettable flag, bool value, LmRule rule);
/* Changes the flag of this button alone. */
void lm_slate_button_flip(LmWorld *world, LmIndex button, LmSettable flag, LmRule rule);
/* Adds a frame to the hold of the button that is being held. */
void lm_slate_button_advance_hold(LmWorld *world);
