/* inoperable-control: the player can see a control, and no state lets an input method operate it. This file
 * gathers the evidence; lm-pointer-obstacles.c and lm-gamepad-obstacles.c name the causes. */
#include <glib/gi18n-lib.h>

#include "check/lm-devices.h"
#include "check/lm-inoperable.h"
#include "router/lm-router-rules.h"
#include "state/lm-buttons.h"
#include "state/lm-tree.h"

static gpointer start(LmFindings *findings)
{
    LmIndex n_elements = findings->search->world->document->n_elements;
    LmOperability *operability = g_new(LmOperability, 1);

    *operability =
        (LmOperability){g_new(LmControlRecord, n_elements), g_hash_table_new(g_str_hash, g_str_equal)};
    for (LmIndex i = 0; i < n_elements; i++)
        operability->records[i] = (LmControlRecord){.pointer_state = LM_NONE,
                                                    .gamepad_state = LM_NONE,
                                                    .focus_state = LM_NONE,
                                                    .click_only = LM_NONE};
    return operability;
}

static void free_operability(gpointer data)
{
    LmOperability *operability = data;

    g_free(operability->records);
    g_hash_table_unref(operability->gamepad_commands);
    g_free(operability);
}

static LmControlRecord *record_of(const LmOperability *operability, const LmWorld *world, LmIndex element)
{
    return &operability->records[lm_declared_element(world, element)];
}

/* A plain element counts if its Click handler runs commands, unless it is a backdrop that holds others. */
static bool is_control(const LmWorld *world, LmIndex element)
{
    const LmElement *entry = lm_element(world, element);

    if (entry->tag != LM_TAG_WIDGET && entry->tag != LM_TAG_LABEL)
        return entry->tag != LM_TAG_BAR_BUTTON && lm_decl_is_control(entry->decl);

    LmIndex click = lm_handler_for(world, element, LM_EVENT_CLICK);
    const LmRect *rect = click != LM_NONE ? lm_world_rect(world, element) : NULL;
    return rect && lm_handler(world, click)->decl->script &&
           lm_handler(world, click)->decl->target.decl == LM_NONE &&
           rect->width * rect->height < world->document->width * world->document->height / 4 &&
           lm_element_state(world, element)->n_descendants <= 3;
}

static bool accept_is_a_click(const LmWorld *world)
{
    return world->document->routed || lm_is_unreal(world);
}

static LmIndex find_click_only(const LmWorld *world, LmIndex element)
{
    const LmElement *entry = lm_element(world, element);

    if (accept_is_a_click(world) || entry->decl->script || lm_has_value(world, element) ||
        !lm_element_state(world, element)->focusable)
        return LM_NONE;
    LM_FOR_ANCESTRY (world, each, element) {
        if (lm_handler_for(world, each, LM_EVENT_NAVIGATION_SUBMIT) != LM_NONE ||
            lm_handler_for(world, each, LM_EVENT_KEY_DOWN) != LM_NONE)
            return LM_NONE;
    }

    LmIndex click = lm_handler_for(world, element, LM_EVENT_CLICK);
    const LmScript *script = click != LM_NONE ? lm_handler(world, click)->decl->script : NULL;
    if (!script || script->n_commands == 0)
        return LM_NONE;
    /* pointer-only-button reports the buttons whose handler comes from a C# script. */
    return entry->tag == LM_TAG_BUTTON && world->document->format == LM_FORMAT_UXML &&
                   script->commands->kind == LM_COMMAND_CALL
               ? LM_NONE
               : click;
}

/* A gamepad is not expected to reach what is in play, or in a screen that waits behind another. */
static bool is_offered_to_gamepad(const LmWorld *world, LmIndex element, LmSightKind sight)
{
    const LmGlobalState *global = lm_global(world);
    LmIndex node = lm_node_at(world, element);
    LmIndex root = lm_router_leading_root(world);

    if (global->viewport_capture || global->config.mode == LM_MODE_GAME ||
        (sight >= LM_SIGHT_FADED && sight <= LM_SIGHT_BEHIND) || sight >= LM_SIGHT_OFF_SCREEN)
        return false;
    if (node == LM_NONE || root == LM_NONE)
        return node == LM_NONE && (root == LM_NONE || lm_in_menu_mode(world));
    return lm_node_is_receiving(world, node) ||
           (lm_node_state(world, node)->active && lm_element_state(world, root)->first_child == LM_NONE);
}

static void look_at(LmFindings *findings, LmIndex state, LmIndex element, LmControlRecord *record)
{
    const LmWorld *world = findings->search->world;
    bool is_gamepad = lm_search_state(findings->search, state)->method == LM_METHOD_GAMEPAD;
    /* Where accept clicks at the focused control, a cover stops a gamepad too. */
    bool aims = !is_gamepad || (accept_is_a_click(world) && !lm_devices_allow_pointer(world->document));

    if ((!aims || record->takes_pointer) && (!is_gamepad || record->gamepad_state != LM_NONE))
        return;

    LmSight sight = lm_sight_of(world, element);
    bool is_prompt =
        (sight.kind == LM_SIGHT_MOUSE_CAPTURED || sight.kind == LM_SIGHT_IGNORES_POINTER || is_gamepad) &&
        lm_element(world, element)->decl->action != LM_NONE;

    findings->search->budget.work += LM_WORK_OF_PICK;
    if (aims && (sight.kind <= LM_SIGHT_SCROLLED_AWAY || is_prompt)) {
        record->takes_pointer = true;
    } else if (aims && lm_sight_is_obstacle(sight.kind) &&
               (record->pointer_state == LM_NONE || sight.kind < record->obstacle.kind)) {
        record->pointer_state = state;
        record->pointer_instance = element;
        record->obstacle = sight;
    }
    if (is_gamepad && record->gamepad_state == LM_NONE && is_offered_to_gamepad(world, element, sight.kind)) {
        record->gamepad_state = state;
        record->gamepad_instance = element;
        record->click_only = find_click_only(world, element);
        record->takes_gamepad |= lm_has_own_key(world, element, LM_METHOD_GAMEPAD);
    }
}

static void look_at_controls(LmFindings *findings, LmIndex state, gpointer data)
{
    const LmWorld *world = findings->search->world;
    const LmGeometry *geometry = lm_world_geometry(world);

    /* All states of a group draw the same, so its first stands for them. */
    if (lm_search_state_group(findings->search, state)->first_state != state || !geometry)
        return;
    for (LmIndex box = 0; box < geometry->n_boxes; box++) {
        LmIndex element = geometry->boxes[box].element;

        if (!is_control(world, element) || lm_tree_drawn_verdict(world, element).reason != LM_REASON_NONE)
            continue;
        findings->was_drawn[lm_declared_element(world, element)] = true;
        if (!lm_element_state(world, element)->disabled && lm_findings_judges(findings, element))
            look_at(findings, state, element, record_of(data, world, element));
    }
}

static bool is_with_gamepad(const LmFindings *findings, const LmTrial *trial)
{
    return trial->to != LM_NONE && lm_search_state(findings->search, trial->to)->method == LM_METHOD_GAMEPAD;
}

static void note_focus(LmFindings *findings, const LmTrial *trial, gpointer data)
{
    const LmWorld *world = findings->search->world;

    if (!is_with_gamepad(findings, trial))
        return;
    LM_FOR_ANCESTRY (world, each, lm_global(world)->focused) {
        LmControlRecord *record = record_of(data, world, each);

        if (record->focus_state == LM_NONE)
            record->focus_state = trial->to;
    }
}

static void note_click(LmFindings *findings, const LmTrial *trial, LmIndex index, gpointer data)
{
    const LmWorld *world = findings->search->world;
    const LmStep *click = lm_step(world, index);
    LmControlRecord *record = record_of(data, world, click->subject);

    record->takes_pointer |=
        click->reason == LM_REASON_RELEASE && record->obstacle.kind != LM_SIGHT_CENTRE_UNDER_TEXT;
    record->takes_gamepad |= is_with_gamepad(findings, trial);
}

static void note_command(LmFindings *findings, const LmTrial *trial, LmIndex index, gpointer data)
{
    const LmWorld *world = findings->search->world;
    LmOperability *operability = data;

    if (trial->move && is_with_gamepad(findings, trial))
        g_hash_table_add(operability->gamepad_commands,
                         (gpointer)lm_world_command(world, lm_step(world, index)->subject)->text);
}

static void note_closing(LmFindings *findings, const LmTrial *trial, LmIndex index, gpointer data)
{
    const LmWorld *world = findings->search->world;
    LmIndex node = lm_step(world, index)->subject;
    LmIndex container = lm_tree_container_of(world, node);

    if (!is_with_gamepad(findings, trial) || lm_step(world, index)->reason == LM_REASON_COVERED)
        return;
    record_of(data, world, node)->closes_by_gamepad = true;
    if (container != LM_NONE)
        record_of(data, world, container)->closes_by_gamepad = true;
}

/* Tabs take no focus, so only a change of their value shows that a gamepad can operate them. */
static void note_setting(LmFindings *findings, const LmTrial *trial, LmIndex index, gpointer data)
{
    const LmWorld *world = findings->search->world;
    const LmStep *set = lm_step(world, index);

    if (set->detail == LM_SET_VALUE && trial->move && is_with_gamepad(findings, trial))
        record_of(data, world, set->subject)->takes_gamepad = true;
}

void lm_finding_count_others(LmFinding *finding, guint n_others)
{
    if (n_others == 0)
        return;

    g_autofree char *sentence = g_strdup_printf(
        ngettext("The same holds for %u more control.", "The same holds for %u more controls.", n_others),
        n_others);
    lm_finding_extend(finding, sentence);
}

static void report(LmFindings *findings, gpointer data)
{
    lm_report_pointer_obstacles(findings, data);
    lm_report_gamepad_obstacles(findings, data);
}

const LmFinder lm_inoperable_control_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("The player can see a control and can never operate it."),
    .needs_whole_search = true,
    .searches_hidden_menus = true,
    .start = start,
    .visit = look_at_controls,
    .trial = note_focus,
    .steps = {{LM_STEP_CLICK, note_click},
              {LM_STEP_DO, note_command},
              {LM_STEP_DEACTIVATE, note_closing},
              {LM_STEP_SET, note_setting}},
    .finish = report,
    .free = free_operability,
};
