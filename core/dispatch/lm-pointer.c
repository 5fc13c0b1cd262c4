/* Capture, hover and click: what follows a pointer event (D28 to D31, D37 to D40). */
#include "dispatch/lm-dispatch-private.h"
#include "geometry/lm-bounds.h"
#include "geometry/lm-pick.h"
#include "state/lm-element-style.h"

/* 0.3 seconds */
enum {
    DOUBLE_CLICK_FRAMES = 18
};

bool lm_pointer_is_primary(const LmEvent *event)
{
    return event->key == LM_KEY_LEFT_MOUSE || event->key == LM_KEY_TOUCH;
}

LmIndex lm_pointer_pick(const LmWorld *world, const LmEvent *event)
{
    if (!(event->flags & LM_EVENT_HAS_POSITION) || lm_global(world)->viewport_capture)
        return LM_NONE;
    return lm_pick_target(world, event->x, event->y);
}

void lm_pointer_capture(LmWorld *world, LmIndex element)
{
    if (!lm_tree_is_attached(world, element)) {
        lm_record_no_effect(world, LM_D(28), LM_REASON_DETACHED, element);
        return;
    }
    lm_record(world, LM_STEP(CAPTURE, LM_D(28), LM_REASON_NONE, element, lm_global(world)->captor, 0));
    LM_PUT_GLOBAL(world, captor, element);
}

void lm_pointer_release(LmWorld *world, LmIndex element, LmReason reason)
{
    LmRule rule = LM_D(28);

    if (lm_global(world)->captor != element) {
        lm_record_no_effect(world, rule, LM_REASON_NOT_CAPTOR, element);
        return;
    }
    if (reason != LM_REASON_NONE)
        rule = LM_D(reason == LM_REASON_DETACHED ? 32 : 38);
    lm_record(world, LM_STEP(RELEASE, rule, reason, element, LM_NONE, 0));
    LM_PUT_GLOBAL(world, captor, LM_NONE);
}

void lm_pointer_settle_capture(LmWorld *world, bool is_mouse)
{
    LmIndex former = lm_global(world)->announced_captor;
    LmIndex captor = lm_global(world)->captor;

    if (former == captor)
        return;
    lm_dispatch_notify(world, LM_EVENT_POINTER_CAPTURE_OUT, former);
    if (is_mouse)
        lm_dispatch_notify(world, LM_EVENT_MOUSE_CAPTURE_OUT, former);
    lm_dispatch_notify(world, LM_EVENT_POINTER_CAPTURE, captor);
    if (is_mouse)
        lm_dispatch_notify(world, LM_EVENT_MOUSE_CAPTURE, captor);
    LM_PUT_GLOBAL(world, announced_captor, captor);
}

static void notify_downward(LmWorld *world, LmEventType type, LmIndex element, LmIndex shared)
{
    if (element == shared)
        return;
    notify_downward(world, type, lm_element_state(world, element)->parent, shared);
    lm_dispatch_notify(world, type, element);
}

static void update_hover(LmWorld *world, LmIndex picked)
{
    static const struct {
        LmEventType out, over, leave, enter;
    } families[] = {
        {LM_EVENT_POINTER_OUT, LM_EVENT_POINTER_OVER, LM_EVENT_POINTER_LEAVE, LM_EVENT_POINTER_ENTER},
        {LM_EVENT_MOUSE_OUT, LM_EVENT_MOUSE_OVER, LM_EVENT_MOUSE_LEAVE, LM_EVENT_MOUSE_ENTER},
    };
    LmIndex former = lm_global(world)->hovered;
    LmIndex hovered = lm_tree_is_attached(world, picked) ? picked : LM_NONE;

    if (former == hovered)
        return;
    lm_record(world, LM_STEP(HOVER, LM_D(37), LM_REASON_NONE, hovered, former, 0));
    LM_PUT_GLOBAL(world, hovered, hovered);
    lm_restyle_note_hover(world, former);

    LmIndex shared = lm_tree_common_ancestor(world, former, hovered);
    for (gsize i = 0; i < G_N_ELEMENTS(families); i++) {
        lm_dispatch_notify(world, families[i].out, former);
        lm_dispatch_notify(world, families[i].over, hovered);
        for (LmIndex left = former; left != shared; left = lm_element_state(world, left)->parent)
            lm_dispatch_notify(world, families[i].leave, left);
        notify_downward(world, families[i].enter, hovered, shared);
    }
}

static void track_press(LmWorld *world, LmIndex target)
{
    const LmGlobalState *global = lm_global(world);
    bool again = target == global->click_target && global->frame - global->click_frame <= DOUBLE_CLICK_FRAMES;

    if (!lm_tree_is_attached(world, target))
        target = LM_NONE;
    LM_PUT_GLOBAL(world, press_target, target);
    LM_PUT_GLOBAL(world, click_target, target);
    LM_PUT_GLOBAL(world, click_count, again ? global->click_count + 1 : 1);
    LM_PUT_GLOBAL(world, click_frame, global->frame);
}

static void finish_click(LmWorld *world, const LmCurrentEvent *current)
{
    LmIndex pressed = lm_global(world)->press_target;
    LmEvent click = current->event;

    LM_PUT_GLOBAL(world, press_target, LM_NONE);
    if (pressed == LM_NONE || !lm_tree_is_attached(world, click.target) ||
        !lm_element_contains(world, click.target, click.x, click.y) ||
        !lm_tree_contains(world, click.target, current->picked))
        return;
    click.type = LM_EVENT_CLICK;
    click.target = lm_tree_common_ancestor(world, pressed, click.target);
    click.number = lm_global(world)->click_count;
    click.flags &= ~LM_EVENT_FROM_DEVICE;
    lm_dispatch_send(world, click, LM_SEND_IMMEDIATE);
}

/* After propagation: moves focus, makes the Click, and updates capture and hover (D38). */
void lm_pointer_post_step(LmWorld *world, const LmCurrentEvent *current)
{
    const LmEvent *event = &current->event;
    bool is_mouse = !(event->flags & LM_EVENT_TOUCH);

    if (event->type == LM_EVENT_POINTER_DOWN) {
        lm_focus_after_press(world, current);
        if (lm_pointer_is_primary(event))
            track_press(world, event->target);
    } else if (event->type == LM_EVENT_POINTER_UP) {
        if (lm_pointer_is_primary(event))
            finish_click(world, current);
        if (!is_mouse && lm_global(world)->captor != LM_NONE && !lm_is_unwinding(world))
            lm_pointer_release(world, lm_global(world)->captor, LM_REASON_TOUCH_ENDED);
    } else if (event->type == LM_EVENT_POINTER_MOVE) {
        LM_PUT_GLOBAL(world, click_target, LM_NONE);
    } else if (event->type == LM_EVENT_POINTER_CANCEL) {
        LM_PUT_GLOBAL(world, press_target, LM_NONE);
    }
    if (lm_is_unwinding(world))
        return;
    lm_pointer_settle_capture(world, is_mouse);
    if (event->type != LM_EVENT_CLICK)
        update_hover(world, current->picked);
}
