/* A click fires a button: one of the layout's, or one in an action bar. */
#include "controls/lm-clickable.h"

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    if (lm_clickable_respond(world, call, response))
        world->run.hooks->fire_button(world, call->control, lm_clickable_responses[response].reason);
}

const LmControlClass lm_button_class = {
    .interests = LM_CLICKABLE_INTERESTS,
    LM_RESPONSES(lm_clickable_responses),
    .choose = lm_clickable_choose,
    .respond = respond,
};
