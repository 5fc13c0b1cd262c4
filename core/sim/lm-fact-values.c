/* The value of each fact at the cursor, spelled as `show` prints it. */
#include "controls/lm-control-helpers.h"
#include "dispatch/lm-queue.h"
#include "geometry/lm-pick.h"
#include "router/lm-contexts.h"
#include "sim/lm-pipeline.h"

#include <math.h>

static void add_item(GString *list, const char *item)
{
    if (list->len > 0)
        g_string_append_c(list, ' ');
    g_string_append(list, item);
}

static void list_queue(const LmWorld *world, GString *list)
{
    g_autoptr(GArray) waiting = lm_queue_list(world);

    for (guint i = 0;
         i < waiting->len && g_array_index(waiting, LmWaitingEvent, i).place != LM_WAITS_IN_CONTEXT; i++) {
        const LmEvent *event = lm_event(world, g_array_index(waiting, LmWaitingEvent, i).event);

        add_item(list, lm_event_table[event->type].name);
        g_string_append_printf(list, ":%s", lm_element_id(world, event->target));
    }
}

static void list_what_ran(const LmSim *sim, LmFact fact, GString *list)
{
    const LmWorld *world = lm_sim_world(sim);

    if (lm_sim_count_inputs(sim) == 0)
        return;

    const LmInput *input = lm_sim_input(sim, lm_sim_input_at(sim, world->history.position));
    LmIndex since = fact == LM_FACT_CALLS ? input->calls_since : input->fired_since;
    LmIndex end = input->ran_until != LM_NONE ? input->ran_until : world->history.position + 1;

    for (LmIndex index = MAX(since, world->history.first); index < end; index++) {
        const LmStep *step = lm_step(world, index);

        if (fact == LM_FACT_CALLS && step->kind == LM_STEP_CALL)
            add_item(list, lm_handler(world, step->subject)->id);
        else if (fact == LM_FACT_FIRED && step->kind == LM_STEP_FIRE)
            add_item(list, lm_binding(world, step->subject)->name);
        else if (fact == LM_FACT_FIRED && step->kind == LM_STEP_CLICK)
            add_item(list, lm_element_id(world, step->subject));
    }
}

static void list_pointer(const LmWorld *world, GString *list)
{
    float x = 0, y = 0;

    if (lm_world_pointer(world, &x, &y))
        g_string_printf(list, "%ld %ld", lroundf(x), lroundf(y));
}

static void list_contexts(const LmWorld *world, GString *list)
{
    g_autoptr(GArray) added = lm_contexts_list(world);

    for (guint i = 0; i < added->len; i++)
        add_item(list, world->document->contexts[g_array_index(added, LmIndex, i)].id);
}

/* The facts that are lists or numbers. */
static void write_value(const LmSim *sim, LmFact fact, LmIndex element, GString *value)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmGlobalState *global = lm_global(world);

    switch (fact) {
    case LM_FACT_ROOTS:
        for (gint32 i = 0; i < global->roots.length; i++)
            add_item(value, lm_element_id(world, lm_list_get(world, &global->roots, i)));
        break;
    case LM_FACT_STACK:
        LM_FOR_CHILDREN (world, entry, element)
            add_item(value, lm_element_id(world, entry));
        break;
    case LM_FACT_ACTION_BAR:
        for (gint32 i = 0; i < global->bar.length; i++)
            add_item(value, lm_binding_action(world, lm_list_get(world, &global->bar, i))->name);
        break;
    case LM_FACT_GAME_KEYS:
        for (gint32 i = 0; i < global->game_keys.length; i++)
            add_item(value, lm_key_info(lm_list_get(world, &global->game_keys, i))->name);
        break;
    case LM_FACT_MODE_TAGS:
        if (global->config.mode != LM_MODE_MENU)
            add_item(value, "InputMode.Game");
        if (global->config.mode != LM_MODE_GAME)
            add_item(value, "InputMode.Menu");
        break;
    case LM_FACT_ADDED_SCREENS:
        LM_FOR_CHILDREN (world, child, LM_ROOT)
            if (lm_viewport_holds(world, child))
                add_item(value, lm_element_id(world, child));
        break;
    case LM_FACT_CONTEXTS:
        list_contexts(world, value);
        break;
    case LM_FACT_POINTER:
        list_pointer(world, value);
        break;
    case LM_FACT_QUEUE:
        list_queue(world, value);
        break;
    case LM_FACT_GATE:
        g_string_printf(value, "%d", global->gate);
        break;
    case LM_FACT_CLASSES:
    case LM_FACT_STATES:
    case LM_FACT_STYLE:
    case LM_FACT_TEXT:
        lm_write_style_fact(world, fact, element, value);
        break;
    case LM_FACT_LAYER:
        g_string_printf(value, "%d", lm_node_state(world, element)->layer);
        break;
    default:
        list_what_ran(sim, fact, value);
    }
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static const char *config_source(const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);

    switch (global->source_kind) {
    case LM_REASON_DOMAIN_CONFIG:
        return world->document->domains[global->source].name;
    case LM_REASON_DEFAULT_CONFIG:
        return "default";
    case LM_REASON_TABLE_CONFIG:
        return "domain-table";
    default:
        return lm_element_id(world, global->source);
    }
}

static const char *value_word(const LmWorld *world, LmIndex control)
{
    const char *text = lm_value_text(world, control, lm_element_state(world, control)->value);

    return *text ? text : "none";
}

/* The one-word value of a fact about an element, or NULL for any other fact. */
static const char *element_word(const LmWorld *world, LmFact fact, LmIndex element)
{
    switch (fact) {
    case LM_FACT_LEAFMOST:
        return lm_element_id(world, lm_root_leafmost(world, element));
    case LM_FACT_PARENT_NODE:
        return lm_element_id(world, lm_is_activatable(world, element) ? lm_node_state(world, element)->parent
                                                                      : lm_node_at(world, element));
    case LM_FACT_ACTIVE:
        return truth(lm_node_state(world, element)->active);
    case LM_FACT_RECEIVING:
        return truth(lm_node_is_receiving(world, element));
    case LM_FACT_VISIBILITY:
        return lm_visibility_names[lm_tree_visibility(world, element)];
    case LM_FACT_VALUE:
        return value_word(world, element);
    case LM_FACT_SELECTED:
        return truth(lm_button_flag(world, element, LM_SET_SELECTED));
    case LM_FACT_PAGE:
        return lm_element_id(world, lm_nth_child(world, element, lm_control_value(world, element)));
    case LM_FACT_ENABLED:
        return truth(lm_element_state(world, element)->enabled);
    default:
        return NULL;
    }
}

/* The one-word value of a fact that names no element, or NULL for any other fact. */
static const char *global_word(const LmWorld *world, LmFact fact)
{
    const LmGlobalState *global = lm_global(world);

    switch (fact) {
    case LM_FACT_ACTIVE_ROOT:
        return lm_element_id(world, global->active_root);
    case LM_FACT_LEAFMOST:
        return lm_element_id(world, lm_router_leafmost(world));
    case LM_FACT_MODE:
        return global->config.mode == LM_MODE_UNSET ? "unset" : lm_mode_names[global->config.mode];
    case LM_FACT_CONFIG_SOURCE:
        return config_source(world);
    case LM_FACT_MOUSE_CAPTURE:
        return lm_mouse_capture_names[global->config.capture];
    case LM_FACT_MOUSE_LOCK:
        return lm_mouse_lock_names[global->config.lock];
    case LM_FACT_IGNORE_MOVE:
        return truth(global->ignore_move_count > 0);
    case LM_FACT_IGNORE_LOOK:
        return truth(global->ignore_look_count > 0);
    case LM_FACT_CURSOR:
        return global->cursor_hidden ? "hidden" : "shown";
    case LM_FACT_VIEWPORT_CAPTURE:
        return truth(global->viewport_capture);
    case LM_FACT_VIEWPORT_CAPTURE_MODE:
        return lm_mouse_capture_names[global->capture_mode];
    case LM_FACT_IGNORE_INPUT:
        return truth(global->ignores_input);
    case LM_FACT_HAS_LEFT:
        return truth(global->has_left);
    case LM_FACT_INPUT_METHOD:
        return lm_input_method_names[global->input_method];
    case LM_FACT_FOCUS:
        return lm_element_id(world, lm_tree_reported_focus(world));
    case LM_FACT_FOCUS_CLEARED:
        return truth(global->focus_cleared);
    case LM_FACT_CAPTOR:
        return lm_element_id(world, global->captor);
    case LM_FACT_PICKED:
        return lm_element_id(world, lm_pick_at_pointer(world));
    case LM_FACT_RESULT:
        return lm_result_names[global->result];
    default:
        return NULL;
    }
}

char *lm_fact_read(const LmSim *sim, LmFact fact, LmIndex element)
{
    const LmWorld *world = lm_sim_world(sim);
    const char *word = element != LM_NONE ? element_word(world, fact, element) : global_word(world, fact);

    if (word)
        return g_strdup(word);

    GString *value = g_string_new(NULL);
    /* A name past the element limit resolves to none. */
    if (element != LM_NONE || lm_fact_info(fact)->argument == LM_NEED_NOTHING)
        write_value(sim, fact, element, value);
    if (value->len == 0)
        g_string_append(value, "none");
    return g_string_free(value, FALSE);
}

char *lm_query_read(const LmSim *sim, const LmQuery *query, LmIndex context)
{
    LmWorld *world = lm_sim_world(sim);

    if (query->about == LM_ABOUT_VARIABLE)
        return g_strdup(lm_variable_value(world, query->index));
    return lm_fact_read(sim, query->index, lm_world_resolve(world, query->element, context));
}
