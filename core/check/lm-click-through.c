#include "check/lm-click-through.h"

#include "check/lm-search.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

static bool holds_control(const LmWorld *world, LmIndex top)
{
    LM_FOR_SUBTREE (world, each, top)
        if (lm_element_state(world, each)->focusable && lm_tree_can_take_focus(world, each))
            return true;
    return false;
}

/* A screen on a layer of its own, over the control in another pushed menu. A page beside a fixed menu bar is
 * no dialog, and neither is a panel over a HUD. */
static bool is_layered_over(const LmWorld *world, LmIndex dialog, LmIndex root, LmIndex control)
{
    LmMode mode = lm_element(world, root)->decl->activatable->config.mode;
    float x = 0;
    float y = 0;

    lm_rect_centre(lm_world_rect(world, control), &x, &y);
    return lm_global(world)->config.mode == LM_MODE_MENU && lm_is_screen(world, dialog) &&
           lm_tree_container_of(world, root) != LM_NONE && mode != LM_MODE_GAME && mode != LM_MODE_ALL &&
           lm_rect_contains(lm_world_rect(world, dialog), x, y);
}

static bool is_behind(const LmWorld *world, LmIndex dialog, LmIndex control)
{
    LmIndex node = lm_node_at(world, control);

    if (node == LM_NONE || lm_element(world, control)->tag == LM_TAG_BAR_BUTTON)
        return false;
    return lm_element(world, dialog)->decl->activatable->modal ||
           is_layered_over(world, dialog, lm_node_root(world, node), control);
}

GHashTable *lm_list_controls_behind(const LmWorld *world)
{
    const LmGeometry *geometry = lm_world_geometry(world);
    LmIndex dialog = lm_global(world)->active_root;
    LmIndex dialog_box = dialog == LM_NONE ? LM_NONE : lm_geometry_find(geometry, dialog);
    GHashTable *behind = NULL;

    if (dialog_box == LM_NONE || !lm_node_supports_focus(world, dialog) || !holds_control(world, dialog))
        return NULL;
    for (LmIndex box = 0; box < dialog_box; box++) {
        LmIndex element = geometry->boxes[box].element;

        if (geometry->boxes[box].end > dialog_box ||
            !(lm_element_state(world, element)->focusable || lm_is_clickable(world, element)) ||
            !is_behind(world, dialog, element))
            continue;
        behind = behind ? behind : g_hash_table_new(NULL, NULL);
        g_hash_table_add(behind, GINT_TO_POINTER(element));
    }
    return behind;
}

LmDialogEscape lm_find_click_through(const LmWorld *world, LmIndex dialog, GHashTable *behind)
{
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);
        bool is_pressed = (step->kind == LM_STEP_FOCUS_SWITCH && step->reason == LM_REASON_PRESS) ||
                          (step->kind == LM_STEP_CLICK && step->reason == LM_REASON_RELEASE);

        /* A popup that closes on any click outside it lets that click through on purpose. */
        if (step->kind == LM_STEP_ACTIVE_ROOT ||
            (step->kind == LM_STEP_DEACTIVATE && step->subject == dialog))
            break;
        if (is_pressed && g_hash_table_contains(behind, GINT_TO_POINTER(step->subject)))
            return (LmDialogEscape){dialog, step->subject};
    }
    return (LmDialogEscape){LM_NONE, LM_NONE};
}
