/* The life of one event: sent, aimed, propagated, and its post step (D1 to D3, D24 to D26). */
#include "dispatch/lm-dispatch-private.h"

static bool follows_capture(LmEventType type)
{
    return lm_event_table[type].aim == LM_AIM_CAPTOR;
}

LmEvent lm_dispatch_make_event(const LmWorld *world, LmEventType type, LmIndex target)
{
    LmEvent event = {.type = type, .target = target};

    if (!lm_event_is_for_pointer(type))
        return event;
    if (lm_world_pointer(world, &event.x, &event.y))
        event.flags |= LM_EVENT_HAS_POSITION;
    if (type != LM_EVENT_POINTER_MOVE && type != LM_EVENT_MOUSE_MOVE && type != LM_EVENT_WHEEL)
        event.key = LM_KEY_LEFT_MOUSE;
    return event;
}

/* Gives the event a target (D25, D26). A key from a device was aimed when it arrived (P5). */
static LmReason aim(const LmWorld *world, LmCurrentEvent *current)
{
    const LmGlobalState *global = lm_global(world);
    LmEvent *event = &current->event;
    LmReason reason = LM_REASON_ROOT;

    if (lm_event_is_for_focus(event->type) && (event->flags & LM_EVENT_FROM_DEVICE))
        return event->flags & LM_EVENT_HAD_FOCUS ? LM_REASON_FOCUSED : LM_REASON_ROOT;
    if (event->target != LM_NONE)
        return LM_REASON_NONE;

    event->target = LM_ROOT;
    if (lm_event_is_for_focus(event->type) && global->focused != LM_NONE) {
        event->target = global->focused;
        reason = LM_REASON_FOCUSED;
    } else if (follows_capture(event->type) && global->captor != LM_NONE) {
        event->target = global->captor;
        reason = LM_REASON_CAPTOR;
    } else if (current->picked != LM_NONE) {
        event->target = current->picked;
        reason = LM_REASON_PICKED;
    } else if (world->document->engine == LM_ENGINE_UNITY && lm_event_is_for_pointer(event->type) &&
               (event->flags & LM_EVENT_FROM_DEVICE)) {
        reason = LM_REASON_OUTSIDE;
    }
    return reason;
}

static LmRule aiming_rule(const LmWorld *world, LmEventType type, LmReason reason)
{
    if (reason == LM_REASON_NONE)
        return LM_D(3);
    if (reason == LM_REASON_OUTSIDE)
        return LM_N(4);
    if (lm_is_unreal(world) && lm_event_is_for_focus(type))
        return LM_W(2);
    return LM_D(lm_event_is_for_focus(type) ? 25 : 26);
}

static LmCurrentEvent make_current(const LmEvent *event, LmIndex id)
{
    return (LmCurrentEvent){.event = *event,
                            .id = id,
                            .picked = LM_NONE,
                            .element = LM_NONE,
                            .call_step = LM_NONE,
                            .stop_step = LM_NONE,
                            .cut_step = LM_NONE,
                            .navigator = LM_NONE};
}

/* An element that has captured the pointer gets key events before their target does (D25). */
static void offer_to_captor(LmWorld *world, LmCurrentEvent *current)
{
    LmIndex captor = lm_global(world)->captor;

    if (captor == LM_NONE || lm_tree_contains(world, captor, current->event.target))
        return;

    LmCurrentEvent first = *current;
    first.event.target = captor;
    first.id = lm_world_add_event(world, &first.event);
    first.even_disabled = true;

    LmIndex step = lm_enter(world, LM_STEP(CAPTOR_FIRST, LM_D(25), LM_REASON_NONE, captor, first.id, 0));
    lm_propagate_at_target(world, &first);
    lm_leave(world, step);
    current->stop_step = first.stop_step;
    current->ignored = first.ignored;
}

static void post_step(LmWorld *world, const LmCurrentEvent *current)
{
    const LmEvent *event = &current->event;

    if (event->flags & LM_EVENT_COMMITS_FOCUS)
        lm_focus_commit(world, event->type == LM_EVENT_FOCUS_IN ? event->target : LM_NONE);
    else if (event->type == LM_EVENT_NAVIGATION_MOVE)
        lm_focus_navigate(world, current);
    else if (current->twin != LM_EVENT_NONE || event->type == LM_EVENT_CLICK)
        lm_pointer_post_step(world, current);
    else if (lm_event_table[event->type].notice == LM_NOTICE_POINTER_HOVER)
        lm_pointer_settle_capture(world, true); /* a hover handler may have changed the capture (D30) */

    bool is_key = event->key != LM_KEY_NONE || (event->type == LM_EVENT_WHEEL && lm_is_unreal(world));
    if ((event->flags & LM_EVENT_FROM_DEVICE) && is_key && !lm_is_unwinding(world))
        world->run.hooks->pass_on(world, event, current->stop_step);
}

static void record_done(LmWorld *world, const LmCurrentEvent *current, LmRule rule)
{
    LmReason reason = current->stop_step != LM_NONE ? LM_REASON_STOPPED : LM_REASON_NONE;

    if (world->run.unwind == LM_EXITING)
        lm_record(world, LM_STEP(DONE, LM_D(8), LM_REASON_EXITED, current->id, current->stop_step, 0));
    else if (!lm_is_halting(world))
        lm_record(world, LM_STEP(DONE, rule, reason, current->id, current->stop_step, 0));
}

static bool discard_if_disposed(LmWorld *world, LmIndex event)
{
    if (lm_global(world)->disposed)
        lm_record(world, LM_STEP(DISCARD, LM_D(2), LM_REASON_DISPOSED, event, LM_NONE, 0));
    return lm_global(world)->disposed;
}

void lm_dispatch_process(LmWorld *world, LmIndex event, LmSendMode mode, const LmTicket *ticket)
{
    if (discard_if_disposed(world, event)) {
        lm_queue_take(world, ticket);
        return;
    }

    LmCurrentEvent current = make_current(lm_event(world, event), event);
    LmEventType type = current.event.type;

    current.twin = lm_event_table[type].twin;
    current.picked = lm_pointer_pick(world, &current.event);

    LmReason aimed = aim(world, &current);
    if (aimed != LM_REASON_NONE)
        current.id = lm_world_add_event(world, &current.event);
    current.exclusive = follows_capture(type) && current.event.target == lm_global(world)->captor;

    LmIndex step = lm_enter(world, LM_STEP(EVENT, aiming_rule(world, type, aimed), aimed, current.id,
                                           ticket ? ticket->queue_step : LM_NONE, mode));
    lm_queue_take(world, ticket);
    lm_gate_close(world);
    if (lm_is_unreal(world)) {
        current.navigator = lm_slate_navigator_of(world, &current.event);
        current.focus_before = lm_tree_intended_focus(world);
    } else if (lm_event_is_for_focus(type) && aimed != LM_REASON_NONE) {
        offer_to_captor(world, &current);
    }
    if (aimed != LM_REASON_OUTSIDE)
        lm_propagate(world, &current);
    if (!lm_is_unwinding(world))
        post_step(world, &current);
    record_done(world, &current, LM_D(3));
    lm_gate_open(world);
    lm_leave(world, step);
}

static void send_directly(LmWorld *world, LmIndex event)
{
    if (discard_if_disposed(world, event))
        return;

    LmCurrentEvent current = make_current(lm_event(world, event), event);
    LmIndex step = lm_enter(world, LM_STEP(EVENT, LM_D(24), LM_REASON_NONE, event, LM_NONE, LM_SEND_DIRECT));

    lm_propagate_at_target(world, &current);
    record_done(world, &current, LM_D(24));
    lm_leave(world, step);
}

void lm_dispatch_send(LmWorld *world, LmEvent event, LmSendMode mode)
{
    if (lm_is_unwinding(world))
        return;

    LmIndex id = lm_world_add_event(world, &event);

    if (event.type == LM_EVENT_REPAINT)
        lm_record(world, LM_STEP(DISCARD, LM_D(2), LM_REASON_REPAINT, id, LM_NONE, 0));
    else if (event.target != LM_NONE && !lm_tree_is_attached(world, event.target))
        lm_record(world, LM_STEP(DISCARD, LM_D(1), LM_REASON_DETACHED, id, LM_NONE, 0));
    else if (mode == LM_SEND_DIRECT)
        send_directly(world, id);
    else if (mode == LM_SEND_IMMEDIATE || lm_global(world)->gate == 0)
        lm_dispatch_process(world, id, mode, NULL);
    else
        lm_queue_add(world, id);
}

void lm_dispatch_notify(LmWorld *world, LmEventType type, LmIndex target)
{
    if (lm_tree_is_attached(world, target))
        lm_dispatch_send(world, (LmEvent){.type = type, .target = target}, LM_SEND_QUEUED);
}
