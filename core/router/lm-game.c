/* What the game does with the keys that reach it (P9, P10, R28). */
#include "router/lm-router-private.h"

static void fire_bindings(LmWorld *world, LmKey key, LmKeyEvent event, LmReason reason)
{
    const LmDocument *document = world->document;

    for (LmIndex binding = document->first_game_binding; binding < document->n_bindings; binding++)
        if (document->bindings[binding].event == event && lm_binding_state(world, binding)->wanted &&
            lm_binding_has_key(world, binding, key) && !lm_contexts_ignore(world, binding, key))
            lm_binding_fire(world, binding, key, reason);
    if (event == LM_RELEASED)
        lm_contexts_stop_ignoring(world, key);
}

/* An injected action lasts one frame, so the game sees it begin and end. */
void lm_game_inject(LmWorld *world, LmIndex binding, LmKey key)
{
    const LmDocument *document = world->document;
    LmIndex action = lm_binding(world, binding)->decl->action;
    LmIndex step = lm_enter(world, LM_STEP(INJECT, LM_W(58), LM_REASON_NONE, binding, key, 0));

    for (LmKeyEvent event = LM_PRESSED; event <= LM_RELEASED; event++)
        for (LmIndex each = document->first_game_binding; each < document->n_bindings; each++)
            if (document->bindings[each].action == action && document->bindings[each].event == event &&
                lm_binding_state(world, each)->wanted && lm_binding_has_key(world, each, key))
                lm_binding_fire(world, each, key, LM_REASON_INJECTED);
    lm_leave(world, step);
}

static bool takes_capture(LmMouseCapture capture, LmKey key)
{
    if (capture == LM_CAPTURE_DURING_RIGHT_MOUSE_DOWN)
        return key == LM_KEY_RIGHT_MOUSE;
    return capture == LM_CAPTURE_DURING_MOUSE_DOWN && lm_key_info(key)->is_pointer && key != LM_KEY_TOUCH;
}

static void capture_for(LmWorld *world, LmKey button, bool taking)
{
    lm_record(world, LM_STEP(VIEWPORT, LM_P(10), LM_REASON_NONE, button, LM_NONE, taking));
    LM_PUT_GLOBAL(world, viewport_capture, taking);
    LM_PUT_GLOBAL(world, capturing_button, taking ? button : LM_KEY_NONE);
}

void lm_game_receive(LmWorld *world, LmKey key, LmKeyEvent event)
{
    const LmGlobalState *global = lm_global(world);

    if (event == LM_RELEASED)
        lm_list_remove(world, &global->game_keys, key);
    if (event == LM_PRESSED && lm_list_find(world, &global->game_keys, key) == LM_NONE)
        lm_list_append(world, &global->game_keys, key);
    if (event == LM_PRESSED && !global->viewport_capture && takes_capture(global->capture_mode, key))
        capture_for(world, key, true);
    if (event == LM_PRESSED)
        lm_contexts_stop_ignoring(world, key);
    fire_bindings(world, key, event, LM_REASON_NONE);
}

void lm_game_button_released(LmWorld *world, LmKey key)
{
    if (lm_global(world)->capturing_button == key)
        capture_for(world, key, false);
}

static void release_keys(LmWorld *world, LmReason reason, LmRule rule)
{
    const LmList *keys = &lm_global(world)->game_keys;

    while (keys->length > 0) {
        LmKey key = lm_list_get(world, keys, 0);
        LmIndex step = lm_enter(world, LM_STEP(FLUSH, rule, reason, key, LM_NONE, 0));

        lm_list_remove(world, keys, key);
        fire_bindings(world, key, LM_RELEASED, LM_REASON_FLUSHED);
        lm_leave(world, step);
    }
}

void lm_game_flush(LmWorld *world)
{
    LM_PUT_GLOBAL(world, flush_due, false);
    release_keys(world, LM_REASON_NONE, LM_R(28));
}

void lm_game_viewport_blurred(LmWorld *world)
{
    if (world->document->flush_on_focus_loss)
        release_keys(world, LM_REASON_FOCUSED, LM_W(6));
}
