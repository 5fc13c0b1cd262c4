/* Pressing, releasing and submitting, which buttons and toggles share (D54 to D56). */
#pragma once

#include "controls/lm-control.h"

enum {
    LM_CLICKABLE_PRESS,
    LM_CLICKABLE_DRAG,
    LM_CLICKABLE_RELEASE,
    LM_CLICKABLE_RELEASE_OUTSIDE,
    LM_CLICKABLE_RELEASE_DISABLED,
    LM_CLICKABLE_CANCEL,
    LM_CLICKABLE_SUBMIT,
    LM_N_CLICKABLE_RESPONSES,
};

#define LM_CLICKABLE_INTERESTS                                                                               \
    (LM_INTEREST(LM_CATEGORY_POINTER_DOWN, LM_PHASE_BUBBLE) |                                                \
     LM_INTEREST(LM_CATEGORY_POINTER_MOVE, LM_PHASE_BUBBLE) |                                                \
     LM_INTEREST(LM_CATEGORY_POINTER, LM_PHASE_BUBBLE) |                                                     \
     LM_INTEREST(LM_CATEGORY_NAVIGATION, LM_PHASE_BUBBLE))

extern const LmResponse lm_clickable_responses[LM_N_CLICKABLE_RESPONSES];

LmIndex lm_clickable_choose(const LmWorld *world, const LmControlCall *call, LmPhase phase);
/* Keeps track of the press and the pointer capture. Returns whether the response completes a click. */
bool lm_clickable_respond(LmWorld *world, const LmControlCall *call, LmIndex response);
