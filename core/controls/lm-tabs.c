/* A switcher shows one of its children. Tabs do the same, and have a header for each page (N16). */
#include "controls/lm-control-helpers.h"

static void show_page(LmWorld *world, LmIndex holder, gint32 index)
{
    LM_FOR_CHILDREN (world, page, holder)
        lm_control_show(world, page, index-- == 0, LM_N(16));
}

static gint32 clamp_index(gint32 value, gint32 count)
{
    return MIN(MAX(value, 0), count - 1);
}

static gint32 clamp_switcher(const LmWorld *world, LmIndex switcher, gint32 value)
{
    return clamp_index(value, lm_count_children(world, switcher));
}

static void update_switcher(LmWorld *world, LmIndex switcher)
{
    show_page(world, switcher, lm_control_value(world, switcher));
}

const LmControlClass lm_switcher_class = {
    .clamp = clamp_switcher,
    .update = update_switcher,
    .hash_state = lm_control_hash_value,
};

/* Tabs */

enum {
    SELECT,
};

static const LmResponse responses[] = {
    [SELECT] = {LM_N(16), LM_REASON_PRESS, 0, N_("{element}: tab chosen"),
                N_("{element} shows the page whose header was pressed. {event} goes on.")},
};

static LmIndex choose(const LmWorld *world, const LmControlCall *call, LmPhase phase)
{
    const LmEvent *event = &call->current->event;

    return call->element != call->control && event->type == LM_EVENT_POINTER_DOWN ? SELECT : LM_NONE;
}

static void respond(LmWorld *world, const LmControlCall *call, LmIndex response)
{
    LmIndex headers = lm_control_part(world, call->control, "header-container");

    lm_control_set_value(world, call->control, lm_child_index(world, headers, call->element), LM_N(16));
}

static gint32 clamp(const LmWorld *world, LmIndex tabs, gint32 value)
{
    return clamp_index(value,
                       MAX(lm_count_children(world, lm_control_part(world, tabs, "header-container")),
                           lm_count_children(world, lm_control_part(world, tabs, "content-container"))));
}

static LmIndex find_switcher(LmWorld *world, LmIndex tabs)
{
    return lm_world_resolve(world, lm_control_settings(world, tabs)->switcher, tabs);
}

static void update(LmWorld *world, LmIndex tabs)
{
    lm_mark_child(world, lm_control_part(world, tabs, "header-container"), lm_control_value(world, tabs),
                  LM_STATE_CHECKED);
    show_page(world, lm_control_part(world, tabs, "content-container"), lm_control_value(world, tabs));

    LmIndex switcher = find_switcher(world, tabs);
    if (switcher != LM_NONE)
        lm_panel_set_value_quietly(world, switcher,
                                   clamp_switcher(world, switcher, lm_control_value(world, tabs)), LM_N(16));
}

const LmControlClass lm_tabs_class = {
    .interests = LM_HEARS(POINTER_DOWN),
    LM_RESPONSES(responses),
    .choose = choose,
    .respond = respond,
    .clamp = clamp,
    .update = update,
    .hash_state = lm_control_hash_value,
};
