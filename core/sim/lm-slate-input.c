/* What Slate and the viewport do with input before the router gets it (W1, W7 to W11). */
#include "controls/lm-control.h"
#include "document/lm-engine.h"
#include "sim/lm-pipeline.h"

#include <math.h>

/* How far an axis must be pushed to navigate, and to repeat at double speed. */
static const float THRESHOLD = 0.5F;
static const float FULL_THRESHOLD = 0.9F;

enum {
    FIRST_REPEAT_FRAMES = 30,
    REPEAT_FRAMES = 15
};

static void conclude(LmWorld *world, LmKey key, LmKeyEvent event, LmResult result, LmIndex culprit,
                     LmRule rule)
{
    static const LmReason reasons[] = {
        [LM_PRESSED] = LM_REASON_PRESS, [LM_RELEASED] = LM_REASON_RELEASE, [LM_REPEAT] = LM_REASON_REPEAT};
    lm_record(world, LM_STEP(RESULT, rule, reasons[event], key, culprit, result));
    if (event == LM_PRESSED)
        LM_PUT_GLOBAL(world, result, result);
}

static void withhold(LmWorld *world, LmKey key, LmKeyEvent event, LmReason reason, LmRule rule)
{
    lm_record(world, LM_STEP(WITHHELD, rule, reason, key, LM_NONE, 0));
    conclude(world, key, event, LM_RESULT_DROPPED, LM_NONE, rule);
}

/* A project's viewport captures the mouse by itself until a config, or focus on a widget, says otherwise. */
static bool game_has_mouse(const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);
    return global->viewport_capture || (!global->has_capture_mode && global->focused == LM_NONE);
}

bool lm_slate_has_virtual_cursor(const LmWorld *world)
{
    return !game_has_mouse(world) && !lm_global(world)->focus_cleared;
}

static void move_with_stick(LmWorld *world, LmDirection direction, bool repeats)
{
    LmIndex target = lm_slate_focus_path_end(world);
    LmIndex step = lm_enter(world, LM_STEP(STICK, LM_W(11), LM_REASON_NONE, direction, LM_NONE, repeats));
    if (lm_slate_navigating_widget(world, target) != LM_NONE)
        lm_dispatch_send(
            world, (LmEvent){.type = LM_EVENT_NAVIGATION_MOVE, .direction = direction, .target = target},
            LM_SEND_QUEUED);
    lm_leave(world, step);
}

static void put_axis(LmWorld *world, int axis, LmDirection direction, bool is_full)
{
    bool is_new = lm_global(world)->stick[axis].direction != (gint32)direction;
    LM_PUT_GLOBAL(world, stick[axis].is_full, is_full && direction != LM_DIRECTION_NONE);
    if (!is_new)
        return;
    LM_PUT_GLOBAL(world, stick[axis].direction, direction);
    LM_PUT_GLOBAL(world, stick[axis].frames, 0);
    LM_PUT_GLOBAL(world, stick[axis].has_repeated, false);
    if (direction != LM_DIRECTION_NONE)
        move_with_stick(world, direction, false);
}

static void put_axis_at(LmWorld *world, int axis, float value, LmDirection negative, LmDirection positive)
{
    LmDirection direction = value < 0 ? negative : positive;
    put_axis(world, axis, fabsf(value) > THRESHOLD ? direction : LM_DIRECTION_NONE,
             fabsf(value) > FULL_THRESHOLD);
}

void lm_stick_put(LmWorld *world, float x, float y)
{
    put_axis_at(world, 0, x, LM_DIRECTION_LEFT, LM_DIRECTION_RIGHT);
    put_axis_at(world, 1, y, LM_DIRECTION_DOWN, LM_DIRECTION_UP);
}

bool lm_stick_is_pushed(const LmWorld *world)
{
    const LmStickAxis *stick = lm_global(world)->stick;
    return stick[0].direction != LM_DIRECTION_NONE || stick[1].direction != LM_DIRECTION_NONE;
}

void lm_stick_advance(LmWorld *world)
{
    for (int axis = 0; axis < 2 && !lm_global(world)->suspended; axis++) {
        LmStickAxis state = lm_global(world)->stick[axis];
        gint32 wait = (state.has_repeated ? REPEAT_FRAMES : FIRST_REPEAT_FRAMES) / (state.is_full ? 2 : 1);
        if (state.direction == LM_DIRECTION_NONE)
            continue;
        LM_PUT_GLOBAL(world, stick[axis].frames, state.frames < wait ? state.frames + 1 : 0);
        if (state.frames < wait)
            continue;
        LM_PUT_GLOBAL(world, stick[axis].has_repeated, true);
        move_with_stick(world, state.direction, true);
    }
}

/* Returns whether the key does nothing else. */
static bool push_stick(LmWorld *world, LmKey key, LmKeyEvent event, LmDirection direction)
{
    int axis = direction == LM_DIRECTION_UP || direction == LM_DIRECTION_DOWN;
    bool is_swallowed = lm_slate_has_virtual_cursor(world);
    LmIndex navigator = lm_slate_navigating_widget(world, lm_slate_focus_path_end(world));
    if (is_swallowed && navigator != LM_NONE && event != LM_RELEASED) {
        lm_record(world, LM_STEP(WITHHELD, LM_W(9), LM_REASON_STICK, key, LM_NONE, 0));
        conclude(world, key, event, LM_RESULT_NAVIGATION, navigator, LM_W(11));
    } else if (is_swallowed) {
        withhold(world, key, event, LM_REASON_STICK, LM_W(9));
    }
    /* Each press is a new push. A release leaves a push the other way alone. */
    if (event == LM_PRESSED ||
        (event == LM_RELEASED && lm_global(world)->stick[axis].direction == (gint32)direction))
        put_axis(world, axis, LM_DIRECTION_NONE, false);
    if (event == LM_PRESSED)
        put_axis(world, axis, direction, true);
    else if (event == LM_REPEAT)
        move_with_stick(world, direction, true);
    return is_swallowed;
}

/* The right stick turns the wheel over each list and scroll box that has asked for it (W48). */
static void scroll_with_right_stick(LmWorld *world, LmKey key)
{
    const char *name = lm_key_info(key)->name;
    gint32 turn = g_str_equal(name, "Gamepad_RightStick_Down") - g_str_equal(name, "Gamepad_RightStick_Up");
    for (LmIndex each = 0; turn != 0 && each < (LmIndex)world->elements->len; each++) {
        LmTag tag = lm_element(world, each)->tag;
        if ((tag != LM_TAG_LIST && tag != LM_TAG_SCROLL_VIEW) ||
            !lm_control_settings(world, each)->follows_right_stick)
            continue;
        LmIndex node = lm_node_at(world, each);
        if (node != LM_NONE && lm_node_is_receiving(world, node))
            lm_dispatch_send(world, (LmEvent){.type = LM_EVENT_WHEEL, .target = each, .number = turn},
                             LM_SEND_QUEUED);
    }
}

bool lm_slate_intercepts(LmWorld *world, LmKey key, LmKeyEvent event)
{
    LmDirection push = lm_left_stick_direction(key);
    if (push != LM_DIRECTION_NONE && push_stick(world, key, event, push))
        return true;
    if (event != LM_RELEASED && lm_key_info(key)->method == LM_METHOD_GAMEPAD &&
        lm_slate_has_virtual_cursor(world))
        scroll_with_right_stick(world, key);
    if (!lm_global(world)->focus_cleared)
        return false;
    if (lm_slate_is_pointer_key(key)) {
        /* No widget gets this press, so it gives focus to the viewport here (W4). */
        if (event == LM_PRESSED && lm_global(world)->viewport_capture)
            lm_focus_move(world, LM_NONE, LM_REASON_PRESS, LM_W(4));
        return false;
    }
    /* The release of an accept that became a press of the left button must still release that button. */
    if (key == LM_KEY_PAD_ACCEPT && lm_global(world)->accept_route != LM_ACCEPT_AS_KEY)
        return false;
    withhold(world, key, event, LM_REASON_CLEARED, LM_W(1));
    return true;
}

static bool viewport_takes_press(const LmWorld *world, LmKey key)
{
    const LmGlobalState *global = lm_global(world);
    LmMouseCapture capture = global->capture_mode;
    return key == LM_KEY_TOUCH || !lm_slate_is_pointer_key(key) || global->viewport_capture ||
           !global->has_capture_mode || capture == LM_CAPTURE_DURING_MOUSE_DOWN ||
           capture == LM_CAPTURE_PERMANENT_WITH_INITIAL_DOWN ||
           (capture == LM_CAPTURE_DURING_RIGHT_MOUSE_DOWN && key == LM_KEY_RIGHT_MOUSE);
}

void lm_slate_wheel_as_key(LmWorld *world, gint32 turn)
{
    LmKey key = lm_key_find(turn < 0 ? "MouseScrollUp" : "MouseScrollDown");
    lm_gate_close(world);
    for (LmKeyEvent event = LM_PRESSED; event <= LM_RELEASED && turn != 0 && !lm_is_unwinding(world);
         event++) {
        LmIndex step = lm_enter(world, LM_STEP(KEY, LM_W(8), LM_REASON_NONE, key, LM_NONE, event));
        lm_router_route(world, key, event, event == LM_RELEASED && lm_holds_release(world, key));
        lm_leave(world, step);
    }
    lm_gate_open(world);
}

void lm_slate_pass_on(LmWorld *world, const LmEvent *event, LmKeyEvent key_event, LmIndex stop_step,
                      bool ends_tap)
{
    LmIndex navigator = lm_slate_navigator_of(world, event);
    if (stop_step != LM_NONE) {
        conclude(world, event->key, key_event, LM_RESULT_STOPPED, stop_step, LM_W(2));
    } else if (navigator != LM_NONE) {
        LmModifiers shift = event->flags & LM_EVENT_SHIFT ? LM_MOD_SHIFT : 0;
        conclude(world, event->key, key_event, LM_RESULT_NAVIGATION, navigator, LM_W(10));
        lm_dispatch_send(
            world,
            (LmEvent){.type = LM_EVENT_NAVIGATION_MOVE,
                      .direction = lm_engine_navigation(world->document, event->key, shift).direction,
                      .flags = event->flags & LM_EVENT_SHIFT,
                      .key = event->key,
                      .target = event->target},
            LM_SEND_QUEUED);
    } else if (key_event == LM_PRESSED && !viewport_takes_press(world, event->key)) {
        withhold(world, event->key, key_event, LM_REASON_NO_CAPTURE, LM_W(7));
    } else {
        lm_router_route(world, event->key, key_event, ends_tap);
    }
}
