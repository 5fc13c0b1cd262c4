/* What a control does. Its tag's row, in document/lm-tags.c, says what it is. */
#pragma once

#include "dispatch/lm-dispatch.h"
#include "document/lm-control-settings.h"
#include "state/lm-element-style.h"
#include "state/lm-journal.h"
#include "state/lm-tree.h"

typedef enum {
    LM_STOPS = 1 << 0,
    LM_STOPS_IMMEDIATELY = 1 << 1,
    LM_KEEPS_FOCUS = 1 << 2, /* the focus controller ignores the event */
} LmResponseEffects;

/* One thing that a control does with an event. A BUILTIN step records its place in the class's list. The
 * texts are marked with N_(), and have the slots {element}, {event} and {target}. */
typedef struct {
    LmRule rule;
    LmReason reason;
    guint effects; /* LmResponseEffects, applied after `respond` */
    const char *label;
    const char *sentence;
    /* What `why` says when the event went no further: "{element} took {event} to change its value".
     * NULL for the general wording. */
    const char *clause;
} LmResponse;

/* An event that has reached a control. */
typedef struct {
    LmIndex control;
    LmIndex element; /* the control, or its part with LM_PART_LISTENS */
    const LmCurrentEvent *current;
} LmControlCall;

/* Any member may be left out. A class that has `interests` needs `responses` and `choose`. */
typedef struct {
    gint32 interests; /* LM_INTEREST() bits: the events and phases for which `choose` is called */
    const LmResponse *responses;
    guint n_responses;
    /* The response to make, or LM_NONE. It must change nothing: it is also asked for an event that was
     * stopped earlier, to record what that prevented. */
    LmIndex (*choose)(const LmWorld *world, const LmControlCall *call, LmPhase phase);
    void (*respond)(LmWorld *world, const LmControlCall *call, LmIndex response);
    /* Makes the parts agree with the value, when the control is attached or its value is set. It must not
     * attach or detach anything. */
    void (*update)(LmWorld *world, LmIndex control);
    /* The nearest value that the control can hold. */
    gint32 (*clamp)(const LmWorld *world, LmIndex control, gint32 value);
    /* Tells other controls of a new value, after lm_control_set_value(). */
    void (*changed)(LmWorld *world, LmIndex control);
    /* Takes the place of all that lm_control_set_value() does, for a control whose value follows later. */
    void (*request)(LmWorld *world, LmIndex control, gint32 value, LmRule rule);
    /* Runs in the frame after lm_control_defer(). */
    void (*run_deferred)(LmWorld *world, LmIndex control);
    /* For `check`: the names of keys to try beside the navigation keys, ending in NULL; and a number that
     * differs between states in which the control routes input differently, and is 0 for the state at load.
     */
    const char *const *keys;
    gint32 (*hash_state)(const LmWorld *world, LmIndex control);
} LmControlClass;

#define LM_HEARS(category) LM_INTEREST(LM_CATEGORY_##category, LM_PHASE_BUBBLE)
#define LM_RESPONSES(array) .responses = (array), .n_responses = G_N_ELEMENTS(array)

extern const LmControlClass lm_button_class;
extern const LmControlClass lm_toggle_class;
extern const LmControlClass lm_radio_class;
extern const LmControlClass lm_radio_group_class;
extern const LmControlClass lm_text_field_class;
extern const LmControlClass lm_slider_class;
extern const LmControlClass lm_dropdown_class;
extern const LmControlClass lm_list_class;
extern const LmControlClass lm_scroll_view_class;
extern const LmControlClass lm_foldout_class;
extern const LmControlClass lm_tabs_class;
extern const LmControlClass lm_switcher_class;

/* NULL for a tag that is not a control. */
const LmControlClass *lm_control_class(const LmDocument *document, LmTag tag);
/* The control whose class handles events at `element`: itself, or the owner of a part that listens. */
LmIndex lm_control_at(const LmWorld *world, LmIndex element);
/* The response that a BUILTIN step records. */
const LmResponse *lm_control_response(const LmWorld *world, const LmStep *builtin);

static inline const LmControlSettings *lm_control_settings(const LmWorld *world, LmIndex control)
{
    return lm_element(world, control)->decl->settings;
}

static inline gint32 lm_control_value(const LmWorld *world, LmIndex control)
{
    return lm_element_state(world, control)->value;
}

/* Clamps the value and, if it differs, stores it and sends Change. */
void lm_control_set_value(LmWorld *world, LmIndex control, gint32 value, LmRule rule);
/* A `hash_state` for a control whose value decides what is shown. */
gint32 lm_control_hash_value(const LmWorld *world, LmIndex control);
/* Gives a list its rows (lm-list.c). */
void lm_list_control_set_items(LmWorld *world, LmIndex list, gint32 count);

void lm_control_defer(LmWorld *world, LmIndex control);
void lm_controls_run_deferred(LmWorld *world);

/* The dispatcher calls these through LmHooks. */
gint32 lm_control_interests(const LmDocument *document, LmTag tag);
LmIndex lm_control_choose(const LmWorld *world, LmIndex element, const LmCurrentEvent *current,
                          LmPhase phase);
void lm_control_respond(LmWorld *world, LmIndex element, LmCurrentEvent *current, LmIndex response);
void lm_control_update(LmWorld *world, LmIndex element);
