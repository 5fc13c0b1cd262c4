#include "router/lm-unknown-keys.h"

#include "router/lm-router-rules.h"

LmUnknownKeys lm_router_unknown_keys(const LmWorld *world)
{
    LmUnknownKeys unknown = {0, LM_NONE};

    for (LmIndex action = 0; action < world->document->n_actions; action++) {
        const GArray *bindings = g_ptr_array_index(world->by_action, action);

        if (!lm_action_keys_are_unknown(world->document, action))
            continue;
        for (guint i = 0; i < bindings->len; i++) {
            LmIndex binding = g_array_index(bindings, LmIndex, i);

            if (lm_binding_verdict(world, binding).reason == LM_REASON_NONE && unknown.count++ == 0)
                unknown.first = binding;
        }
    }
    return unknown;
}
