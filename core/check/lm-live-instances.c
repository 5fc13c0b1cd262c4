#include "check/lm-live-instances.h"

struct LmLiveInstances {
    const LmWorld *world;
    GArray *controls;   /* LmIndex: the element that has each control state */
    LmIndex n_surveyed; /* the elements that `controls` covers */
    GArray *is_listed;  /* bool, by instance; all false between calls */
};

LmLiveInstances *lm_live_instances_new(const LmWorld *world)
{
    LmLiveInstances *live = g_new(LmLiveInstances, 1);

    *live = (LmLiveInstances){world, g_array_new(FALSE, TRUE, sizeof(LmIndex)), 0,
                              g_array_new(FALSE, TRUE, sizeof(bool))};
    return live;
}

void lm_live_instances_free(LmLiveInstances *live)
{
    g_array_unref(live->controls);
    g_array_unref(live->is_listed);
    g_free(live);
}

static void survey_new_elements(LmLiveInstances *live)
{
    const LmWorld *world = live->world;

    g_array_set_size(live->is_listed, world->instances->len);
    g_array_set_size(live->controls,
                     world->cells[LM_REGION_CONTROLS]->len * sizeof(gint32) / sizeof(LmControlState));
    for (; live->n_surveyed < (LmIndex)world->elements->len; live->n_surveyed++)
        if (lm_element_tag(world, live->n_surveyed)->flags & LM_HAS_STATE)
            g_array_index(live->controls, LmIndex, lm_element(world, live->n_surveyed)->slot) =
                live->n_surveyed;
}

/* Nodes and containers count only while their instance is in use, and then it is listed already. */
static LmIndex instance_of(const LmLiveInstances *live, LmCell cell)
{
    const LmWorld *world = live->world;
    gsize offset = (cell & ((1U << LM_CELL_BITS) - 1)) * sizeof(gint32);

    switch (cell >> LM_CELL_BITS) {
    case LM_REGION_ELEMENTS:
        return lm_element(world, (LmIndex)(offset / sizeof(LmElementState)))->instance;
    case LM_REGION_CONTROLS:
        return lm_element(world, g_array_index(live->controls, LmIndex, offset / sizeof(LmControlState)))
            ->instance;
    case LM_REGION_HANDLERS:
        return lm_element(world, lm_handler(world, (LmIndex)(offset / sizeof(LmHandlerState)))->element)
            ->instance;
    case LM_REGION_INSTANCES:
        return (LmIndex)(offset / sizeof(LmInstanceState));
    default:
        return 0;
    }
}

static void mark_listed(LmLiveInstances *live, const GArray *instances, bool is_listed)
{
    for (guint i = 0; i < instances->len; i++)
        g_array_index(live->is_listed, bool, g_array_index(instances, LmIndex, i)) = is_listed;
}

void lm_live_instances_add(LmLiveInstances *live, const GArray *changes, GArray *instances)
{
    survey_new_elements(live);
    mark_listed(live, instances, true);
    for (guint i = 0; i < changes->len; i++) {
        LmIndex instance = instance_of(live, g_array_index(changes, LmChange, i).cell);

        if (!g_array_index(live->is_listed, bool, instance))
            g_array_append_val(instances, instance);
        g_array_index(live->is_listed, bool, instance) = true;
    }
    mark_listed(live, instances, false);
}
