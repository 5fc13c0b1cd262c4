/* What a player sees of a control, and what keeps the pointer from it. */
#pragma once

#include "state/lm-world.h"

typedef enum {
    LM_SIGHT_CLEAR,
    LM_SIGHT_SCROLLED_AWAY, /* the culprit can scroll it into view */
    /* The player is not meant to use it now. */
    LM_SIGHT_FADED,  /* the culprit's opacity is 0 */
    LM_SIGHT_PARKED, /* it has no area, or was put out of view on purpose */
    LM_SIGHT_BEHIND, /* the culprit paints over it, or is a dialog in front of it */
    /* The player is meant to use it, and no click reaches it. */
    LM_SIGHT_UNDER_TEXT,
    LM_SIGHT_CENTRE_UNDER_TEXT, /* a click near its edge still does */
    LM_SIGHT_UNDER_FADED,
    LM_SIGHT_UNDER_BLANK,
    LM_SIGHT_IGNORES_POINTER,
    LM_SIGHT_OFF_SCREEN, /* the culprit is the element that it overflows */
    LM_SIGHT_CLIPPED,
    LM_SIGHT_MOUSE_CAPTURED,
} LmSightKind;

typedef struct {
    LmSightKind kind;
    LmIndex culprit;
} LmSight;

static inline bool lm_sight_is_obstacle(LmSightKind kind)
{
    return kind >= LM_SIGHT_UNDER_TEXT;
}

/* For an element that is drawn. It costs a few picks, however many elements there are. */
LmSight lm_sight_of(const LmWorld *world, LmIndex element);
/* The element at or above this one whose opacity is 0, or LM_NONE. */
LmIndex lm_fader_of(const LmWorld *world, LmIndex element);

/* Whether it is a control that the player operates, and not a part of one or a mere container. */
bool lm_decl_is_control(const LmElementDecl *decl);
/* The element's first registered handler for the event, or LM_NONE. */
LmIndex lm_handler_for(const LmWorld *world, LmIndex element, LmEventType event);
/* Whether it is a button whose triggering action has a key of that method. */
bool lm_has_own_key(const LmWorld *world, LmIndex element, LmInputMethod method);
