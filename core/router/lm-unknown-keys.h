/* Bindings whose keys the imported files did not give, as in a dump from Unreal. Any key might fire one. */
#pragma once

#include "document/lm-provenance.h"
#include "state/lm-world.h"

typedef struct {
    guint count;
    LmIndex first; /* a binding, or LM_NONE */
} LmUnknownKeys;

/* The bindings with unknown keys that the router would ask now. If there are any, it is not known whether a
 * key gets past the router. */
LmUnknownKeys lm_router_unknown_keys(const LmWorld *world);
