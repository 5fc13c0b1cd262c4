/* Changes to the element tree, and the events that they send (D32, D48, D49, D53, P24). */
#include "dispatch/lm-dispatch-private.h"
#include "geometry/lm-bounds.h"
#include "state/lm-element-style.h"
#include "state/lm-instances.h"

/* The elements that listen for the event. They are listed before any handler runs, as one may change the
 * tree. */
static GArray *list_interested(const LmWorld *world, LmIndex top, LmEventType type)
{
    LmCategory category = lm_event_table[type].category;
    gint32 wanted = LM_INTEREST(category, LM_PHASE_TRICKLE) | LM_INTEREST(category, LM_PHASE_BUBBLE);
    GArray *interested = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    if (!(world->all_interests & wanted))
        return interested;
    LM_FOR_SUBTREE (world, element, top)
        if (lm_element_state(world, element)->interests & wanted)
            g_array_append_val(interested, element);
    return interested;
}

static void send_directly(LmWorld *world, LmEventType type, LmIndex element)
{
    if (lm_tree_is_attached(world, element))
        lm_dispatch_send(world, (LmEvent){.type = type, .target = element}, LM_SEND_DIRECT);
}

static void send_to_subtree(LmWorld *world, LmIndex top, LmEventType type)
{
    g_autoptr(GArray) interested = list_interested(world, top, type);

    for (guint i = 0; i < interested->len; i++)
        send_directly(world, type, g_array_index(interested, LmIndex, i));
}

static bool should_be_disabled(const LmWorld *world, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);
    return !state->enabled || (state->parent != LM_NONE && lm_element_state(world, state->parent)->disabled);
}

void lm_panel_attach(LmWorld *world, LmIndex element, LmIndex parent)
{
    LmIndex step = lm_enter(world, LM_STEP(ATTACH, LM_P(24), LM_REASON_NONE, element, parent, 0));

    if (parent != LM_NONE)
        lm_tree_link(world, element, parent);
    LM_FOR_SUBTREE (world, each, element) {
        LM_PUT_ELEMENT(world, each, attached, true);
        LM_PUT_ELEMENT(world, each, disabled, should_be_disabled(world, each));
    }
    lm_mark_dirty(world, LM_DIRTY_LAYOUT | LM_DIRTY_BAR);
    lm_gate_close(world);
    /* The document has styled its own tree already. */
    if (element != LM_ROOT)
        lm_restyle_subtree(world, element);
    LM_FOR_SUBTREE (world, each, element)
        if (lm_element(world, each)->has_builtin)
            world->run.hooks->control_update(world, each);
    send_to_subtree(world, element, LM_EVENT_ATTACH_TO_PANEL);
    lm_gate_open(world);
    lm_leave(world, step);
}

static void release_capture_in(LmWorld *world, LmIndex top)
{
    LmIndex captor = lm_global(world)->captor;

    if (!lm_tree_contains(world, top, captor))
        return;
    lm_pointer_release(world, captor, LM_REASON_DETACHED);
    lm_pointer_settle_capture(world, true);
}

static void forget_if_detached(LmWorld *world, const LmIndex *field)
{
    if (!lm_tree_is_attached(world, *field))
        lm_put(world, LM_REGION_GLOBAL, field, LM_NONE);
}

static void cut_off(LmWorld *world, LmIndex top)
{
    const LmGlobalState *global = lm_global(world);
    LmIndex parent = lm_element_state(world, top)->parent;
    bool was_hovered = lm_tree_contains(world, top, global->hovered);

    lm_tree_unlink(world, top);
    LM_FOR_SUBTREE (world, each, top) {
        LM_PUT_ELEMENT(world, each, attached, false);
        LM_PUT_ELEMENT(world, each, pressed, false);
    }
    lm_mark_dirty(world, LM_DIRTY_LAYOUT);
    forget_if_detached(world, &global->announced_captor);
    forget_if_detached(world, &global->hovered);
    if (was_hovered)
        lm_restyle_note_hover(world, parent);
    forget_if_detached(world, &global->press_target);
    forget_if_detached(world, &global->click_target);
    if (global->focused != LM_NONE && !lm_tree_is_attached(world, global->focused)) {
        lm_record(world, LM_STEP(FOCUS, LM_D(49), LM_REASON_DETACHED, LM_NONE, global->focused, 0));
        LmIndex former = global->focused;
        LM_PUT_GLOBAL(world, focused, LM_NONE);
        lm_restyle_note_focus(world, former);
    }
}

void lm_panel_detach(LmWorld *world, LmIndex element)
{
    LmIndex parent = lm_element_state(world, element)->parent;
    LmIndex step = lm_enter(world, LM_STEP(DETACH, LM_D(32), LM_REASON_NONE, element, parent, 0));

    lm_gate_close(world);
    send_to_subtree(world, element, LM_EVENT_DETACH_FROM_PANEL);
    release_capture_in(world, element);
    cut_off(world, element);
    lm_gate_open(world);
    lm_leave(world, step);
}

static void blur_disabled(LmWorld *world, LmIndex element)
{
    const LmGlobalState *global = lm_global(world);

    if (global->pending_count > 0 && !lm_tree_contains(world, element, global->pending_focus))
        return;
    lm_gate_close(world);
    lm_focus_switch(world, LM_NONE, LM_REASON_DISABLED, LM_D(48), LM_SEND_IMMEDIATE);
    lm_gate_open(world);
}

/* Updates the disabled state of a subtree, and blurs the focused element if it is disabled (D48), except in
 * Slate (W4). */
static void update_disabled(LmWorld *world, LmIndex element)
{
    bool before = lm_element_state(world, element)->disabled;
    bool disabled = should_be_disabled(world, element);

    if (disabled && lm_global(world)->focused == element && !lm_is_unreal(world))
        blur_disabled(world, element);
    /* If a blur handler ran exit-gui, the rest of the update is abandoned (D8). */
    if (world->run.unwind == LM_EXITING)
        return;
    LM_PUT_ELEMENT(world, element, disabled, disabled);
    lm_restyle_note_states(world, element, LM_STATE_DISABLED | LM_STATE_OUTERMOST_DISABLED);
    if (disabled == before)
        return;

    /* Copy the list, because a blur handler may remove children. */
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    LM_FOR_CHILDREN (world, child, element)
        g_array_append_val(children, child);
    for (guint i = 0; i < children->len; i++)
        update_disabled(world, g_array_index(children, LmIndex, i));
}

static const gint32 *settable_field(const LmElementState *state, LmSettable attribute)
{
    switch (attribute) {
    case LM_SET_ENABLED:
        return &state->enabled;
    case LM_SET_VISIBILITY:
        return &state->visibility;
    case LM_SET_VALUE:
        return &state->value;
    case LM_SET_LAYER:
        return &state->pinned_layer;
    default:
        return &state->focusable;
    }
}

static void set(LmWorld *world, LmIndex element, LmSettable attribute, gint32 value, LmRule rule,
                bool notifies)
{
    const gint32 *field = settable_field(lm_element_state(world, element), attribute);

    if (attribute == LM_SET_VISIBILITY)
        LM_PUT_ELEMENT(world, element, given_visibility, value);
    if (*field == value) {
        lm_record_no_effect(world, rule, LM_REASON_ALREADY, element);
        return;
    }

    LmIndex step = lm_enter(world, LM_STEP(SET, rule, LM_REASON_NONE, element, value, attribute));
    lm_put(world, LM_REGION_ELEMENTS, field, value);
    if (attribute == LM_SET_VALUE) {
        lm_restyle_note_states(world, element, LM_STATE_CHECKED);
        world->run.hooks->control_update(world, element);
    }
    if (attribute == LM_SET_ENABLED)
        update_disabled(world, element);
    else if (attribute == LM_SET_VALUE && notifies && lm_tree_is_attached(world, element))
        lm_dispatch_send(world, (LmEvent){.type = LM_EVENT_CHANGE, .target = element, .number = value},
                         LM_SEND_QUEUED);
    else if (attribute == LM_SET_VISIBILITY || attribute == LM_SET_LAYER)
        lm_mark_dirty(world, LM_DIRTY_LAYOUT);
    lm_leave(world, step);
}

void lm_panel_set(LmWorld *world, LmIndex element, LmSettable attribute, gint32 value, LmRule rule)
{
    set(world, element, attribute, value, rule, true);
}

void lm_panel_set_value_quietly(LmWorld *world, LmIndex control, gint32 value, LmRule rule)
{
    if (lm_element_state(world, control)->value != value)
        set(world, control, LM_SET_VALUE, value, rule, false);
}

static void link_handler(LmWorld *world, LmIndex element, LmIndex before, LmIndex handler)
{
    if (before == LM_NONE)
        LM_PUT_ELEMENT(world, element, first_handler, handler);
    else
        LM_PUT_HANDLER(world, before, next, handler);
}

static void unlink_handler(LmWorld *world, LmIndex element, LmIndex handler)
{
    LmIndex before = LM_NONE;

    for (LmIndex each = lm_element_state(world, element)->first_handler; each != handler;
         each = lm_handler_state(world, each)->next)
        before = each;
    link_handler(world, element, before, lm_handler_state(world, handler)->next);
    LM_PUT_HANDLER(world, handler, next, LM_NONE);
    if (lm_element_state(world, element)->last_handler == handler)
        LM_PUT_ELEMENT(world, element, last_handler, before);
}

/* An element stays on the event path after its handler is unregistered (D14). */
void lm_panel_register(LmWorld *world, LmIndex handler, bool registering)
{
    LmIndex element = lm_handler(world, handler)->element;
    const LmElementState *state = lm_element_state(world, element);

    if (lm_handler_state(world, handler)->registered == registering) {
        lm_record_no_effect(world, LM_D(17), LM_REASON_ALREADY, element);
        return;
    }
    lm_record(world, LM_STEP(REGISTER, LM_D(17), LM_REASON_NONE, handler, LM_NONE, registering));
    LM_PUT_HANDLER(world, handler, registered, registering);
    if (!registering) {
        unlink_handler(world, element, handler);
        return;
    }
    link_handler(world, element, state->last_handler, handler);
    LM_PUT_ELEMENT(world, element, last_handler, handler);
    LM_PUT_ELEMENT(world, element, interests,
                   state->interests | lm_handler_interests(lm_handler(world, handler)->decl));
}

static bool rects_equal(const LmRect *a, const LmRect *b)
{
    if (!a || !b)
        return a == b;
    return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height;
}

void lm_panel_announce_layout(LmWorld *world, const LmGeometry *before)
{
    g_autoptr(GArray) interested = list_interested(world, LM_ROOT, LM_EVENT_GEOMETRY_CHANGED);

    for (guint i = 0; i < interested->len; i++) {
        LmIndex element = g_array_index(interested, LmIndex, i);

        if (!rects_equal(lm_geometry_layout_rect(before, element), lm_element_layout_rect(world, element)))
            send_directly(world, LM_EVENT_GEOMETRY_CHANGED, element);
    }
}
