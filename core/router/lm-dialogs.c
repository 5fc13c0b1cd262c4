/* A dialog's answer to whatever opened it (P28). */
#include "router/lm-router-private.h"

static LmIndex find_enclosing_screen(const LmWorld *world, LmIndex element)
{
    LM_FOR_ANCESTRY (world, each, element)
        if (lm_is_screen(world, each))
            return each;
    return LM_NONE;
}

static LmIndex find_waiting_dialog(const LmWorld *world)
{
    LmIndex leaf = lm_router_leafmost(world);
    LmIndex last = LM_NONE, with_input = LM_NONE;

    LM_FOR_SUBTREE (world, each, LM_ROOT) {
        if (!lm_is_screen(world, each) ||
            lm_instance_state(world, lm_element(world, each)->instance)->opening == LM_NONE)
            continue;
        last = each;
        if (lm_tree_contains(world, each, leaf))
            with_input = each;
    }
    return with_input != LM_NONE ? with_input : last;
}

static const LmScript *find_callback(const LmWorld *world, LmIndex command, const char *answer)
{
    const LmOpening *opening = command == LM_NONE ? NULL : lm_world_command(world, command)->opening;

    for (guint i = 0; opening && i < opening->n_callbacks; i++)
        if (lm_same_word(opening->callbacks[i].name, answer))
            return opening->callbacks[i].script;
    return NULL;
}

static void close_dialog(LmWorld *world, LmIndex dialog)
{
    if (lm_viewport_holds(world, dialog))
        lm_viewport_remove(world, dialog);
    else if (lm_tree_is_attached(world, dialog) && lm_node_state(world, dialog)->popped == LM_NOT_POPPED)
        lm_container_remove(world, dialog);
}

void lm_dialog_answer(LmWorld *world, LmIndex element, const char *answer)
{
    LmIndex dialog = find_enclosing_screen(world, element);

    if (dialog == LM_NONE)
        dialog = find_waiting_dialog(world);
    if (dialog == LM_NONE) {
        lm_record_no_effect(world, LM_P(28), LM_REASON_NO_DIALOG, LM_NONE);
        return;
    }

    LmIndex instance = lm_element(world, dialog)->instance;
    LmInstanceState asked = *lm_instance_state(world, instance);
    const LmScript *callback = find_callback(world, asked.opening, answer);
    LmIndex step = lm_enter(world, LM_STEP(DIALOG_ANSWER, LM_P(28), LM_REASON_NONE, dialog,
                                           lm_world_add_text(world, answer), callback != NULL));

    LM_PUT_INSTANCE(world, instance, opening, LM_NONE);
    LM_PUT_INSTANCE(world, instance, opener, LM_NONE);
    close_dialog(world, dialog);
    world->run.hooks->run_script(world, callback, asked.opener, NULL);
    lm_leave(world, step);
}
