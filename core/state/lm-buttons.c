#include "state/lm-buttons.h"

#include "state/lm-tree.h"

const LmButtonSettings *lm_button_settings(const LmWorld *world, LmIndex element)
{
    static const LmButtonSettings plain = {LM_BUTTON_PLAIN, .interactive = true};
    const LmElement *info = lm_element(world, element);
    return info->tag == LM_TAG_BUTTON && lm_is_unreal(world) ? info->decl->settings : &plain;
}

bool lm_is_common_button(const LmWorld *world, LmIndex element)
{
    return lm_button_settings(world, element)->kind == LM_BUTTON_COMMON;
}

bool lm_button_flag(const LmWorld *world, LmIndex button, LmSettable flag)
{
    const LmButtonSettings *settings = lm_button_settings(world, button);
    bool has_changed = lm_element_state(world, button)->button_flags & LM_BUTTON_BIT(flag);
    if (flag == LM_SET_INTERACTIVE)
        return settings->interactive != has_changed;
    return (flag == LM_SET_LOCKED ? settings->locked : settings->selected) != has_changed;
}

LmIndex lm_button_tabs(const LmWorld *world, LmIndex button)
{
    if (lm_element(world, button)->tag != LM_TAG_BUTTON || !lm_is_unreal(world))
        return LM_NONE;
    LM_FOR_ANCESTRY (world, each, lm_element_state(world, button)->parent)
        if (lm_element(world, each)->tag == LM_TAG_TABS || lm_element(world, each)->tag == LM_TAG_BUTTON)
            return lm_element(world, each)->tag == LM_TAG_TABS ? each : LM_NONE;
    return LM_NONE;
}

bool lm_button_is_selectable(const LmWorld *world, LmIndex button)
{
    return lm_button_settings(world, button)->selectable || lm_button_tabs(world, button) != LM_NONE;
}

bool lm_button_is_toggleable(const LmWorld *world, LmIndex button)
{
    return lm_button_settings(world, button)->toggleable && lm_button_tabs(world, button) == LM_NONE;
}

bool lm_button_is_interactive(const LmWorld *world, LmIndex button)
{
    return lm_element_state(world, button)->enabled && lm_tree_visibility(world, button) < LM_HIDDEN &&
           lm_button_flag(world, button, LM_SET_INTERACTIVE);
}

bool lm_button_is_stuck_selected(const LmWorld *world, LmIndex button)
{
    const LmButtonSettings *settings = lm_button_settings(world, button);
    return lm_button_flag(world, button, LM_SET_SELECTED) && !lm_button_is_toggleable(world, button) &&
           !settings->click_when_selected;
}
