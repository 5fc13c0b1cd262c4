/* The commands that stand for the player's input, and for time. */
#include "geometry/lm-bounds.h"
#include "sim/lm-pipeline.h"

/* Halts if the point is an element that has no rect. */
static bool find_point(LmWorld *world, const LmCommand *command, LmPointOperand point, float *x, float *y)
{
    *x = point.x;
    *y = point.y;
    if (point.element.decl == LM_NONE)
        return true;

    LmIndex element = lm_world_resolve(world, point.element, LM_NONE);
    if (lm_tree_is_attached(world, element) && lm_element_centre(world, element, x, y))
        return true;
    lm_halt(world, LM_REASON_NO_RECT, command);
    return false;
}

static bool find_first_point(LmWorld *world, const LmCommandCall *call, float *x, float *y)
{
    const LmCommand *command = call->command;

    return find_point(world, command, (LmPointOperand){command->element, command->x, command->y}, x, y);
}

static void run_down(LmWorld *world, const LmCommandCall *call)
{
    lm_input_key(world, call->command->key, LM_PRESSED, call->command->modifiers);
}

static void run_repeat(LmWorld *world, const LmCommandCall *call)
{
    lm_input_key(world, call->command->key, LM_REPEAT, call->command->modifiers);
}

static void run_up(LmWorld *world, const LmCommandCall *call)
{
    lm_input_key(world, call->command->key, LM_RELEASED, call->command->modifiers);
}

static void run_press(LmWorld *world, const LmCommandCall *call)
{
    run_down(world, call);
    run_up(world, call);
}

static void run_wait(LmWorld *world, const LmCommandCall *call)
{
    lm_frames_pass(world, call->clock, call->command->number);
}

static void run_hold(LmWorld *world, const LmCommandCall *call)
{
    run_down(world, call);
    run_wait(world, call);
    run_up(world, call);
}

static void run_type(LmWorld *world, const LmCommandCall *call)
{
    for (const char *at = call->command->string; *at && !lm_is_unwinding(world); at = g_utf8_next_char(at))
        lm_input_character(world, g_utf8_get_char(at));
}

static void run_move(LmWorld *world, const LmCommandCall *call)
{
    float x = 0, y = 0;

    if (find_first_point(world, call, &x, &y))
        lm_input_move(world, x, y);
}

static void run_tap(LmWorld *world, const LmCommandCall *call)
{
    float x = 0, y = 0;

    if (find_first_point(world, call, &x, &y))
        lm_input_tap(world, x, y);
}

static void run_click(LmWorld *world, const LmCommandCall *call)
{
    float x = 0, y = 0;

    if (!find_first_point(world, call, &x, &y))
        return;
    lm_input_move(world, x, y);
    lm_input_key(world, LM_KEY_LEFT_MOUSE, LM_PRESSED, 0);
    lm_input_key(world, LM_KEY_LEFT_MOUSE, LM_RELEASED, 0);
}

static void run_drag(LmWorld *world, const LmCommandCall *call)
{
    float x = 0, y = 0, to_x = 0, to_y = 0;

    if (!find_first_point(world, call, &x, &y) ||
        !find_point(world, call->command, *call->command->destination, &to_x, &to_y))
        return;
    lm_input_move(world, x, y);
    lm_input_key(world, LM_KEY_LEFT_MOUSE, LM_PRESSED, 0);
    if (!lm_is_unwinding(world))
        lm_input_move(world, to_x, to_y);
    lm_input_key(world, LM_KEY_LEFT_MOUSE, LM_RELEASED, 0);
}

static void run_wheel(LmWorld *world, const LmCommandCall *call)
{
    lm_input_wheel(world, call->command->number);
}

static void run_stick(LmWorld *world, const LmCommandCall *call)
{
    lm_input_stick(world, call->command->x, call->command->y);
}

static void run_settle(LmWorld *world, const LmCommandCall *call)
{
    LM_PUT_GLOBAL(world, settle, call->command->number);
}

const LmCommandFunc lm_input_commands[LM_N_COMMANDS] = {
    [LM_COMMAND_DOWN] = run_down,   [LM_COMMAND_REPEAT] = run_repeat, [LM_COMMAND_UP] = run_up,
    [LM_COMMAND_PRESS] = run_press, [LM_COMMAND_WAIT] = run_wait,     [LM_COMMAND_HOLD] = run_hold,
    [LM_COMMAND_TYPE] = run_type,   [LM_COMMAND_MOVE] = run_move,     [LM_COMMAND_TAP] = run_tap,
    [LM_COMMAND_CLICK] = run_click, [LM_COMMAND_DRAG] = run_drag,     [LM_COMMAND_WHEEL] = run_wheel,
    [LM_COMMAND_STICK] = run_stick, [LM_COMMAND_SETTLE] = run_settle, [LM_COMMAND_TICK] = run_wait,
};
