/* How the dispatcher and the router call each other and the controls. sim/ fills in the table. */
#pragma once

#include "state/lm-world.h"

typedef struct LmCurrentEvent LmCurrentEvent;

struct LmHooks {
    /* `script` may be NULL. `current` is the event of an `on` handler, else NULL. */
    void (*run_script)(LmWorld *world, const LmScript *script, LmIndex context, LmCurrentEvent *current);
    void (*fire_button)(LmWorld *world, LmIndex button, LmReason reason);

    /* From the dispatcher. A key or a button from a device is in its post step (P6, P11). */
    void (*pass_on)(LmWorld *world, const LmEvent *event, LmIndex stop_step);
    void (*focus_moved)(LmWorld *world, LmIndex former);
    void (*viewport_blurred)(LmWorld *world);
    void (*navigating)(LmWorld *world, LmIndex destination);

    /* To the controls' classes. An `element` must have `has_builtin` set. */
    gint32 (*control_interests)(const LmDocument *document, LmTag tag);
    /* The response that the element would make to the event, or LM_NONE. It changes nothing. */
    LmIndex (*control_choose)(const LmWorld *world, LmIndex element, const LmCurrentEvent *current,
                              LmPhase phase);
    void (*control_respond)(LmWorld *world, LmIndex element, LmCurrentEvent *current, LmIndex response);
    /* The element was attached, or its value was set. */
    void (*control_update)(LmWorld *world, LmIndex element);

    /* From the router to Unreal's widgets. `element` was activated or deactivated, or is a switcher that was
     * constructed. */
    void (*update_pages)(LmWorld *world, LmIndex element);
    void (*step_tabs)(LmWorld *world, LmIndex tabs, gint32 step);

    /* From the router. */
    void (*move_focus)(LmWorld *world, LmIndex element, LmReason reason, LmRule rule);
    void (*set)(LmWorld *world, LmIndex element, LmSettable attribute, gint32 value, LmRule rule);
    void (*attach)(LmWorld *world, LmIndex element, LmIndex parent);
    void (*detach)(LmWorld *world, LmIndex element);
};
