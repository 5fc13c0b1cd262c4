/* What the dispatcher's files share. */
#pragma once

#include "dispatch/lm-dispatch.h"
#include "state/lm-buttons.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"

/* Where a waiting event came from. */
typedef struct {
    LmIndex queue_step;
    gint32 batch; /* the place of its batch's `next` in the state's batches */
    gint32 next;
} LmTicket;

/* Aims the event, propagates it and runs its post step (D3). `ticket` is NULL if it was not queued. */
void lm_dispatch_process(LmWorld *world, LmIndex event, LmSendMode mode, const LmTicket *ticket);
/* Sends the event if the target is attached. */
void lm_dispatch_notify(LmWorld *world, LmEventType type, LmIndex target);

void lm_queue_add(LmWorld *world, LmIndex event);
/* Removes the event from the batch that is being drained. */
void lm_queue_take(LmWorld *world, const LmTicket *ticket);

void lm_propagate(LmWorld *world, LmCurrentEvent *current);
/* Runs both phases on the target alone. */
void lm_propagate_at_target(LmWorld *world, LmCurrentEvent *current);

void lm_focus_commit(LmWorld *world, LmIndex element);
void lm_focus_after_press(LmWorld *world, const LmCurrentEvent *current);
void lm_focus_navigate(LmWorld *world, const LmCurrentEvent *current);
/* Follows delegates-focus down to the element that really takes focus (D46). */
LmIndex lm_focus_find_delegate(const LmWorld *world, LmIndex element);

void lm_slate_focus_move(LmWorld *world, LmIndex element, LmReason reason, LmRule rule);
void lm_slate_focus_after_press(LmWorld *world, const LmCurrentEvent *current);

LmIndex lm_pointer_pick(const LmWorld *world, const LmEvent *event);
void lm_pointer_post_step(LmWorld *world, const LmCurrentEvent *current);
void lm_pointer_settle_capture(LmWorld *world, bool is_mouse);
