/* How the dispatcher and the router call out. Neither knows the other: sim/ joins them. */
#pragma once

#include "state/lm-world.h"

typedef struct LmCurrentEvent LmCurrentEvent;

struct LmHooks {
    /* `script` may be NULL. `current` is the event of an `on` handler, else NULL. */
    void (*run_script)(LmWorld *world, const LmScript *script, LmIndex context, LmCurrentEvent *current);
    void (*fire_button)(LmWorld *world, LmIndex button, LmReason reason);

    /* From the dispatcher. A key or a button from a device is in its post step (P6, P11). */
    void (*pass_on)(LmWorld *world, const LmEvent *event, LmIndex stop_step);
    void (*focus_moved)(LmWorld *world);
    void (*navigating)(LmWorld *world, LmIndex destination);

    /* From the router. */
    void (*move_focus)(LmWorld *world, LmIndex element, LmReason reason, LmRule rule);
    void (*set)(LmWorld *world, LmIndex element, LmSettable attribute, gint32 value, LmRule rule);
    void (*attach)(LmWorld *world, LmIndex element, LmIndex parent);
    void (*detach)(LmWorld *world, LmIndex element);
};
