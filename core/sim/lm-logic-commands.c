/* The commands that stand for a game's own code: variables, conditions, dialogs, contexts and the viewport.
 */
#include "router/lm-contexts.h"
#include "sim/lm-pipeline.h"

static void run_let(LmWorld *world, const LmCommandCall *call)
{
    const LmCommand *command = call->command;
    const char *value = world->document->variables[command->index].values[command->number];

    lm_record(world,
              LM_STEP(LET, LM_P(27), LM_REASON_NONE, command->index, lm_world_add_text(world, value), 0));
    lm_put(world, LM_REGION_VARIABLES, lm_variable_cell(world, command->index), command->number);
}

static bool passes(LmWorld *world, const LmCommand *test, LmIndex context)
{
    g_autofree char *value = lm_query_read(world->run.sim, test->query, context);
    bool holds = g_str_equal(value, test->query->value) != test->query->negated;

    lm_record(world, LM_STEP(TEST, LM_P(27), LM_REASON_NONE, lm_world_add_command(world, test),
                             lm_world_add_text(world, value), holds));
    return holds;
}

static bool evaluate(LmWorld *world, const LmCondition *condition, LmIndex context)
{
    bool decisive = condition->kind == LM_CONDITION_ANY;

    if (condition->kind == LM_CONDITION_TEST)
        return passes(world, condition->test, context);
    for (guint i = 0; i < condition->n_operands; i++)
        if (evaluate(world, &condition->operands[i], context) == decisive)
            return decisive;
    return !decisive;
}

static void run_if(LmWorld *world, const LmCommandCall *call)
{
    const LmBranches *branches = call->command->branches;
    bool holds = evaluate(world, &branches->condition, call->context);

    world->run.hooks->run_script(world, holds ? branches->then : branches->otherwise, call->context,
                                 call->current);
}

static void run_answer(LmWorld *world, const LmCommandCall *call)
{
    lm_dialog_answer(world, call->context, call->command->string);
}

LmOpener lm_opener_of(LmWorld *world, const LmCommandCall *call)
{
    const LmOpening *opening = call->command->opening;

    if (!opening || opening->n_callbacks == 0)
        return (LmOpener){LM_NONE, LM_NONE};
    return (LmOpener){lm_world_add_command(world, call->command), call->context};
}

static void run_add_to_viewport(LmWorld *world, const LmCommandCall *call)
{
    const LmCommand *command = call->command;

    lm_viewport_add(world, command->number, command->opening ? command->opening->z_order : 0,
                    lm_opener_of(world, call));
}

/* Under Unity the parser has warned that it does nothing. */
static void run_input_mode(LmWorld *world, const LmCommandCall *call)
{
    if (world->document->engine != LM_ENGINE_UNITY)
        lm_viewport_set_input_mode(world, call->command->number, call->element);
}

static void run_add_context(LmWorld *world, const LmCommandCall *call)
{
    lm_contexts_add(world, call->command->index, call->command->number, LM_NONE);
}

static void run_remove_context(LmWorld *world, const LmCommandCall *call)
{
    lm_contexts_remove(world, call->command->index, LM_NONE);
}

static void run_leave(LmWorld *world, const LmCommandCall *call)
{
    lm_record(world, LM_STEP(LEAVE, LM_P(31), LM_REASON_NONE, LM_NONE, LM_NONE, 0));
    LM_PUT_GLOBAL(world, has_left, true);
}

void lm_drop_after_leaving(LmWorld *world)
{
    lm_record(world, LM_STEP(BYPASS, LM_P(31), LM_REASON_LEFT, LM_NONE, LM_NONE, 0));
    LM_PUT_GLOBAL(world, result, LM_RESULT_DROPPED);
}

const LmCommandFunc lm_logic_commands[LM_N_COMMANDS] = {
    [LM_COMMAND_LET] = run_let,
    [LM_COMMAND_IF] = run_if,
    [LM_COMMAND_ANSWER] = run_answer,
    [LM_COMMAND_ADD_TO_VIEWPORT] = run_add_to_viewport,
    [LM_COMMAND_INPUT_MODE] = run_input_mode,
    [LM_COMMAND_ADD_CONTEXT] = run_add_context,
    [LM_COMMAND_REMOVE_CONTEXT] = run_remove_context,
    [LM_COMMAND_LEAVE] = run_leave,
};
