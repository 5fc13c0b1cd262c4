/* An element's declarations, grouped and headed as the inspector lists them. */
#pragma once

#include "sim/lm-sim.h"

typedef struct {
    char *property;
    char *value;
    char *resolved; /* where the value uses var(); else NULL */
    bool is_overridden;
    guint32 color; /* 0xRRGGBBAA where the value is a colour; else 0 */
} LmStyleLine;

typedef enum {
    LM_GROUP_OF_CHANGES, /* the user's */
    LM_GROUP_OF_RULE,    /* a sheet's rule, the inline style, or what commands and controls have set */
    LM_GROUP_OF_INHERITED,
    LM_GROUP_OF_DEFAULTS, /* a built-in rule */
} LmStyleGroupKind;

typedef struct {
    LmStyleGroupKind kind;
    char *title;
    LmPlace place;
    GArray *lines; /* LmStyleLine */
} LmStyleGroup;

/* An array of LmStyleGroup: the element's own, strongest first, and then what it inherits. None is empty. */
GArray *lm_style_groups(const LmSim *sim, LmIndex element);
/* As indented lines of text. */
char *lm_style_groups_write(const GArray *groups);

/* The attributes in the element's start tag, as its file spells them: an array of LmStyleLine. `text` is that
 * file's. It is empty if there is no tag at the place. */
GArray *lm_written_attributes(const char *text, LmPlace place);
