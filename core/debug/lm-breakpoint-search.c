#include "debug/lm-breakpoint-private.h"

#include "trace/lm-sentence.h"
#include "trace/lm-step-filter.h"

/* A breakpoint on a fact, and the value that the fact has at the history's position. */
typedef struct {
    const LmBreakpoint *breakpoint;
    guint place;
    char *value;
} Watch;

static bool is_named(const LmWorld *world, LmIndex index, LmRef name)
{
    if (index == LM_NONE || name.decl == LM_NONE)
        return index == name.decl;

    const LmElement *element = lm_element(world, index);
    return element->decl == &world->document->elements[name.decl] &&
           name.action == (element->tag == LM_TAG_BAR_BUTTON ? element->slot : LM_NONE) &&
           (!name.instance || lm_instance(world, element->instance)->number == name.instance);
}

/* A compatibility mouse event has no step of its own: it travels with its pointer event (D33). */
static bool is_event(const LmWorld *world, const LmEvent *event, const LmBreakpoint *breakpoint)
{
    LmEventType type = breakpoint->index;

    return (event->type == type || lm_event_table[event->type].twin == type) &&
           (breakpoint->element.decl == LM_NONE || is_named(world, event->target, breakpoint->element));
}

static bool stops_at(const LmWorld *world, const LmBreakpoint *breakpoint, LmIndex index)
{
    const LmStep *step = lm_step(world, index);

    switch (breakpoint->kind) {
    case LM_BREAK_EVENT:
        return step->kind == LM_STEP_EVENT && is_event(world, lm_event(world, step->subject), breakpoint);
    case LM_BREAK_ELEMENT:
        return is_named(world, lm_step_element(world, index), breakpoint->element) &&
               !lm_step_is_noise(world, index);
    case LM_BREAK_HANDLER:
        return step->kind == LM_STEP_CALL && lm_handler(world, step->subject)->decl == breakpoint->handler &&
               is_named(world, lm_handler(world, step->subject)->element, breakpoint->element);
    case LM_BREAK_BINDING:
        return (step->kind == LM_STEP_FIRE || step->kind == LM_STEP_INJECT) &&
               lm_binding(world, step->subject)->decl->action == breakpoint->index &&
               is_named(world, lm_binding(world, step->subject)->element, breakpoint->element);
    case LM_BREAK_RULE:
        return step->rule == breakpoint->index;
    case LM_BREAK_FAILURE:
        return step->kind == LM_STEP_HALT || (step->kind == LM_STEP_ANSWER && step->detail);
    default:
        return false;
    }
}

static void clear_watch(gpointer watch)
{
    g_free(((Watch *)watch)->value);
}

static GArray *start_watches(LmSim *sim, const GPtrArray *breakpoints)
{
    GArray *watches = g_array_new(FALSE, FALSE, sizeof(Watch));

    g_array_set_clear_func(watches, clear_watch);
    for (guint i = 0; i < breakpoints->len; i++) {
        const LmBreakpoint *breakpoint = g_ptr_array_index(breakpoints, i);
        if (breakpoint->kind != LM_BREAK_FACT)
            continue;

        Watch watch = {breakpoint, i, lm_query_read(sim, breakpoint->query, LM_NONE)};
        g_array_append_val(watches, watch);
    }
    return watches;
}

static bool is_awaited(const LmBreakpoint *breakpoint, const char *before, const char *after)
{
    if (!breakpoint->value)
        return !g_str_equal(before, after);
    return g_str_equal(before, breakpoint->value) == breakpoint->negated &&
           g_str_equal(after, breakpoint->value) != breakpoint->negated;
}

/* Applies or undoes the step, and says whether it changes a fact in the way that a breakpoint waits for. */
static bool cross(LmSim *sim, GArray *watches, LmIndex step, bool forward, guint *hit)
{
    LmWorld *world = lm_sim_world(sim);

    if (watches->len == 0 || step == world->history.first || !lm_step_has_changes(world, step))
        return false;
    lm_history_seek(world, forward ? step : step - 1);
    for (guint i = 0; i < watches->len; i++) {
        Watch *watch = &g_array_index(watches, Watch, i);
        g_autofree char *left = watch->value;

        watch->value = lm_query_read(sim, watch->breakpoint->query, LM_NONE);
        if (is_awaited(watch->breakpoint, forward ? left : watch->value, forward ? watch->value : left)) {
            *hit = watch->place;
            return true;
        }
    }
    return false;
}

static bool any_stops_at(const LmWorld *world, const GPtrArray *breakpoints, LmIndex step, guint *hit)
{
    for (*hit = 0; *hit < breakpoints->len; (*hit)++) {
        if (stops_at(world, g_ptr_array_index(breakpoints, *hit), step))
            return true;
    }
    return false;
}

LmIndex lm_breakpoints_find(LmSim *sim, const GPtrArray *breakpoints, LmIndex from, LmIndex to, guint *hit)
{
    LmWorld *world = lm_sim_world(sim);
    bool forward = to > from;
    LmIndex position = world->history.position;
    LmIndex stride = forward ? 1 : -1;
    LmIndex step = from + stride;

    lm_history_seek(world, forward ? from : step);

    g_autoptr(GArray) watches = start_watches(sim, breakpoints);
    LmIndex end = CLAMP(to, world->history.first, world->history.length - 1) + stride;
    while (step != end && !any_stops_at(world, breakpoints, step, hit) &&
           !cross(sim, watches, step, forward, hit))
        step += stride;
    lm_history_seek(world, position);
    return step == end ? LM_NONE : step;
}
