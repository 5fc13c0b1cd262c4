/* Unity's built-in controls: how each takes clicks and focus, and the parts that it is made of. */
#pragma once

#include "document/lm-document.h"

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
    const char *classes;        /* with spaces between; NULL for those of its tag */
    const LmControlPart *parts; /* NULL for those of its tag */
    /* A control that comes in two directions has the classes C--vertical or C--horizontal. */
    const char *direction_attribute; /* or NULL */
    const char *default_direction;
} LmControl;

/* A type that is not built in, or NULL, gives a plain element. */
const LmControl *lm_unity_control_find(const char *type);

static inline const char *lm_unity_control_classes(const LmControl *control)
{
    return control->classes ? control->classes : lm_tags[control->tag].classes;
}
