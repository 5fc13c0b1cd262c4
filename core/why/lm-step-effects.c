#include "why/lm-step-effects.h"

#include "state/lm-tree.h"

#define OPENS (LM_COMMAND_BIT(PUSH) | LM_COMMAND_BIT(ADD_TO_VIEWPORT) | LM_COMMAND_BIT(ACTIVATE))
#define DOES_NOTHING                                                                                         \
    (LM_COMMAND_BIT(IF) | LM_COMMAND_BIT(STOP) | LM_COMMAND_BIT(STOP_IMMEDIATE) |                            \
     LM_COMMAND_BIT(IGNORE_EVENT))

G_STATIC_ASSERT(LM_N_COMMANDS <= 64);

guint64 lm_step_commands(const LmWorld *world, LmIndex step)
{
    LmIndex end = lm_step_end(world, step);
    guint64 kinds = 0;

    for (LmIndex index = step; index < end; index++) {
        if (lm_step(world, index)->kind == LM_STEP_DO)
            kinds |= (guint64)1 << lm_world_command(world, lm_step(world, index)->subject)->kind;
    }
    return kinds & ~DOES_NOTHING;
}

/* A game binding with no commands stands for the game's own reaction. One for a release mostly ends
 * something. */
bool lm_step_acts_in_game(const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);

    if (step->kind != LM_STEP_FIRE || step->reason != LM_REASON_NONE ||
        lm_binding(world, step->subject)->element != LM_NONE)
        return false;

    const LmBindingDecl *binding = lm_binding(world, step->subject)->decl;
    if (binding->event == LM_RELEASED)
        return lm_step_commands(world, index) & OPENS;
    return !binding->script || lm_step_commands(world, index);
}

bool lm_step_acts_in_ui(const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);

    switch (step->kind) {
    case LM_STEP_CLICK:
        return step->reason != LM_REASON_TRIGGER;
    case LM_STEP_FIRE:
        return lm_binding(world, step->subject)->element != LM_NONE &&
               lm_binding(world, step->subject)->decl->consume;
    case LM_STEP_CALL:
        return (step->detail == LM_EVENT_KEY_DOWN || step->detail == LM_EVENT_NAVIGATION_SUBMIT ||
                step->detail == LM_EVENT_NAVIGATION_CANCEL || step->detail == LM_EVENT_CLICK) &&
               lm_step_commands(world, index);
    case LM_STEP_BUILTIN:
        return g_unichar_isprint(lm_event(world, step->object)->character);
    default:
        return false;
    }
}
