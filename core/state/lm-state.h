/* Everything that changes. Every field is one 32-bit cell, so that one journal can record them all. */
#pragma once

#include "document/lm-tags.h"
#include "language/lm-events.h"
#include "language/lm-values.h"

/* A list of cells in the state's heap. */
typedef struct {
    gint32 offset;
    gint32 length;
    gint32 capacity;
} LmList;

typedef struct {
    LmIndex parent, first_child, last_child, previous, next;
    gint32 n_descendants; /* the root's count includes the screens */
    gint32 attached;
    gint32 enabled;    /* its own flag */
    gint32 disabled;   /* by its own flag or an ancestor's (D19) */
    gint32 visibility; /* LmVisibility; lm_tree_visibility() knows of empty containers too */
    gint32 focusable;
    gint32 value;                        /* a control's; LmValueType says how to read it */
    gint32 pinned_layer;                 /* or LM_NONE */
    gint32 pressed;                      /* a clickable control that the pointer holds down (D54) */
    gint32 button_flags;                 /* lm-buttons.h reads them */
    gint32 interests;                    /* LM_INTEREST() bits (D14) */
    LmIndex first_handler, last_handler; /* the registered ones, oldest first */

    /* lm-element-style.h reads and writes the rest. */
    LmIndex text, classes;       /* in the world's texts; none while it has those of its declaration */
    LmIndex inline_style, style; /* results of the world's cascade */
    gint32 given_visibility;     /* by its attribute or the last `set`, before its style has a say */
    gint32 put_states;           /* LmPseudoStates: a control's in the low byte, then forced ones */
    gint32 scroll_x, scroll_y;   /* floats */
} LmElementState;

#define LM_INTEREST(category, phase) (1 << ((category) + ((phase) == LM_PHASE_TRICKLE ? 16 : 0)))
/* The element has, or has had, a default action. */
#define LM_INTEREST_DEFAULTS (1 << 15)
G_STATIC_ASSERT(LM_N_CATEGORIES <= 15);

/* What a control keeps beside its value. Every cell starts at 0, except that `count` and the texts start at
 * LM_NONE. */
typedef struct {
    gint32 mode;        /* the control's own, such as editing, movable or open */
    gint32 caret;       /* a place in a text, or the current row */
    gint32 anchor;      /* the other end of the selection */
    gint32 count;       /* a list's rows */
    gint32 scroll;      /* how far a list has scrolled, in whole pixels */
    LmIndex text;       /* as typed so far, in the world's texts */
    LmIndex saved_text; /* what Escape restores */
} LmControlState;

typedef enum {
    LM_NOT_POPPED,
    LM_POPPED, /* marked for removal (P22) */
    LM_POPPED_AND_DETACHING,
} LmPopped;

/* Of an activatable. Nodes are named by their elements. */
typedef struct {
    gint32 active;
    gint32 layer;   /* its paint layer (P4) */
    gint32 popped;  /* LmPopped */
    gint32 built;   /* it has a node (R4); the fields below count only then */
    LmIndex parent; /* none for a root */
    LmIndex domain; /* its own or the one that it inherits (R3) */
    gint32 can_receive;
    LmIndex leafmost; /* of a root */
    LmIndex remembered;
    LmList children; /* in the order of R5 */
    LmList bindings; /* highest priority first, then oldest */
} LmNodeState;

typedef enum {
    LM_TRANSITION_NONE,
    LM_TRANSITION_OUT,
    LM_TRANSITION_IN,
} LmTransition;

/* Its entries are its children, oldest first. */
typedef struct {
    LmIndex shown;
    gint32 transition; /* LmTransition */
    gint32 frames_left;
    gint32 may_have_marks; /* false if no entry is marked as popped, which saves a scan */
} LmContainerState;

typedef struct {
    gint32 registered;
    LmIndex next;
} LmHandlerState;

typedef struct {
    gint32 age;         /* the order of registration, from 1; 0 while it is not registered */
    LmIndex node;       /* none for a persistent one */
    gint32 wanted;      /* by its attribute `registered`, or by the last command */
    gint32 held_key;    /* the LmKey that is filling its hold, or none */
    gint32 timed_key;   /* the LmKey whose times its hold or rollback follows */
    gint32 held_frames; /* since that press */
    gint32 progress;    /* in frames; during a rollback, as it stood at the release */
    gint32 rollback_left;
} LmBindingState;

typedef enum {
    LM_INSTANCE_FREE,
    LM_INSTANCE_IN_USE,
    LM_INSTANCE_LEAVING, /* detached, but it has its nodes until the next frame (P24) */
} LmInstanceStatus;

typedef struct {
    gint32 status;        /* LmInstanceStatus */
    LmIndex in_use_until; /* of a screen's first: its instances before this one are all in use */
    LmIndex opening;      /* the command that opened it and waits for its answer, or none */
    LmIndex opener;       /* the element that this command is written on, or none */
    gint32 z_order;       /* in the viewport */
} LmInstanceState;

/* Of a mapping context. */
typedef struct {
    gint32 registrations; /* 0 while it is not added */
    gint32 priority;
    LmIndex owner; /* the activatable that added it last, or none */
    /* As of the last frame, which is what keys go by (W56). */
    gint32 applied;
    gint32 applied_priority;
} LmContextState;

/* How the last press of gamepad accept was delivered. Its repeats and release follow it (P17). */
typedef enum {
    LM_ACCEPT_AS_KEY,
    LM_ACCEPT_HANDLED,
    LM_ACCEPT_AS_CLICK,
} LmAcceptRoute;

/* One axis of the left stick (W11). */
typedef struct {
    gint32 direction; /* the LmDirection that it is pushed in, or none */
    gint32 is_full;   /* it is pushed far enough to repeat twice as fast */
    gint32 frames;    /* since its last move */
    gint32 has_repeated;
} LmStickAxis;

/* What the next frame has to look at. */
enum {
    LM_DIRTY_LAYOUT = 1 << 0,
    LM_DIRTY_ROOTS = 1 << 1,
    LM_DIRTY_BAR = 1 << 2,
    LM_DIRTY_STYLE = 1 << 3,
    LM_DIRTY_CONTEXTS = 1 << 4,
};

typedef struct {
    gint32 frame;
    gint32 settle;
    gint32 dirty;
    LmIndex geometry; /* the last layout, or none */
    gint32 heap_used;
    LmList unstyled; /* elements whose style is out of date */

    /* Gate and queue: lm_queue_list() reads them. */
    gint32 gate;
    gint32 held_gates;  /* how much of `gate` is due to close-gate commands */
    gint32 saved_gates; /* the counts of the saved contexts, summed */
    gint32 disposed;
    gint32 event_references; /* how many queued events have not finished yet (D6) */
    LmList waiting;          /* event, QUEUE step, event, QUEUE step... */
    gint32 queue_start;      /* the queue is `waiting` from here on */
    LmList batches;          /* next, end: the ranges of `waiting` that are being drained (D5) */
    LmList contexts;         /* gate, held gates, start, end: what D10 saved */

    /* Focus and pointer */
    LmIndex focused;
    gint32 focus_cleared; /* under Unreal, not even the viewport has focus (W1) */
    LmIndex pending_focus;
    gint32 pending_count;
    LmIndex captor;
    LmIndex announced_captor;
    LmIndex hovered;
    LmIndex press_target; /* where the press began, for the Click (D39) */
    LmIndex click_target; /* the target of the last press, for counting double clicks (D40) */
    gint32 click_count;
    gint32 click_frame;
    gint32 has_pointer;
    gint32 pointer_x, pointer_y; /* lm_world_pointer() reads them */

    LmList deferred_controls; /* those that act in the next frame */

    /* Activatable tree */
    LmList unbuilt;      /* instances that wait for their nodes */
    LmList leaving;      /* instances that lose theirs in the next frame */
    LmList transitions;  /* containers */
    LmList switching;    /* the switchers that are in transition */
    LmList activated;    /* the activatables whose `active` is set, in no order */
    LmList roots;        /* ordinary ones, in R5's order */
    LmList domain_roots; /* in table order, then R3's */
    LmIndex active_root;
    gint32 binding_scope;
    gint32 binding_count; /* the last age that was given */
    LmList persistent;    /* bindings, in the order of a node's */
    LmList holds;         /* bindings that are filling or rolling back */
    LmList bar;           /* bindings */

    /* Input config */
    LmIndex resolved_root; /* what the last resolution began from (R22) */
    LmIndex resolved_leaf;
    gint32 resolved_waiting;
    LmInputConfig config; /* as last applied; R26 unsets the mode alone */
    gint32 source_kind;   /* LmReason: NONE, or OWN_, DOMAIN_, DEFAULT_ or TABLE_CONFIG */
    LmIndex source;       /* the node or the domain */
    gint32 cursor_hidden;
    gint32 viewport_capture;
    gint32 has_capture_mode; /* a config has replaced the project's own capture mode */
    gint32 capturing_button; /* the LmKey that the viewport has capture for (P10), or none */
    gint32 mouse_locked;
    gint32 flush_due;

    /* The player controller, and what SetInputMode changes */
    gint32 ignore_move_count, ignore_look_count; /* W62 */
    gint32 capture_mode;                         /* LmMouseCapture: the viewport's own */
    gint32 ignores_input;
    gint32 overrides_config; /* SetInputMode came after the last config that was applied */
    LmList ignored_mappings; /* key mappings that were added while their key was down (W56) */
    gint32 has_left;

    /* Devices and game */
    gint32 input_method;
    gint32 suspended;
    LmStickAxis stick[2];
    LmIndex held_button; /* the one whose hold is filling (W37); 0 for none */
    gint32 held_button_frames;
    gint32 accept_route; /* LmAcceptRoute */
    gint32 result;       /* LmResult */
    LmList game_keys;
} LmGlobalState;
