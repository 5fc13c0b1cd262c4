/* Unreal's switchers: one page is drawn, and some kinds fade and activate their pages (W21 to W26). */
#include "controls/lm-slate-widgets.h"
#include "router/lm-router.h"

#include <math.h>

static LmSwitcherKind kind_of(const LmWorld *world, LmIndex switcher)
{
    return lm_control_settings(world, switcher)->switcher_kind;
}

/* Half a transition, in frames, rounded up (P1). */
static gint32 half_frames(const LmWorld *world, LmIndex switcher)
{
    bool fades = kind_of(world, switcher) == LM_SWITCHER_ACTIVATABLE ||
                 kind_of(world, switcher) == LM_SWITCHER_ANIMATED;
    return fades ? (gint32)ceil(lm_control_settings(world, switcher)->transition * LM_FRAMES_PER_SECOND / 2 -
                                1e-9)
                 : 0;
}

static void set_page_active(LmWorld *world, LmIndex switcher, bool active, LmReason reason)
{
    LmIndex page = lm_control_state(world, switcher)->anchor;
    if (page <= LM_ROOT || !lm_is_activatable(world, page) || (active && !lm_tree_is_attached(world, page)))
        return;
    if (active)
        lm_router_activate(world, page, reason);
    else
        lm_router_deactivate(world, page, reason);
}

/* Whether it activates the page that it comes to show (W24, W26). */
static bool activates(const LmWorld *world, LmIndex switcher)
{
    LmIndex owner = lm_node_at(world, switcher);
    if (kind_of(world, switcher) == LM_SWITCHER_ACTIVATABLE)
        return owner == LM_NONE || lm_node_state(world, owner)->active;
    return kind_of(world, switcher) == LM_SWITCHER_VISIBILITY;
}

static void begin_half(LmWorld *world, LmIndex switcher, LmTransition half)
{
    const LmList *switching = &lm_global(world)->switching;
    gint32 frames = half == LM_TRANSITION_NONE ? 0 : half_frames(world, switcher);
    lm_record(world, LM_STEP(TRANSITION, LM_W(22), LM_REASON_SWITCHED, switcher, frames, half));
    if (half == LM_TRANSITION_NONE)
        lm_list_remove(world, switching, switcher);
    else if (!lm_tree_is_in_transition(world, switcher))
        lm_list_append(world, switching, switcher);
    LM_PUT_CONTROL(world, switcher, mode, half);
    LM_PUT_CONTROL(world, switcher, count, frames);
}

static void switch_page(LmWorld *world, LmIndex switcher)
{
    gint32 index = lm_control_state(world, switcher)->caret;
    LmIndex step = lm_enter(world, LM_STEP(SWITCH, LM_W(21), LM_REASON_SWITCHED, switcher,
                                           lm_nth_child(world, switcher, index), 0));
    if (half_frames(world, switcher) > 0)
        begin_half(world, switcher, LM_TRANSITION_IN);
    /* No handler hears Change until the new page is active. */
    lm_gate_close(world);
    if (index != lm_control_value(world, switcher))
        lm_panel_set(world, switcher, LM_SET_VALUE, index, LM_W(21));
    if (activates(world, switcher))
        set_page_active(world, switcher, true, LM_REASON_SWITCHED);
    lm_gate_open(world);
    lm_leave(world, step);
}

static void request(LmWorld *world, LmIndex switcher, gint32 index, LmRule rule)
{
    const LmControlState *state = lm_control_state(world, switcher);
    gint32 target = state->mode == LM_TRANSITION_OUT ? state->caret : lm_control_value(world, switcher);
    if (index == target || index < 0 || lm_nth_child(world, switcher, index) == LM_NONE) {
        lm_record_no_effect(world, LM_W(22), index == target ? LM_REASON_ALREADY : LM_REASON_NO_CHOICE,
                            switcher);
        return;
    }
    if (kind_of(world, switcher) == LM_SWITCHER_ACTIVATABLE ||
        kind_of(world, switcher) == LM_SWITCHER_VISIBILITY)
        set_page_active(world, switcher, false, LM_REASON_SWITCHED);
    LM_PUT_CONTROL(world, switcher, caret, index);
    /* A request for the page that is fading out turns the transition round. */
    if (half_frames(world, switcher) == 0 || index == lm_control_value(world, switcher))
        switch_page(world, switcher);
    else if (lm_control_state(world, switcher)->mode != LM_TRANSITION_OUT)
        begin_half(world, switcher, LM_TRANSITION_OUT);
}

void lm_slate_switchers_advance(LmWorld *world)
{
    g_autoptr(GArray) switchers = lm_list_copy(world, &lm_global(world)->switching);
    for (guint i = 0; i < switchers->len && !lm_is_unwinding(world); i++) {
        LmIndex switcher = g_array_index(switchers, LmIndex, i);
        const LmControlState *state = lm_control_state(world, switcher);
        if (state->count > 1)
            LM_PUT_CONTROL(world, switcher, count, state->count - 1);
        else if (state->mode == LM_TRANSITION_OUT)
            switch_page(world, switcher);
        else
            begin_half(world, switcher, LM_TRANSITION_NONE);
    }
}

void lm_slate_update_pages(LmWorld *world, LmIndex element)
{
    if (!lm_is_unreal(world))
        return;
    if (!lm_is_activatable(world, element)) {
        if (activates(world, element))
            set_page_active(world, element, true, LM_REASON_SWITCHED);
        return;
    }
    LmIndex shift = lm_instance(world, lm_element(world, element)->instance)->element_shift;
    for (LmIndex each = element + 1; each < lm_element(world, element)->decl->end + shift;) {
        /* A switcher that is fading out activates its next page at the switch. */
        if (lm_element(world, each)->tag == LM_TAG_SWITCHER &&
            kind_of(world, each) == LM_SWITCHER_ACTIVATABLE &&
            lm_control_state(world, each)->mode != LM_TRANSITION_OUT)
            set_page_active(world, each, lm_node_state(world, element)->active, LM_REASON_OWNER);
        each = lm_is_activatable(world, each) ? lm_element(world, each)->decl->end + shift : each + 1;
    }
}

static gint32 clamp(const LmWorld *world, LmIndex switcher, gint32 value)
{
    return lm_switcher_class.clamp(world, switcher, value);
}

static void update(LmWorld *world, LmIndex switcher)
{
    LM_PUT_CONTROL(world, switcher, anchor, lm_nth_child(world, switcher, lm_control_value(world, switcher)));
    lm_mark_dirty(world, LM_DIRTY_LAYOUT);
}

const LmControlClass lm_slate_switcher_class = {
    .clamp = clamp,
    .update = update,
    .request = request,
    .hash_state = lm_control_hash_value,
};
