/* The event dispatcher, as the simulation drives it. */
#pragma once

#include "state/lm-hooks.h"

/* The event that is being dispatched. */
struct LmCurrentEvent {
    LmEvent event; /* with its target */
    LmIndex id;
    LmEventType twin; /* the mouse event that travels with a pointer event (D33) */
    bool exclusive;   /* only the captor hears it (D29) */
    bool even_disabled;
    LmIndex picked; /* the element under the pointer before any handler ran */

    LmIndex element; /* the one whose handler is running */
    LmIndex call_step;
    LmIndex stop_step; /* the first stop of the event or its twin, or none */
    LmIndex cut_step;  /* the immediate stop, or none */
    bool ignored;
    /* Under Unreal */
    LmIndex navigator;    /* the widget that handles the key as navigation (W10), or none */
    LmIndex focus_before; /* to tell whether a handler set focus (W4) */
};

/* Sending (lm-dispatcher.c) */

void lm_dispatch_send(LmWorld *world, LmEvent event, LmSendMode mode);
/* An event with no key, at the pointer's position if it is of a kind that has one. */
LmEvent lm_dispatch_make_event(const LmWorld *world, LmEventType type, LmIndex target);

/* Gate and contexts (lm-queue.c) */

void lm_gate_close(LmWorld *world);
void lm_gate_open(LmWorld *world);
/* close-gate, open-gate, push-context and pop-context. A mismatched one halts, and blames `command`. */
void lm_gate_hold(LmWorld *world);
void lm_gate_let_go(LmWorld *world, const LmCommand *command);
void lm_context_push(LmWorld *world);
void lm_context_pop(LmWorld *world, const LmCommand *command);

typedef struct {
    gint32 held_gates;
    gint32 n_contexts;
} LmGateMark;

LmGateMark lm_gate_mark(const LmWorld *world);
/* After a halt: empties the queue, and undoes the gates and contexts that came after the mark. */
void lm_gate_recover(LmWorld *world, LmGateMark mark);

/* For handlers and controls (lm-propagation.c) */

void lm_current_stop(LmWorld *world, LmCurrentEvent *current, bool immediately);
void lm_current_ignore(LmWorld *world, LmCurrentEvent *current);
void lm_current_exit_gui(LmWorld *world, LmCurrentEvent *current);

/* Focus (lm-focus.c) */

/* Focuses the element, or its nearest ancestor that can take focus (D41). LM_NONE clears focus. */
void lm_focus_move(LmWorld *world, LmIndex element, LmReason reason, LmRule rule);
/* Gives focus to exactly that element, even if it delegates focus (D42, D43). */
void lm_focus_switch(LmWorld *world, LmIndex destination, LmReason reason, LmRule rule, LmSendMode mode);
bool lm_focus_needs_upkeep(const LmWorld *world);
void lm_focus_upkeep(LmWorld *world);

/* Slate's focus (lm-slate-focus.c) */

/* The last widget of the focus path, which ends above the first undrawn one (W1). LM_NONE for the viewport.
 */
LmIndex lm_slate_focus_path_end(const LmWorld *world);
/* Whether Slate offers the widget a key: by its own flag, which a CommonButton keeps on (W2, W31). */
bool lm_slate_takes_keys(const LmWorld *world, LmIndex element);
/* The first widget from `element` upward that handles navigation (W10), or LM_NONE. */
LmIndex lm_slate_navigating_widget(const LmWorld *world, LmIndex element);
/* The same for a KeyDown; LM_NONE for any other event, and for a key that does not navigate. */
LmIndex lm_slate_navigator_of(const LmWorld *world, const LmEvent *event);
void lm_slate_clear_focus(LmWorld *world, LmReason reason, LmRule rule);

/* Capture (lm-pointer.c) */

/* The left button, or a finger. */
bool lm_pointer_is_primary(const LmEvent *event);
void lm_pointer_capture(LmWorld *world, LmIndex element);
void lm_pointer_release(LmWorld *world, LmIndex element, LmReason reason);

/* The tree (lm-panel.c) */

/* `parent` is LM_NONE for the root. */
void lm_panel_attach(LmWorld *world, LmIndex element, LmIndex parent);
void lm_panel_detach(LmWorld *world, LmIndex element);
void lm_panel_set(LmWorld *world, LmIndex element, LmSettable attribute, gint32 value, LmRule rule);
/* Sends no Change, and records nothing if the value is the same. */
void lm_panel_set_value_quietly(LmWorld *world, LmIndex control, gint32 value, LmRule rule);
void lm_panel_register(LmWorld *world, LmIndex handler, bool registering);
/* Sends GeometryChanged to each element whose rect differs from that in `before`, which may be NULL (P24). */
void lm_panel_announce_layout(LmWorld *world, const LmGeometry *before);
