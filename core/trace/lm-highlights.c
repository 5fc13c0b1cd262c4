#include "trace/lm-highlights.h"

#include "controls/lm-control.h"
#include "state/lm-tree.h"

typedef struct {
    const LmWorld *world;
    LmIndex first;
    LmHighlights found;
    GHashTable *handlers; /* those that have run; NULL before the first */
} Reader;

static void keep_first(LmIndex *kept, LmIndex step)
{
    if (*kept == LM_NONE)
        *kept = step;
}

static bool has_kind(const LmWorld *world, LmIndex step, LmStepKind kind)
{
    return step != LM_NONE && lm_step(world, step)->kind == kind;
}

bool lm_call_is_for_hovering(const LmWorld *world, LmIndex call)
{
    LmCategory category = lm_event_table[lm_step(world, call)->detail].category;

    return category == LM_CATEGORY_ENTER_LEAVE || category == LM_CATEGORY_POINTER_MOVE;
}

static void read_call(Reader *reader, LmIndex index)
{
    LmHighlights *found = &reader->found;

    if (!reader->handlers)
        reader->handlers = g_hash_table_new(NULL, NULL);
    found->n_handlers +=
        g_hash_table_add(reader->handlers, GINT_TO_POINTER(lm_step(reader->world, index)->subject));
    if (found->call == LM_NONE || (lm_call_is_for_hovering(reader->world, found->call) &&
                                   !lm_call_is_for_hovering(reader->world, index)))
        found->call = index;
}

static LmEventType event_type_at(const LmWorld *world, LmIndex step)
{
    return has_kind(world, step, LM_STEP_EVENT) ? lm_event(world, lm_step(world, step)->subject)->type
                                                : LM_EVENT_NONE;
}

static void read_event(Reader *reader, LmIndex index)
{
    const LmStep *step = lm_step(reader->world, index);
    const LmEvent *event = lm_event(reader->world, step->subject);
    LmHighlights *found = &reader->found;
    bool is_press = event->type == LM_EVENT_POINTER_DOWN || event->type == LM_EVENT_POINTER_UP ||
                    event->type == LM_EVENT_WHEEL;

    found->n_waiting -= step->object >= reader->first;
    if (!(event->flags & LM_EVENT_FROM_DEVICE))
        return;
    if (event->type == LM_EVENT_POINTER_MOVE)
        keep_first(&found->pointer, index);
    else if (is_press && (found->pointer == LM_NONE ||
                          event_type_at(reader->world, found->pointer) == LM_EVENT_POINTER_MOVE))
        found->pointer = index;
}

/* A push or pop says more than the activation or deactivation that goes with it. */
static void read_screen_change(Reader *reader, LmIndex index)
{
    const LmStep *step = lm_step(reader->world, index);
    LmHighlights *found = &reader->found;
    bool opens =
        step->kind == LM_STEP_PUSH || step->kind == LM_STEP_ACTIVATE || step->kind == LM_STEP_ADD_TO_VIEWPORT;
    LmIndex *kept = opens ? &found->opened : &found->closed;

    if (step->kind != LM_STEP_ACTIVATE && step->kind != LM_STEP_DEACTIVATE) {
        if (!has_kind(reader->world, *kept, step->kind)) {
            *kept = index;
            found->is_shown &= !opens;
        }
    } else if (step->reason == LM_REASON_COMMAND || step->reason == LM_REASON_BACK) {
        keep_first(kept, index);
    }
    if (step->kind == LM_STEP_ACTIVATE && found->opened != LM_NONE &&
        lm_step(reader->world, found->opened)->subject == step->subject)
        found->is_shown = true;
}

/* Typing or dragging sets one control's value many times, and the last value is the one that stays. */
static void read_setting(Reader *reader, LmIndex index)
{
    const LmStep *step = lm_step(reader->world, index);
    LmIndex *actor = &reader->found.actor;

    if (step->detail != LM_SET_VALUE || !has_kind(reader->world, step->parent, LM_STEP_BUILTIN))
        return;
    /* The selection of Slate's list only follows focus, whose move is the news. */
    if (lm_step(reader->world, step->parent)->reason == LM_REASON_FOCUSED &&
        reader->world->document->engine == LM_ENGINE_UNREAL)
        return;
    if (*actor == LM_NONE || (has_kind(reader->world, *actor, LM_STEP_SET) &&
                              lm_step(reader->world, *actor)->subject == step->subject))
        *actor = index;
}

/* A control that only loses focus has not taken the input, and one that stops a later event of a key that it
 * has handled adds nothing. */
static void read_response(Reader *reader, LmIndex index)
{
    const LmWorld *world = reader->world;
    const LmStep *step = lm_step(world, index);
    LmIndex *kept = &reader->found.builtin;
    LmEventType type = event_type_at(world, lm_step_enclosing(world, index, LM_STEP_EVENT));
    bool continues = *kept != LM_NONE && lm_control_at(world, lm_step(world, *kept)->subject) ==
                                             lm_control_at(world, step->subject);

    if ((type == LM_EVENT_BLUR || type == LM_EVENT_FOCUS_OUT) && !continues &&
        step->reason != LM_REASON_CANCEL)
        return;
    if (!continues || step->reason != LM_REASON_ALREADY)
        *kept = index;
}

static void read_consequence(Reader *reader, LmIndex index)
{
    const LmStep *step = lm_step(reader->world, index);
    LmHighlights *found = &reader->found;

    switch (step->kind) {
    case LM_STEP_DETACH:
        if (step->object == LM_ROOT && lm_is_screen(reader->world, step->subject))
            read_screen_change(reader, index);
        break;
    case LM_STEP_LEAVE:
        found->leave = index;
        break;
    case LM_STEP_ADD_TO_VIEWPORT:
    case LM_STEP_PUSH:
    case LM_STEP_POP:
    case LM_STEP_ACTIVATE:
    case LM_STEP_DEACTIVATE:
        read_screen_change(reader, index);
        break;
    case LM_STEP_FOCUS_SWITCH:
    case LM_STEP_FOCUS_KEPT:
        if (event_type_at(reader->world, step->parent) == LM_EVENT_NAVIGATION_MOVE)
            found->navigation = index;
        break;
    case LM_STEP_FOCUS:
        keep_first(&found->first_focus, index);
        found->last_focus = index;
        break;
    case LM_STEP_FLUSH:
        keep_first(&found->flush, index);
        found->n_flushed++;
        break;
    case LM_STEP_APPLY:
    case LM_STEP_UNSET:
        keep_first(&found->first_mode, index);
        found->last_mode = index;
        break;
    case LM_STEP_QUEUE:
        found->n_waiting++;
        break;
    case LM_STEP_END:
        if (!step->detail)
            found->n_waiting = 0;
        break;
    case LM_STEP_HALT:
        found->halt = index;
        break;
    default:
        break;
    }
}

static void read_step(Reader *reader, LmIndex index)
{
    const LmStep *step = lm_step(reader->world, index);
    LmHighlights *found = &reader->found;

    switch (step->kind) {
    case LM_STEP_KEY:
        keep_first(&found->key, index);
        break;
    case LM_STEP_BYPASS:
        keep_first(&found->bypass, index);
        break;
    case LM_STEP_EVENT:
        read_event(reader, index);
        break;
    case LM_STEP_RESULT:
        keep_first(&found->result, index);
        break;
    case LM_STEP_FIRE:
    case LM_STEP_CLICK:
    case LM_STEP_LOCKED_CLICK:
        keep_first(&found->actor, index);
        break;
    case LM_STEP_SET:
        read_setting(reader, index);
        break;
    case LM_STEP_BUILTIN:
        read_response(reader, index);
        break;
    case LM_STEP_SKIP_BUILTIN:
        keep_first(&found->skipped_builtin, index);
        break;
    case LM_STEP_CALL:
        read_call(reader, index);
        break;
    case LM_STEP_STOP:
        if (has_kind(reader->world, step->object, LM_STEP_CALL))
            keep_first(&found->stop, index);
        break;
    case LM_STEP_HOLD:
    case LM_STEP_HOLD_CANCEL:
        found->hold = index;
        break;
    default:
        read_consequence(reader, index);
    }
}

/* The innermost binding, button or handler during which the step happened. */
static LmIndex actor_of(const LmWorld *world, LmIndex step)
{
    while (step != LM_NONE && !has_kind(world, step, LM_STEP_FIRE) && !has_kind(world, step, LM_STEP_CLICK) &&
           !has_kind(world, step, LM_STEP_LOCKED_CLICK) && !has_kind(world, step, LM_STEP_CALL))
        step = lm_step(world, step)->parent;
    return step;
}

/* Whatever changed the screens is the actor, and is credited only with the changes that it made itself. */
static void choose_actor(LmHighlights *found, const LmWorld *world)
{
    LmIndex opener = actor_of(world, found->opened);
    LmIndex closer = actor_of(world, found->closed);

    if (opener != LM_NONE || closer != LM_NONE)
        found->actor = opener != LM_NONE ? opener : closer;
    if (opener != found->actor)
        found->opened = LM_NONE;
    if (closer != found->actor)
        found->closed = LM_NONE;
}

LmHighlights lm_highlights_find(const LmWorld *world, LmInputGroup group)
{
    Reader reader = {.world = world, .first = group.first_step};

    reader.found = (LmHighlights){
        .halt = LM_NONE,
        .leave = LM_NONE,
        .key = LM_NONE,
        .bypass = LM_NONE,
        .pointer = LM_NONE,
        .result = LM_NONE,
        .actor = LM_NONE,
        .opened = LM_NONE,
        .closed = LM_NONE,
        .builtin = LM_NONE,
        .skipped_builtin = LM_NONE,
        .call = LM_NONE,
        .stop = LM_NONE,
        .hold = LM_NONE,
        .navigation = LM_NONE,
        .first_focus = LM_NONE,
        .last_focus = LM_NONE,
        .first_mode = LM_NONE,
        .last_mode = LM_NONE,
        .flush = LM_NONE,
    };
    g_return_val_if_fail(lm_history_has(world, group.first_step), reader.found);

    for (LmIndex step = group.first_step; step < group.end_step; step++)
        read_step(&reader, step);
    choose_actor(&reader.found, world);
    g_clear_pointer(&reader.handlers, g_hash_table_unref);
    return reader.found;
}

LmScreenChange lm_screen_change_of(const LmHighlights *found, const LmStep *change)
{
    if (change->kind == LM_STEP_PUSH)
        return found->is_shown ? LM_SCREEN_OPENED : LM_SCREEN_PUSHED;
    if (change->kind == LM_STEP_ACTIVATE)
        return LM_SCREEN_ACTIVATED;
    if (change->kind == LM_STEP_ADD_TO_VIEWPORT)
        return LM_SCREEN_OPENED;
    return change->kind == LM_STEP_DEACTIVATE ? LM_SCREEN_DEACTIVATED : LM_SCREEN_CLOSED;
}

bool lm_highlights_new_mode(const LmHighlights *found, const LmWorld *world, LmMode *mode)
{
    if (found->first_mode == LM_NONE)
        return false;

    const LmStep *last = lm_step(world, found->last_mode);
    *mode = last->kind == LM_STEP_APPLY ? last->subject : LM_MODE_UNSET;
    return *mode != (LmMode)lm_step(world, found->first_mode)->object;
}

bool lm_highlights_moved_focus(const LmHighlights *found, const LmWorld *world)
{
    return found->first_focus != LM_NONE &&
           lm_step(world, found->first_focus)->object != lm_step(world, found->last_focus)->subject;
}
