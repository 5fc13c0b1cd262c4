/* Unity's built-in controls: how each takes clicks and focus, and the parts that it is made of. */
#pragma once

#include "document/lm-document.h"

/* Which of its control's attributes give an element its text. */
typedef enum {
    LM_SHOWS_NOTHING,
    LM_SHOWS_TEXT,
    LM_SHOWS_LABEL,
    LM_SHOWS_LABEL_AND_TEXT,
    LM_SHOWS_TITLE,
    LM_SHOWS_VALUE,  /* or the placeholder */
    LM_SHOWS_NUMBER, /* `value`, or 0 */
    LM_SHOWS_CHOICE,
} LmShows;

typedef enum {
    LM_PART_IGNORES_POINTER = 1 << 0,
    LM_PART_NEEDS_TEXT = 1 << 1,    /* it is left out where it has none */
    LM_PART_HOLDS_CONTENT = 1 << 2, /* the control's children go into it */
    LM_PART_FOR_EACH_CHOICE = 1 << 3,
    LM_PART_PLACED_BY_VALUE = 1 << 4,
    LM_PART_SIZED_BY_VALUE = 1 << 5,
} LmPartFlags;

typedef struct LmControlPart LmControlPart;

/* For each class C of its control, a part has the class C__ROLE. */
struct LmControlPart {
    const char *role; /* NULL ends a list */
    const char *type;
    const char *name; /* which selectors know it by; or NULL */
    LmShows shows;
    guint flags;                /* LmPartFlags */
    const LmControlPart *parts; /* or NULL */
};

typedef enum {
    LM_CONTROL_IGNORES_POINTER = 1 << 0,
    LM_CONTROL_FOCUSABLE = 1 << 1,
    LM_CONTROL_OUTSIDE_RING = 1 << 2, /* its tabindex is -1 */
    LM_CONTROL_DELEGATES_FOCUS = 1 << 3,
    LM_CONTROL_CHECKABLE = 1 << 4,
    LM_CONTROL_CHECKED = 1 << 5, /* unless its `value` says otherwise */
} LmControlFlags;

typedef struct {
    const char *type;
    LmTag tag;
    LmShows shows;
    guint flags;                /* LmControlFlags */
    const char *classes;        /* with spaces between */
    const LmControlPart *parts; /* or NULL */
    /* A control that comes in two directions has the classes C--vertical or C--horizontal. */
    const char *direction_attribute; /* or NULL */
    const char *default_direction;
} LmControl;

/* A type that is not built in, or NULL, gives a plain element. */
const LmControl *lm_unity_control_find(const char *type);

/* USS that stands in for Unity's default theme, which is not among a project's files. */
extern const char lm_unity_built_in_sheet[];
