/* The user's changes to a layout. They are ordinary commands: the run of `set`, `add-class` and
 * `remove-class` with which the inputs begin. So they apply before the other inputs, and a scenario saves
 * them. */
#pragma once

#include "sim/lm-sim.h"

typedef enum {
    LM_OVERRIDE_SETTING, /* set ELEMENT NAME VALUE */
    LM_OVERRIDE_STYLE,   /* set ELEMENT style "NAME: VALUE" */
    LM_OVERRIDE_CLASS,   /* add-class or remove-class ELEMENT NAME, for the values "true" and "false" */
} LmOverrideKind;

/* Two changes with the same kind, element and name replace each other. */
typedef struct {
    LmOverrideKind kind;
    LmIndex element;
    const char *name;
    const char *value; /* in an edit, NULL takes the change back */
} LmOverride;

/* How many inputs, from input 1 on, are changes. */
guint lm_overrides_count(const LmSim *sim);
/* An array of LmOverride, which owns its strings. */
GArray *lm_overrides_list(const LmSim *sim);
/* NULL if there is none. */
const LmOverride *lm_overrides_find(const GArray *overrides, LmOverrideKind kind, LmIndex element,
                                    const char *name);
/* The change that hides or shows the element, or NULL. */
const LmOverride *lm_overrides_find_eye(const GArray *overrides, LmIndex element);

/* All the inputs, one a line, with these edits made to the changes. An edit that turns a change back into
 * what the file says leaves no change. */
char *lm_overrides_rewrite(LmSim *sim, const LmOverride *edits, guint n_edits);

/* Reads declarations that the user typed, as edits of the element's style: an array of LmOverride, which owns
 * its strings. A property with no value takes its change back. `error` is set if one is invalid. */
GArray *lm_overrides_read_style(LmIndex element, const char *declarations, char **error);

/* False for no element and for a button of an action bar, which commands cannot change. */
bool lm_element_can_change(const LmWorld *world, LmIndex element);
/* By the element's own setting, whatever its ancestors do. */
bool lm_element_is_shown(const LmWorld *world, LmIndex element);
bool lm_element_takes_clicks(const LmWorld *world, LmIndex element);
/* Appends the edits that show or hide the element to an array of LmOverride. Their strings are static. */
void lm_override_shown(GArray *edits, LmSim *sim, LmIndex element, bool is_shown);
LmOverride lm_override_takes_clicks(LmIndex element, bool takes_clicks);

/* A few words for a list: "hidden", "height: 96px". */
char *lm_override_describe(const LmOverride *override);
/* The changed styles as rules of a style sheet. Empty if there are none. */
char *lm_overrides_write_rules(const LmSim *sim);
/* Whether something after the change has set the same thing to another value, by the cursor. */
bool lm_override_is_undone(const LmSim *sim, const LmOverride *override);

/* Moves the state to the end of the load, before any change. Gives the step to seek back to, or LM_NONE if
 * that state is no longer kept. */
LmIndex lm_overrides_seek_before(LmSim *sim);
