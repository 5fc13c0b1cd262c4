/* A click flips a toggle's value. */
#include "controls/lm-clickable.h"

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    if (lm_clickable_respond(world, call, response))
        lm_panel_set(world, call->control, LM_SET_VALUE, !lm_element_state(world, call->control)->value,
                     LM_D(56));
}

const LmControlClass lm_toggle_class = {
    .interests = LM_CLICKABLE_INTERESTS,
    LM_RESPONSES(lm_clickable_responses),
    .choose = lm_clickable_choose,
    .respond = respond,
};
