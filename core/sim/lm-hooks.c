/* The hooks through which the dispatcher, the router and the controls reach each other. */
#include "controls/lm-slate-widgets.h"
#include "sim/lm-pipeline.h"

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
            lm_pipeline_run(world, command, context, current, NULL);
            continue;
        }

        LmIndex step = lm_enter(
            world, LM_STEP(DO, LM_NO_RULE, LM_REASON_NONE, lm_world_add_command(world, command), context, 0));
        lm_pipeline_run(world, command, context, current, NULL);
        lm_leave(world, step);
    }
    world->run.nesting--;
}

static void fire_button(LmWorld *world, LmIndex button, LmReason reason)
{
    if (lm_is_unreal(world) && lm_element(world, button)->tag == LM_TAG_BUTTON) {
        lm_slate_button_click(world, button, reason);
        return;
    }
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

/* Navigation ignores the router, so the trace notes when it leaves the active root (P25). */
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
    .viewport_blurred = lm_game_viewport_blurred,
    .navigating = note_navigation,
    .control_interests = lm_control_interests,
    .control_choose = lm_control_choose,
    .control_respond = lm_control_respond,
    .control_update = lm_control_update,
    .update_pages = lm_slate_update_pages,
    .step_tabs = lm_slate_tabs_step,
    .move_focus = lm_focus_move,
    .set = lm_panel_set,
    .attach = lm_panel_attach,
    .detach = lm_panel_detach,
};
