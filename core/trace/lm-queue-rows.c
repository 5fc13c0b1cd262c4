#include "trace/lm-queue-rows.h"

#include "dispatch/lm-queue.h"
#include "trace/lm-engine-words.h"

#include <glib/gi18n-lib.h>

static void add_words(GArray *queue_rows, LmQueueRowKind kind, char *text)
{
    LmQueueRow line = {.kind = kind, .step = LM_NONE, .event = LM_NONE, .text = text};
    g_array_append_val(queue_rows, line);
}

/* The event during which a step happened, else its input. LM_NONE if the step is no longer kept. */
static LmIndex find_cause(const LmWorld *world, LmIndex step)
{
    if (!lm_history_has(world, step))
        return LM_NONE;
    while (lm_history_has(world, lm_step(world, step)->parent)) {
        step = lm_step(world, step)->parent;
        if (lm_step(world, step)->kind == LM_STEP_EVENT)
            break;
    }
    return step;
}

static const char *name_cause(const LmWorld *world, LmIndex cause)
{
    const LmStep *step = cause == LM_NONE ? NULL : lm_step(world, cause);
    if (step && step->kind == LM_STEP_EVENT)
        return lm_event_table[lm_event(world, step->subject)->type].name;
    if (step && step->kind == LM_STEP_COMMAND)
        return lm_world_command(world, step->subject)->text;
    return step && step->kind == LM_STEP_LOAD ? _("loading") : _("a step that is no longer kept");
}

static void add_current_events(GArray *queue_rows, const LmWorld *world)
{
    g_autoptr(GArray) events = lm_current_events(world, world->history.position);
    if (events->len > 0)
        add_words(queue_rows, LM_QUEUE_ROW_HEADING, g_strdup(_("Processing")));
    for (guint i = 0; i < events->len; i++) {
        LmIndex index = g_array_index(events, LmIndex, i);
        const LmStep *step = lm_step(world, index);
        const char *cause =
            name_cause(world, find_cause(world, step->object == LM_NONE ? index : step->object));
        LmQueueRow line = {LM_QUEUE_ROW_CURRENT, (int)i, index, step->subject, NULL};
        line.text =
            step->detail == LM_SEND_QUEUED
                ? g_strdup_printf(_("from %s"), cause)
                : g_strdup(step->detail == LM_SEND_DIRECT ? _("sent directly") : _("sent immediately"));
        g_array_append_val(queue_rows, line);
    }
}

static void add_context(GArray *queue_rows, const LmWorld *world, gint32 level)
{
    add_words(
        queue_rows, LM_QUEUE_ROW_HEADING,
        g_strdup_printf(_("Saved context %d: gate count %d"), level, lm_queue_saved_gate(world, level)));
}

static void add_waiting(GArray *queue_rows, const LmWorld *world)
{
    g_autoptr(GArray) events = lm_queue_list(world);
    gint32 context = lm_queue_count_contexts(world);

    add_words(queue_rows, LM_QUEUE_ROW_HEADING, g_strdup(_("Waiting")));
    if (events->len == 0 || g_array_index(events, LmWaitingEvent, 0).place == LM_WAITS_IN_CONTEXT)
        add_words(queue_rows, LM_QUEUE_ROW_NOTE, g_strdup(_("No events")));
    for (guint i = 0; i < MIN(events->len, LM_MAX_QUEUE_ROWS); i++) {
        const LmWaitingEvent *event = &g_array_index(events, LmWaitingEvent, i);
        LmQueueRow line = {LM_QUEUE_ROW_WAITING, 0, event->step, event->event,
                           g_strdup_printf(_("from %s"), name_cause(world, find_cause(world, event->step)))};

        while (event->place == LM_WAITS_IN_CONTEXT && context > event->level)
            add_context(queue_rows, world, --context);
        g_array_append_val(queue_rows, line);
    }
    if (events->len > LM_MAX_QUEUE_ROWS) {
        guint more = events->len - LM_MAX_QUEUE_ROWS;
        add_words(queue_rows, LM_QUEUE_ROW_NOTE,
                  g_strdup_printf(ngettext("%u more event waits", "%u more events wait", more), more));
    }
    while (context > 0)
        add_context(queue_rows, world, --context);
}

static char *describe_route(const LmWorld *world, LmIndex route)
{
    guint calls = 0;
    LM_FOR_ROUTE (world, step, route) {
        /* In Unity the game gets every key, so the result tells nothing. */
        if (lm_step(world, step)->kind == LM_STEP_RESULT && !lm_uses_unity_words(world))
            return g_strdup(lm_result_title(world, lm_step(world, step)->detail));
        calls += lm_step(world, step)->kind == LM_STEP_CALL || lm_step(world, step)->kind == LM_STEP_BUILTIN;
    }
    return calls ? g_strdup_printf(ngettext("%u handler ran", "%u handlers ran", calls), calls) : NULL;
}

static bool is_done(const LmWorld *world, LmIndex route, const GArray *current)
{
    for (guint i = 0; i < current->len; i++) {
        if (g_array_index(current, LmIndex, i) == route)
            return false;
    }
    if (lm_step(world, route)->kind == LM_STEP_KEY)
        return lm_step_end(world, route) - 1 <= world->history.position;
    return route <= world->history.position;
}

static void add_done(GArray *queue_rows, const LmSim *sim)
{
    const LmWorld *world = lm_sim_world(sim);
    LmInputGroup group = lm_input_group_at(sim, world->history.position);
    g_autoptr(GArray) routes = lm_input_group_routes(world, group);
    g_autoptr(GArray) current = lm_current_events(world, world->history.position);
    guint n_before = queue_rows->len;

    for (guint i = 0; i < routes->len; i++) {
        LmIndex route = g_array_index(routes, LmIndex, i);
        const LmStep *step = lm_step(world, route);

        if (!is_done(world, route, current))
            continue;
        if (queue_rows->len == n_before)
            add_words(queue_rows, LM_QUEUE_ROW_HEADING,
                      g_strdup(group.input > 0 ? _("Done for the last input") : _("Done while loading")));

        LmQueueRow line = {LM_QUEUE_ROW_ROUTE, 0, route,
                           step->kind == LM_STEP_EVENT ? step->subject : LM_NONE,
                           describe_route(world, route)};
        for (LmIndex above = step->parent; lm_history_has(world, above);
             above = lm_step(world, above)->parent)
            line.depth += lm_step(world, above)->kind == LM_STEP_EVENT;
        g_array_append_val(queue_rows, line);
    }
    if (routes->len == LM_MAX_ROUTES && queue_rows->len > n_before)
        add_words(queue_rows, LM_QUEUE_ROW_NOTE, g_strdup(_("History has the later events")));
}

static void clear_line(gpointer data)
{
    g_free(((LmQueueRow *)data)->text);
}

GArray *lm_queue_rows_new(const LmSim *sim)
{
    GArray *queue_rows = g_array_new(FALSE, FALSE, sizeof(LmQueueRow));
    g_array_set_clear_func(queue_rows, clear_line);
    add_current_events(queue_rows, lm_sim_world(sim));
    add_waiting(queue_rows, lm_sim_world(sim));
    add_done(queue_rows, sim);
    return queue_rows;
}
