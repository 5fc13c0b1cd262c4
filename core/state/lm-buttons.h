/* What an Unreal button is, as things stand (W30 to W34). */
#pragma once

#include "state/lm-world.h"

/* The bit in `button_flags` that is set while the button differs from its declaration in that respect. */
#define LM_BUTTON_BIT(settable) (1 << ((settable)-LM_SET_INTERACTIVE))

static inline bool lm_is_unreal(const LmWorld *world)
{
    return world->document->engine == LM_ENGINE_UNREAL;
}

/* For a check box, or any other element that is no <button>, those of a plain button. */
const LmButtonSettings *lm_button_settings(const LmWorld *world, LmIndex element);
bool lm_is_common_button(const LmWorld *world, LmIndex element);

/* `flag` is one for which lm_is_button_flag() holds. */
bool lm_button_flag(const LmWorld *world, LmIndex button, LmSettable flag);

/* The tabs that the button is one of (W41), or LM_NONE. */
LmIndex lm_button_tabs(const LmWorld *world, LmIndex button);
bool lm_button_is_selectable(const LmWorld *world, LmIndex button);
bool lm_button_is_toggleable(const LmWorld *world, LmIndex button);
/* Whether it is enabled, is not hidden and has its interaction flag on (W30). Ancestors play no part. */
bool lm_button_is_interactive(const LmWorld *world, LmIndex button);
/* Whether it is selected in such a way that only its triggering action can click it (W33). */
bool lm_button_is_stuck_selected(const LmWorld *world, LmIndex button);
