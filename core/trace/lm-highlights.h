/* The steps that tell what an input did. Its one-line outcome and its summary are both worded from these. */
#pragma once

#include "trace/lm-input-group.h"

/* Each LmIndex is a step, or LM_NONE. */
typedef struct {
    LmIndex halt;
    LmIndex leave;
    LmIndex key;     /* the first press, repeat or release of a key or button */
    LmIndex bypass;  /* the first time that pointer input went past the UI, or input was dropped */
    LmIndex pointer; /* the EVENT of the first press, release or wheel turn; else of the pointer's move */
    LmIndex result;  /* of the press; else of the release */

    /* What acted: a FIRE, a CLICK, a control's SET of its value, or the CALL that opened or closed a screen.
     */
    LmIndex actor;
    LmIndex opened; /* the first PUSH or ADD_TO_VIEWPORT; else the first ACTIVATE by a command */
    LmIndex closed; /* the first POP or DETACH from the viewport; else the first DEACTIVATE by a command or
                       Back */
    bool is_shown;  /* the screen of `opened` was activated, and does not wait in its container */

    LmIndex builtin;         /* the last response of a control */
    LmIndex skipped_builtin; /* the first control that was not asked */
    LmIndex call;            /* the first handler; one for the input itself comes before one for hovering */
    gint32 n_handlers;       /* that ran, each counted once */
    LmIndex stop;            /* the first STOP by a handler */
    LmIndex hold;            /* the last start or cancellation of a hold */
    LmIndex navigation;      /* the last FOCUS_SWITCH or FOCUS_KEPT of a NavigationMove */

    LmIndex first_focus, last_focus;
    LmIndex first_mode, last_mode;
    LmIndex flush;
    gint32 n_flushed;
    gint32 n_waiting; /* events that it left in the queue */
} LmHighlights;

/* Reads the group's own steps, and no state. */
LmHighlights lm_highlights_find(const LmWorld *world, LmInputGroup group);

typedef enum {
    LM_SCREEN_OPENED,
    LM_SCREEN_PUSHED, /* but its container does not show it yet */
    LM_SCREEN_ACTIVATED,
    LM_SCREEN_CLOSED,
    LM_SCREEN_DEACTIVATED,
} LmScreenChange;

/* `change` is the step of `opened` or of `closed`. */
LmScreenChange lm_screen_change_of(const LmHighlights *found, const LmStep *change);
/* Whether the mode differs after the input. If so, `mode` is the new one. */
bool lm_highlights_new_mode(const LmHighlights *found, const LmWorld *world, LmMode *mode);
/* Whether another element, or none, has focus after the input. */
bool lm_highlights_moved_focus(const LmHighlights *found, const LmWorld *world);
/* Whether the step is a CALL for a pointer that moves, enters or leaves. */
bool lm_call_is_for_hovering(const LmWorld *world, LmIndex call);
