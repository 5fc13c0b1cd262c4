/* What a game does to the viewport without the router: AddToViewport and SetInputMode (P29, W59 to W61). */
#include "router/lm-router-private.h"

static gint32 z_order_of(const LmWorld *world, LmIndex child)
{
    return lm_instance_state(world, lm_element(world, child)->instance)->z_order;
}

static gint compare_z_orders(gconstpointer first, gconstpointer second, gpointer world)
{
    gint32 a = z_order_of(world, *(const LmIndex *)first);
    gint32 b = z_order_of(world, *(const LmIndex *)second);

    return (a > b) - (a < b);
}

/* GLib's sort is stable, so among equals the newest stays in front. */
static void sort_by_z_order(LmWorld *world)
{
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    bool in_order = true;

    LM_FOR_CHILDREN (world, child, LM_ROOT) {
        LmIndex next = lm_element_state(world, child)->next;

        in_order &= next == LM_NONE || z_order_of(world, child) <= z_order_of(world, next);
        g_array_append_val(children, child);
    }
    g_array_sort_with_data(children, compare_z_orders, world);
    for (guint i = 0; i < children->len && !in_order; i++) {
        lm_tree_unlink(world, g_array_index(children, LmIndex, i));
        lm_tree_link(world, g_array_index(children, LmIndex, i), LM_ROOT);
    }
}

void lm_viewport_add(LmWorld *world, LmIndex screen, gint32 z_order, LmOpener opener)
{
    LmIndex instance = lm_pool_obtain(world, screen);

    if (instance == LM_NONE) {
        lm_halt(world, LM_REASON_TOO_LARGE, NULL);
        return;
    }

    LmIndex step = lm_enter(world, LM_STEP(ADD_TO_VIEWPORT, LM_P(29), LM_REASON_NONE,
                                           lm_instance(world, instance)->top, z_order, 0));
    LM_PUT_INSTANCE(world, instance, z_order, z_order);
    lm_pool_use(world, instance, opener, LM_ROOT);
    sort_by_z_order(world);
    lm_leave(world, step);
}

bool lm_viewport_holds(const LmWorld *world, LmIndex element)
{
    return lm_element_state(world, element)->parent == LM_ROOT && lm_is_screen(world, element);
}

void lm_viewport_remove(LmWorld *world, LmIndex screen)
{
    LmIndex instance = lm_element(world, screen)->instance;

    world->run.hooks->detach(world, screen);
    /* A handler of DetachFromPanel may have removed it already, and even added it again. */
    if (!lm_tree_is_attached(world, screen) &&
        lm_instance_state(world, instance)->status == LM_INSTANCE_IN_USE)
        lm_pool_release(world, instance);
}

void lm_viewport_set_input_mode(LmWorld *world, LmInputModeCall call, LmIndex focus)
{
    static const LmMouseCapture captures[] = {
        [LM_UI_ONLY] = LM_CAPTURE_NONE,
        [LM_GAME_ONLY] = LM_CAPTURE_PERMANENT,
        [LM_GAME_AND_UI] = LM_CAPTURE_DURING_MOUSE_DOWN,
    };
    LmIndex step = lm_enter(world, LM_STEP(SET_INPUT_MODE, LM_W(59), LM_REASON_NONE, LM_NONE, LM_NONE, call));

    LM_PUT_GLOBAL(world, overrides_config, true);
    LM_PUT_GLOBAL(world, ignores_input, call == LM_UI_ONLY);
    LM_PUT_GLOBAL(world, capture_mode, captures[call]);
    LM_PUT_GLOBAL(world, has_capture_mode, true);
    LM_PUT_GLOBAL(world, viewport_capture, call == LM_GAME_ONLY);
    LM_PUT_GLOBAL(world, mouse_locked, call == LM_GAME_ONLY);
    LM_PUT_GLOBAL(world, capturing_button, LM_KEY_NONE);
    if (call == LM_GAME_ONLY)
        world->run.hooks->move_focus(world, LM_NONE, LM_REASON_VIEWPORT_CAPTURE, LM_W(59));
    else if (focus != LM_NONE)
        world->run.hooks->move_focus(world, focus, LM_REASON_COMMAND, LM_W(59));
    lm_leave(world, step);
}
