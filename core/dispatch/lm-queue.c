/* The gate, the queue behind it and the contexts that set both aside (D1 to D11).
 *
 * All waiting events lie in one list, two cells each. A batch or a saved context is a range of it, and the
 * queue is its tail, so D5's swap moves nothing. */
#include "dispatch/lm-queue.h"

#include "dispatch/lm-dispatch-private.h"

enum {
    CELLS_PER_EVENT = 2,
    DEEP = 400,
    DEEPEST = 500
};
enum {
    BATCH_NEXT,
    BATCH_END,
    CELLS_PER_BATCH
};
enum {
    CONTEXT_GATE,
    CONTEXT_HELD,
    CONTEXT_START,
    CONTEXT_END,
    CELLS_PER_CONTEXT
};

static gint32 context_field(const LmWorld *world, gint32 level, gint32 field)
{
    return lm_list_get(world, &lm_global(world)->contexts, level * CELLS_PER_CONTEXT + field);
}

gint32 lm_queue_count_contexts(const LmWorld *world)
{
    return lm_global(world)->contexts.length / CELLS_PER_CONTEXT;
}

gint32 lm_queue_saved_gate(const LmWorld *world, gint32 level)
{
    return context_field(world, level, CONTEXT_GATE);
}

static bool queue_is_empty(const LmWorld *world)
{
    return lm_global(world)->queue_start == lm_global(world)->waiting.length;
}

static void list_range(const LmWorld *world, GArray *all, gint32 start, gint32 end, LmWaitingPlace place,
                       gint32 level)
{
    const LmList *waiting = &lm_global(world)->waiting;

    for (gint32 i = start; i < end; i += CELLS_PER_EVENT) {
        LmWaitingEvent entry = {lm_list_get(world, waiting, i), lm_list_get(world, waiting, i + 1), place,
                                level};
        g_array_append_val(all, entry);
    }
}

GArray *lm_queue_list(const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(LmWaitingEvent));

    list_range(world, all, global->queue_start, global->waiting.length, LM_WAITS_IN_QUEUE, 0);
    for (gint32 i = global->batches.length - CELLS_PER_BATCH; i >= 0; i -= CELLS_PER_BATCH)
        list_range(world, all, lm_list_get(world, &global->batches, i + BATCH_NEXT),
                   lm_list_get(world, &global->batches, i + BATCH_END), LM_WAITS_IN_BATCH,
                   i / CELLS_PER_BATCH);
    for (gint32 level = lm_queue_count_contexts(world) - 1; level >= 0; level--)
        list_range(world, all, context_field(world, level, CONTEXT_START),
                   context_field(world, level, CONTEXT_END), LM_WAITS_IN_CONTEXT, level);
    return all;
}

void lm_queue_add(LmWorld *world, LmIndex event)
{
    const LmGlobalState *global = lm_global(world);
    gint32 depth = global->gate + global->saved_gates + world->run.draining;

    if (depth > DEEPEST) {
        lm_record(world, LM_STEP(DISCARD, LM_D(7), LM_REASON_TOO_DEEP, event, LM_NONE, 0));
        return;
    }

    bool deep = depth > DEEP;
    LmIndex step =
        lm_record(world, LM_STEP(QUEUE, LM_D(deep ? 7 : 1), deep ? LM_REASON_TOO_DEEP : LM_REASON_NONE, event,
                                 global->gate, 0));
    lm_list_append(world, &global->waiting, event);
    lm_list_append(world, &global->waiting, step);
    LM_PUT_GLOBAL(world, event_references, global->event_references + 1);
}

void lm_queue_take(LmWorld *world, const LmTicket *ticket)
{
    if (ticket)
        lm_list_put(world, &lm_global(world)->batches, ticket->batch + BATCH_NEXT, ticket->next);
}

static void cut_waiting(LmWorld *world, gint32 length)
{
    lm_list_truncate(world, &lm_global(world)->waiting, length);
    LM_PUT_GLOBAL(world, queue_start, length);
}

/* Dispatches the queued events as one batch (D5). An exit-gui takes effect after the batch (D9). */
static void drain(LmWorld *world, LmReason reason, gint32 gate)
{
    const LmGlobalState *global = lm_global(world);
    gint32 start = global->queue_start;
    gint32 end = global->waiting.length;
    gint32 batch = global->batches.length;
    bool exiting = world->run.unwind == LM_EXITING;
    LmRule rule = LM_D(reason == LM_REASON_CONTEXT ? 10 : 5);
    LmIndex step = lm_enter(world, LM_STEP(DRAIN, rule, reason, (end - start) / CELLS_PER_EVENT, LM_NONE, 0));

    LM_PUT_GLOBAL(world, gate, gate);
    LM_PUT_GLOBAL(world, queue_start, end);
    lm_list_append(world, &global->batches, start);
    lm_list_append(world, &global->batches, end);
    for (gint32 i = start; i < end && !lm_is_halting(world); i += CELLS_PER_EVENT) {
        LmTicket ticket = {lm_list_get(world, &global->waiting, i + 1), batch, i + CELLS_PER_EVENT};

        world->run.unwind = LM_RUNNING;
        lm_dispatch_process(world, lm_list_get(world, &global->waiting, i), LM_SEND_QUEUED, &ticket);
        LM_PUT_GLOBAL(world, event_references, global->event_references - 1);
        exiting |= world->run.unwind == LM_EXITING;
    }
    lm_list_truncate(world, &global->batches, batch);
    if (queue_is_empty(world) && global->contexts.length == 0)
        cut_waiting(world, batch == 0 ? 0 : start);
    if (exiting && !lm_is_halting(world))
        world->run.unwind = LM_EXITING;
    lm_leave(world, step);
}

void lm_gate_close(LmWorld *world)
{
    LM_PUT_GLOBAL(world, gate, lm_global(world)->gate + 1);
}

static void drain_if_open(LmWorld *world, gint32 gate)
{
    if (gate > 0 || queue_is_empty(world) || lm_is_halting(world)) {
        LM_PUT_GLOBAL(world, gate, gate);
        return;
    }
    world->run.draining++;
    drain(world, LM_REASON_NONE, 0);
    world->run.draining--;
}

void lm_gate_open(LmWorld *world)
{
    /* The gate count is already 0 if a handler pushed a context and did not pop it. */
    drain_if_open(world, MAX(lm_global(world)->gate - 1, 0));
}

void lm_gate_hold(LmWorld *world)
{
    lm_record(world, LM_STEP(GATE, LM_D(4), LM_REASON_NONE, lm_global(world)->gate + 1, LM_NONE, true));
    LM_PUT_GLOBAL(world, held_gates, lm_global(world)->held_gates + 1);
    lm_gate_close(world);
}

void lm_gate_let_go(LmWorld *world, const LmCommand *command)
{
    const LmGlobalState *global = lm_global(world);
    /* A handler may not open the gate that the dispatcher closed around it. */
    gint32 openable = world->run.nesting > 0 ? MIN(global->held_gates, global->gate) : global->gate;

    if (openable == 0) {
        lm_halt(world, LM_REASON_GATE_NOT_CLOSED, command);
        return;
    }
    lm_record(world, LM_STEP(GATE, LM_D(4), LM_REASON_NONE, global->gate - 1, LM_NONE, false));
    LM_PUT_GLOBAL(world, held_gates, MAX(global->held_gates - 1, 0));
    LM_PUT_GLOBAL(world, gate, global->gate - 1);
    drain_if_open(world, global->gate);
}

void lm_context_push(LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);

    if (!queue_is_empty(world))
        drain(world, LM_REASON_CONTEXT, global->gate);
    if (lm_is_unwinding(world))
        return;
    lm_record(world,
              LM_STEP(CONTEXT, LM_D(10), LM_REASON_NONE, lm_queue_count_contexts(world) + 1, LM_NONE, true));
    lm_list_append(world, &global->contexts, global->gate);
    lm_list_append(world, &global->contexts, global->held_gates);
    lm_list_append(world, &global->contexts, global->queue_start);
    lm_list_append(world, &global->contexts, global->waiting.length);
    LM_PUT_GLOBAL(world, saved_gates, global->saved_gates + global->gate);
    LM_PUT_GLOBAL(world, gate, 0);
    LM_PUT_GLOBAL(world, held_gates, 0);
    LM_PUT_GLOBAL(world, queue_start, global->waiting.length);
}

static void restore_gate(LmWorld *world, gint32 level)
{
    LM_PUT_GLOBAL(world, gate, context_field(world, level, CONTEXT_GATE));
    LM_PUT_GLOBAL(world, held_gates, context_field(world, level, CONTEXT_HELD));
    LM_PUT_GLOBAL(world, saved_gates, lm_global(world)->saved_gates - lm_global(world)->gate);
    lm_list_truncate(world, &lm_global(world)->contexts, level * CELLS_PER_CONTEXT);
}

void lm_context_pop(LmWorld *world, const LmCommand *command)
{
    const LmGlobalState *global = lm_global(world);
    gint32 level = lm_queue_count_contexts(world) - 1;

    if (level < 0 || global->gate > 0 || !queue_is_empty(world)) {
        lm_halt(world, level < 0 ? LM_REASON_NO_CONTEXT : LM_REASON_CONTEXT_BUSY, command);
        return;
    }
    lm_record(world, LM_STEP(CONTEXT, LM_D(11), LM_REASON_NONE, level, LM_NONE, false));
    for (gint32 i = context_field(world, level, CONTEXT_START); i < context_field(world, level, CONTEXT_END);
         i++)
        lm_list_append(world, &global->waiting, lm_list_get(world, &global->waiting, i));
    restore_gate(world, level);
}

LmGateMark lm_gate_mark(const LmWorld *world)
{
    return (LmGateMark){lm_global(world)->held_gates, lm_queue_count_contexts(world)};
}

void lm_gate_recover(LmWorld *world, LmGateMark mark)
{
    const LmGlobalState *global = lm_global(world);
    gint32 references = 0;
    gint32 saved_end = 0;

    while (lm_queue_count_contexts(world) > mark.n_contexts)
        restore_gate(world, lm_queue_count_contexts(world) - 1);
    if (lm_queue_count_contexts(world) == mark.n_contexts)
        LM_PUT_GLOBAL(world, held_gates, MIN(global->held_gates, mark.held_gates));
    LM_PUT_GLOBAL(world, gate, global->held_gates);

    for (gint32 level = 0; level < lm_queue_count_contexts(world); level++) {
        saved_end = context_field(world, level, CONTEXT_END);
        references += (saved_end - context_field(world, level, CONTEXT_START)) / CELLS_PER_EVENT;
    }
    cut_waiting(world, saved_end);
    LM_PUT_GLOBAL(world, event_references, references);
}
