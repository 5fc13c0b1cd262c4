/* The steps of a trace. A step is recorded first, and the changes of state that it stands for follow it. */
#pragma once

#include "language/lm-events.h"
#include "language/lm-rules.h"

/* Beside each kind stand its operands: s is the subject, o the object, d the detail, then the reasons that
 * it can have. Elements, handlers, bindings, events, commands and texts are indices into the world's
 * tables, which never change, so a step can be put into words without the state. A + marks the kinds that
 * can be the parent of others. */
typedef enum {
    /* At the top of the trace. Each LOAD and COMMAND has an END as its last child. */
    LM_STEP_LOAD,    /* + */
    LM_STEP_COMMAND, /* + s command */
    LM_STEP_ANSWER,  /* s command: a query; o text: the fact's value, none for `why`; d the expect failed */

    LM_STEP_END,       /* s the frames that the command took; d the gate is closed */
    LM_STEP_FRAME,     /* + s its number. A frame in which nothing happens has no step */
    LM_STEP_DO,        /* + s command, of a `do` or the like; o the element that it is written on, or none */
    LM_STEP_NO_EFFECT, /* s element; DETACHED, ALREADY, NOT_SHOWN, ROOT_CONTENT, EMPTY, NOT_CAPTOR, NO_DIALOG
                        */
    LM_STEP_HALT,      /* s text: the names in the cycle, or of the element; o command at fault, or none;
                          TOO_MANY_STEPS, _CHANGES or _FRAMES, TOO_NESTED, TOO_LARGE (runaway loops);
                          NO_RECT, GATE_NOT_CLOSED, NO_CONTEXT, CONTEXT_BUSY (bad commands) */

    /* Input */
    LM_STEP_KEY,      /* + s key; d LmKeyEvent. Mouse buttons and Touch1 too */
    LM_STEP_POINTER,  /* + s x; o y; NONE (the user moved it), CENTRED, FOLLOWS_FOCUS */
    LM_STEP_METHOD,   /* + s LmInputMethod; o the former one */
    LM_STEP_BYPASS,   /* s key, none for a move or the wheel; SUSPENDED or LEFT (dropped), VIEWPORT_CAPTURE */
    LM_STEP_STICK,    /* + s the LmDirection that the left stick asks for; d it is a repeat */
    LM_STEP_WITHHELD, /* s key; why Slate keeps it from the router: CLEARED, NO_CAPTURE, STICK */
    LM_STEP_ACCEPT,   /* + gamepad accept becomes the left mouse button; d LmKeyEvent */

    /* Dispatcher */
    LM_STEP_QUEUE,        /* s event; o the gate count; NONE, TOO_DEEP (D7's error, but it is queued) */
    LM_STEP_DISCARD,      /* s event; REPAINT, DETACHED, DISPOSED, TOO_DEEP */
    LM_STEP_DRAIN,        /* + s the size of the batch; NONE (the gate opens), CONTEXT */
    LM_STEP_EVENT,        /* + s event, with its target; o its QUEUE step, or none; d LmSendMode;
                             how it was aimed: NONE (by the sender), FOCUSED, CAPTOR, PICKED, ROOT */
    LM_STEP_CAPTOR_FIRST, /* + s the captor; o event (D25) */
    LM_STEP_PRUNE,        /* s how many elements are left off the path; o event */
    LM_STEP_CALL,         /* + s handler; o event; d LmEventType: the event's, or its mouse twin's */
    LM_STEP_BUILTIN,      /* + s control, or its part; o event; d the response, which gives the reason
                             (controls/lm-control.h). RELEASE and SUBMIT mean that it was clicked */
    LM_STEP_SKIP_HANDLER, /* s handler; d LmEventType; DISABLED (o the element that is not enabled),
                             DETACHED, STOPPED (o the STOP step), EXITED (o the EXIT_GUI step),
                             CAPTOR (o the captor), DOES_NOT_TRAVEL, KEY_FILTER, TARGET_FILTER (o event) */
    LM_STEP_SKIP_BUILTIN, /* s control or part; the other operands are those of SKIP_HANDLER */
    LM_STEP_STOP,         /* s element; o the CALL or BUILTIN step that stopped it; d immediately */
    LM_STEP_IGNORE,       /* s element; o the CALL or BUILTIN step */
    LM_STEP_EXIT_GUI,     /* s element; o the CALL step */
    LM_STEP_DONE,         /* s event; o its STOP step, or none; NONE, STOPPED, EXITED. The event leaves
                             the hand; the DRAIN of its offspring follows, under the same EVENT */
    LM_STEP_GATE,         /* s the count; d closing. For commands alone */
    LM_STEP_CONTEXT,      /* s the number of saved contexts; d pushing */
    LM_STEP_DISPOSE,
    LM_STEP_FOCUS_SWITCH,  /* + s destination or none; o origin or none; COMMAND, PRESS, NAVIGATION, CONTROL,
                              REMEMBERED, FOCUS_TARGET, LEAF_ITSELF, NO_CHOICE, VIEWPORT_CAPTURE, HIDDEN,
                              DISABLED */
    LM_STEP_FOCUS_KEPT,    /* s the element or none; ALREADY, INSIDE, IGNORED, NO_CANDIDATE, BAR,
                              NO_CHOICE (R32 found nothing, and nothing had focus) */
    LM_STEP_FOCUS,         /* focus really moves: s element or none; o the former; NONE, DETACHED */
    LM_STEP_FOCUS_REFUSED, /* s the element that was asked for; o the culprit; HIDDEN, COVERED, NOT_FOCUSABLE
                            */
    LM_STEP_FOCUS_CLEARED, /* d focus is cleared, else there is a focus path again (W1) */
    LM_STEP_FOCUS_RESET,   /* s the pending count that was left wrong */
    LM_STEP_FOCUS_ESCAPES, /* s the element that navigation reached; o the active root, which it is not in */
    LM_STEP_CAPTURE,       /* s element; o the former captor */
    LM_STEP_RELEASE,       /* s element; NONE, DETACHED, TOUCH_ENDED */
    LM_STEP_HOVER,         /* s element or none; o the former */
    LM_STEP_LOCKED_CLICK,  /* + s a locked button, which runs on-locked in place of firing */
    LM_STEP_CLICK,         /* + a button fires: s button; RELEASE, SUBMIT, TRIGGER */

    /* Tree */
    LM_STEP_SET,      /* + s element; d LmSettable; o the value */
    LM_STEP_CLASS,    /* s element; o text: the class; d it is added */
    LM_STEP_EDIT,     /* s element; o text: the value; d LmSettable: style, text or force */
    LM_STEP_REGISTER, /* s handler; d registering */
    LM_STEP_ATTACH,   /* + s element; o its parent */
    LM_STEP_DETACH,   /* + s element; o its parent */
    LM_STEP_RESTYLE,  /* s the element whose change of style moves, shows or hides it or what is inside it */
    LM_STEP_LAYOUT,   /* + s how many elements have a rect; o how many nodes' paint layers changed */

    /* Router */
    LM_STEP_ACTIVATE,     /* + s element; COMMAND, AUTO, SHOWN */
    LM_STEP_DEACTIVATE,   /* + s element; COMMAND, BACK, COVERED, POPPED, DESTROYED */
    LM_STEP_BUILD,        /* + s a pushed screen or the root; o how many nodes it has */
    LM_STEP_DESTROY,      /* + s the top of a subtree that loses its nodes and bindings */
    LM_STEP_RECEIVING,    /* s node, for its whole subtree; d it starts */
    LM_STEP_ACTIVE_ROOT,  /* + s root or none; o the former; rule R14, R15 or R16 */
    LM_STEP_ROOT_WAITS,   /* s root; o the active root or none; NOT_DRAWN, BEHIND */
    LM_STEP_LEAFMOST,     /* s node; o where the search began; NEW_ROOT, ACTIVATED, DEACTIVATED */
    LM_STEP_RESOLVE,      /* + o the leafmost node or none; d LmMode, afterwards;
                             OWN_CONFIG (s node), DOMAIN_CONFIG (s domain), DEFAULT_CONFIG, TABLE_CONFIG;
                             and where the config stays: NO_OFFER, NOTHING_ACTIVE (s the former leaf),
                             WAITING (s a root), NO_ACTIVATION_FOCUS (s the root) */
    LM_STEP_APPLY,        /* s LmMode; o the former one */
    LM_STEP_UNSET,        /* s the last root, which was destroyed; o the former LmMode */
    LM_STEP_IGNORE_FLAGS, /* s ignore-move; o ignore-look */
    LM_STEP_CURSOR,       /* s LmMouseCapture; o LmMouseLock; d the cursor is hidden */
    LM_STEP_MODE_TAGS,    /* s LmMode */
    LM_STEP_FLUSH_DUE,    /* s how many keys the game holds; NONE, FLUSH_OFF (so there will be none) */
    LM_STEP_FLUSH,        /* + s key */
    LM_STEP_VIEWPORT,     /* s the mouse button; d the viewport takes the mouse, else lets it go (P10) */
    LM_STEP_PUSH,         /* + s entry; o container */
    LM_STEP_POP,          /* s entry, now marked; o container; DEACTIVATED, COMMAND, IN_TRANSITION */
    LM_STEP_TRANSITION,   /* s container; d LmTransition that begins (none: it ended); o its frames */
    LM_STEP_SWITCH,       /* + s container; o the entry that it shows, or none */
    LM_STEP_BAR,          /* + s how many actions the bar has now */

    /* The game's own logic */
    LM_STEP_TEST,             /* s command: one comparison; o text: the value that was read; d it holds */
    LM_STEP_LET,              /* s variable; o text: its new value */
    LM_STEP_DIALOG_ANSWER,    /* + s the dialog; o text: the answer; d its opener gave commands for that */
    LM_STEP_REGISTER_BINDING, /* s binding; d registering; NONE, ALREADY */
    LM_STEP_ADD_TO_VIEWPORT,  /* + s the screen's instance; o its z-order */
    LM_STEP_SET_INPUT_MODE,   /* + d LmInputModeCall */
    LM_STEP_ADD_CONTEXT,      /* s context; o its priority */
    LM_STEP_REMOVE_CONTEXT,   /* s context; o the registrations that are left; NONE, ALREADY */
    LM_STEP_APPLY_CONTEXTS,   /* s how many are added */
    LM_STEP_HIDDEN_KEY,       /* s key mapping; o the one that hides it */
    LM_STEP_INJECT,           /* + s binding; o key */
    LM_STEP_LEAVE,

    /* The route of a key */
    LM_STEP_ROUTE,        /* + s key; d LmKeyEvent; NONE, TAP (R43's extra press) */
    LM_STEP_ASK,          /* + s node, none for the persistent bindings; o key; d in the hold pass */
    LM_STEP_FIRE,         /* + s binding; o key, or none; NONE, HELD, BAR, FLUSHED, INJECTED */
    LM_STEP_SKIP_BINDING, /* s binding; o the culprit, as in LmVerdict; d LmMode in force; any reason of
                             lm_binding_verdict(), and CONSUMED (o the binding that consumed the key) */
    LM_STEP_DOMAIN_BLOCK, /* s domain; o the root that ended it (R49), or none (R50); d it consumed the key */
    LM_STEP_HOLD,         /* s binding; o key */
    LM_STEP_HOLD_CANCEL,  /* s binding; o key; RELEASE, TAP, DEACTIVATED, NOT_LIVE */
    LM_STEP_SCOPE_DIFFERS, /* s key; o the first binding that only the other scope would fire, or none;
                              d the LmBindingScope in force */
    LM_STEP_RESULT,        /* + s key; d LmResult; PRESS, RELEASE, REPEAT; o: the STOP step if stopped, the
                              focused element if navigation, the binding if handled */
    LM_N_STEP_KINDS,
} LmStepKind;

typedef enum {
    LM_REASON_NONE,
    LM_REASON_ACTIVATED,
    LM_REASON_ALREADY,
    LM_REASON_AUTO,
    LM_REASON_BACK,
    LM_REASON_BAR,
    LM_REASON_BEHIND,
    LM_REASON_CANCEL,
    LM_REASON_CAPTOR,
    LM_REASON_CENTRED,
    LM_REASON_CLEARED,
    LM_REASON_COMMAND,
    LM_REASON_CONSUMED,
    LM_REASON_CONTEXT,
    LM_REASON_CONTEXT_BUSY,
    LM_REASON_CONTROL,
    LM_REASON_COVERED,
    LM_REASON_DEACTIVATED,
    LM_REASON_DEFAULT_CONFIG,
    LM_REASON_DESTROYED,
    LM_REASON_DETACHED,
    LM_REASON_DISABLED,
    LM_REASON_DISPOSED,
    LM_REASON_DOES_NOT_TRAVEL,
    LM_REASON_DOMAIN_BLOCKED,
    LM_REASON_DOMAIN_CONFIG,
    LM_REASON_DRAG,
    LM_REASON_EMPTY,
    LM_REASON_EXITED,
    LM_REASON_FLUSH_OFF,
    LM_REASON_FLUSHED,
    LM_REASON_FOCUS_TARGET,
    LM_REASON_FOCUSED,
    LM_REASON_FOLLOWS_FOCUS,
    LM_REASON_GATE_NOT_CLOSED,
    LM_REASON_HELD,
    LM_REASON_HIDDEN,
    LM_REASON_IGNORE_INPUT,
    LM_REASON_IGNORED,
    LM_REASON_IN_TRANSITION,
    LM_REASON_INACTIVE,
    LM_REASON_INI_TAG,
    LM_REASON_INJECTED,
    LM_REASON_INSIDE,
    LM_REASON_KEY_FILTER,
    LM_REASON_KEY_HIDDEN,
    LM_REASON_LEAF_ITSELF,
    LM_REASON_LEFT,
    LM_REASON_NAVIGATION,
    LM_REASON_NEW_ROOT,
    LM_REASON_NOT_INTERACTIVE,
    LM_REASON_NO_ACTIVATION_FOCUS,
    LM_REASON_NO_CANDIDATE,
    LM_REASON_NO_CAPTURE,
    LM_REASON_NO_CHOICE,
    LM_REASON_NO_CONTEXT,
    LM_REASON_NO_DIALOG,
    LM_REASON_NO_GAMEPAD_KEY,
    LM_REASON_NO_MAPPING,
    LM_REASON_NO_NODE,
    LM_REASON_NO_OFFER,
    LM_REASON_NO_PREVIEW,
    LM_REASON_NO_RECT,
    LM_REASON_NOT_ACTIVE_ROOT,
    LM_REASON_NOT_ADDED,
    LM_REASON_NOT_BUILT,
    LM_REASON_NOT_CAPTOR,
    LM_REASON_NOT_DRAWN,
    LM_REASON_NOT_FOCUSABLE,
    LM_REASON_NOT_IN_BAR,
    LM_REASON_NOT_LIVE,
    LM_REASON_NOT_SHOWN,
    LM_REASON_NOTHING_ACTIVE,
    LM_REASON_OFF_LEAF_PATH,
    LM_REASON_OUTSIDE,
    LM_REASON_OWNER,
    LM_REASON_OWN_CONFIG,
    LM_REASON_PICKED,
    LM_REASON_POPPED,
    LM_REASON_PRESS,
    LM_REASON_RELEASE,
    LM_REASON_RELEASE_OUTSIDE,
    LM_REASON_REMEMBERED,
    LM_REASON_REPAINT,
    LM_REASON_REPEAT,
    LM_REASON_REPEATED_BINDING,
    LM_REASON_ROOT,
    LM_REASON_ROOT_CONTENT,
    LM_REASON_SELECTED,
    LM_REASON_SHOWN,
    LM_REASON_STICK,
    LM_REASON_STOPPED,
    LM_REASON_SUBMIT,
    LM_REASON_SUSPENDED,
    LM_REASON_SWITCHED,
    LM_REASON_TABLE_CONFIG,
    LM_REASON_TAP,
    LM_REASON_TARGET_FILTER,
    LM_REASON_TOO_DEEP,
    LM_REASON_TOO_LARGE,
    LM_REASON_TOO_MANY_CHANGES,
    LM_REASON_TOO_MANY_FRAMES,
    LM_REASON_TOO_MANY_STEPS,
    LM_REASON_TOO_NESTED,
    LM_REASON_TOUCH_ENDED,
    LM_REASON_TRIGGER,
    LM_REASON_UNREGISTERED,
    LM_REASON_VIEWPORT_CAPTURE,
    LM_REASON_WAITING,
    LM_REASON_WRONG_MODE,
    LM_N_REASONS,
} LmReason;

#define LM_STEP_KIND_BITS 7
#define LM_STEP_REASON_BITS 8
#define LM_STEP_DETAIL_BITS 7

typedef struct {
    guint kind : LM_STEP_KIND_BITS;     /* LmStepKind */
    guint rule : LM_RULE_BITS;          /* the LmRule that decided, if any */
    guint reason : LM_STEP_REASON_BITS; /* LmReason */
    guint detail : LM_STEP_DETAIL_BITS;
    LmIndex subject;
    LmIndex object;
    LmIndex parent;  /* the step during which it happened; a step's descendants follow it without a gap */
    guint32 changes; /* where its changes begin in the journal */
} LmStep;

/* A trace holds millions of steps, and the manual states their cost. */
G_STATIC_ASSERT(sizeof(LmStep) == 20);
G_STATIC_ASSERT(LM_N_STEP_KINDS <= 1 << LM_STEP_KIND_BITS);
G_STATIC_ASSERT(LM_N_REASONS <= 1 << LM_STEP_REASON_BITS);
G_STATIC_ASSERT(LM_N_EVENT_TYPES <= 1 << LM_STEP_DETAIL_BITS);

/* What a rule says of the present state. A reason of NONE means that nothing stands in the way. */
typedef struct {
    LmReason reason;
    LmRule rule;
    LmIndex culprit;
} LmVerdict;

#define LM_ALLOWED ((LmVerdict){LM_REASON_NONE, LM_NO_RULE, LM_NONE})
