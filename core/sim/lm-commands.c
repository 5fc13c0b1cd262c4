/* The commands that act on dispatcher and router, and the hooks through which each reaches the other. */
#include "controls/lm-control.h"
#include "sim/lm-pipeline.h"

static void run_router_command(LmWorld *world, const LmCommand *command, LmIndex element)
{
    if (!lm_tree_is_attached(world, element))
        lm_record_no_effect(world, LM_P(24), LM_REASON_DETACHED, element);
    else if (command->kind == LM_COMMAND_PUSH)
        lm_container_push(world, element, command->number);
    else if (command->kind == LM_COMMAND_POP)
        lm_container_pop(world, element);
    else if (command->kind == LM_COMMAND_CLEAR)
        lm_container_clear(world, element);
    else if (command->kind == LM_COMMAND_DEACTIVATE)
        lm_router_deactivate(world, element, LM_REASON_COMMAND);
    else if (lm_container_allows_activation(world, element))
        lm_router_activate(world, element, LM_REASON_COMMAND);
    else
        lm_record_no_effect(world, LM_P(15), LM_REASON_NOT_SHOWN, element);
}

/* P23 */
static void remove_element(LmWorld *world, LmIndex element)
{
    bool is_entry = lm_tree_container_of(world, element) != LM_NONE;

    if (lm_element_state(world, element)->parent == LM_NONE ||
        (is_entry && !lm_tree_is_attached(world, element))) {
        lm_record_no_effect(world, LM_P(23), LM_REASON_DETACHED, element);
    } else if (is_entry) {
        lm_container_remove(world, element);
    } else {
        lm_panel_detach(world, element);
        lm_router_destroy(world, element);
    }
}

static LmRule setting_rule(LmSettable attribute)
{
    static const LmRule rules[] = {
        [LM_SET_ENABLED] = LM_D(48), [LM_SET_VISIBILITY] = LM_P(12), [LM_SET_VALUE] = LM_D(53),
        [LM_SET_LAYER] = LM_P(4),    [LM_SET_FOCUSABLE] = LM_D(41),
    };

    return rules[attribute];
}

static void run_tree_command(LmWorld *world, const LmCommand *command, LmIndex element)
{
    if (command->kind == LM_COMMAND_REMOVE)
        remove_element(world, element);
    else if (command->kind == LM_COMMAND_SET)
        lm_panel_set(world, element, command->option, command->number, setting_rule(command->option));
    else if (command->kind != LM_COMMAND_ON)
        lm_panel_register(world, lm_world_handler_on(world, command->handler, element),
                          command->kind == LM_COMMAND_REGISTER);
    else if (command->handler->registered)
        lm_panel_register(world, lm_world_handler_on(world, command->handler, element), true);
}

static void run_dispatcher_command(LmWorld *world, const LmCommand *command, LmIndex element)
{
    switch (command->kind) {
    case LM_COMMAND_SEND:
        lm_dispatch_send(world, lm_dispatch_make_event(world, command->event, element), command->option);
        break;
    case LM_COMMAND_CAPTURE:
        lm_pointer_capture(world, element);
        break;
    case LM_COMMAND_RELEASE:
        lm_pointer_release(world, element, LM_REASON_NONE);
        break;
    case LM_COMMAND_CLOSE_GATE:
        lm_gate_hold(world);
        break;
    case LM_COMMAND_OPEN_GATE:
        lm_gate_let_go(world, command);
        break;
    case LM_COMMAND_PUSH_CONTEXT:
        lm_context_push(world);
        break;
    case LM_COMMAND_POP_CONTEXT:
        lm_context_pop(world, command);
        break;
    case LM_COMMAND_DISPOSE_PANEL:
        lm_record(world, LM_STEP(DISPOSE, LM_D(2), LM_REASON_NONE, LM_NONE, LM_NONE, 0));
        LM_PUT_GLOBAL(world, disposed, true);
        break;
    default: /* focus, and blur, which has no element */
        lm_focus_move(world, element, LM_REASON_COMMAND, LM_D(43));
    }
}

static void run_handler_command(LmWorld *world, const LmCommand *command, LmCurrentEvent *current)
{
    if (command->kind == LM_COMMAND_IGNORE_EVENT)
        lm_current_ignore(world, current);
    else if (command->kind == LM_COMMAND_EXIT_GUI)
        lm_current_exit_gui(world, current);
    else
        lm_current_stop(world, current, command->kind == LM_COMMAND_STOP_IMMEDIATE);
}

void lm_pipeline_run(LmWorld *world, const LmCommand *command, LmIndex context, LmCurrentEvent *current)
{
    LmIndex element = lm_world_resolve(world, command->element, context);
    LmCommandGroup group = lm_command_group(command->kind);

    if (element == LM_NONE && command->element.decl != LM_NONE) {
        lm_halt(world, LM_REASON_TOO_LARGE, command);
    } else if (command->kind == LM_COMMAND_SUSPEND_INPUT) {
        LM_PUT_GLOBAL(world, suspended, command->number);
    } else if (command->kind == LM_COMMAND_BINDING_SCOPE) {
        LM_PUT_GLOBAL(world, binding_scope, command->number);
        lm_mark_dirty(world, LM_DIRTY_BAR);
    } else if (group == LM_GROUP_ROUTER) {
        run_router_command(world, command, element);
    } else if (group == LM_GROUP_TREE) {
        run_tree_command(world, command, element);
    } else if (group == LM_GROUP_DISPATCHER) {
        run_dispatcher_command(world, command, element);
    } else {
        run_handler_command(world, command, current);
    }
}

/* Every loop in a layout passes through here, so this is where nesting is counted. */
static void run_script(LmWorld *world, const LmScript *script, LmIndex context, LmCurrentEvent *current)
{
    if (!script)
        return;
    if (++world->run.nesting > LM_MAX_NESTING + 1)
        lm_halt(world, LM_REASON_TOO_NESTED, NULL);
    for (guint i = 0; i < script->n_commands && !lm_is_unwinding(world); i++) {
        const LmCommand *command = &script->commands[i];

        if (lm_command_group(command->kind) == LM_GROUP_HANDLER) {
            lm_pipeline_run(world, command, context, current);
            continue;
        }

        LmIndex step = lm_enter(
            world, LM_STEP(DO, LM_NO_RULE, LM_REASON_NONE, lm_world_add_command(world, command), context, 0));
        lm_pipeline_run(world, command, context, current);
        lm_leave(world, step);
    }
    world->run.nesting--;
}

static void fire_button(LmWorld *world, LmIndex button, LmReason reason)
{
    LmRule rule = reason == LM_REASON_TRIGGER ? LM_R(45) : LM_D(reason == LM_REASON_SUBMIT ? 56 : 55);
    LmIndex step = lm_enter(world, LM_STEP(CLICK, rule, reason, button, LM_NONE, 0));

    if (lm_element(world, button)->tag == LM_TAG_BAR_BUTTON)
        lm_bar_click(world, button);
    else
        run_script(world, lm_element(world, button)->decl->script, button, NULL);
    lm_leave(world, step);
}

static bool is_in_root(const LmWorld *world, LmIndex root, LmIndex element)
{
    LmIndex node = lm_node_at(world, element);
    return node != LM_NONE && lm_node_root(world, node) == root;
}

/* P25 */
static void note_navigation(LmWorld *world, LmIndex destination)
{
    LmIndex root = lm_global(world)->active_root;
    LmIndex origin = lm_tree_intended_focus(world);

    if (root != LM_NONE && !is_in_root(world, root, destination) &&
        (origin == LM_NONE || is_in_root(world, root, origin)))
        lm_record(world, LM_STEP(FOCUS_ESCAPES, LM_P(25), LM_REASON_NONE, destination, root, 0));
}

const LmHooks lm_pipeline_hooks = {
    .run_script = run_script,
    .fire_button = fire_button,
    .pass_on = lm_input_pass_on,
    .focus_moved = lm_router_focus_moved,
    .navigating = note_navigation,
    .control_interests = lm_control_interests,
    .control_choose = lm_control_choose,
    .control_respond = lm_control_respond,
    .control_update = lm_control_update,
    .move_focus = lm_focus_move,
    .set = lm_panel_set,
    .attach = lm_panel_attach,
    .detach = lm_panel_detach,
};
