#include "document/lm-slate-settings.h"

const char *const lm_navigation_names[] = {"escape", "stop", "wrap", NULL};
const char *const lm_navigation_rule_names[] = {"escape", "stop", "wrap", "none", NULL};
const char *const lm_button_kind_names[] = {"common", "plain", NULL};

const LmNavigationDecl lm_default_navigation = {
    .up = {LM_NAVIGATE_UNSET},
    .down = {LM_NAVIGATE_UNSET},
    .left = {LM_NAVIGATE_UNSET},
    .right = {LM_NAVIGATE_UNSET},
    .next = {LM_NAVIGATE_UNSET},
    .previous = {LM_NAVIGATE_UNSET},
};

const LmButtonSettings lm_default_button = {.interactive = true};

LmNavigationRule lm_navigation_rule(const LmNavigationDecl *navigation, LmDirection direction)
{
    const LmNavigationRule *const rules[] = {
        [LM_DIRECTION_UP] = &navigation->up,     [LM_DIRECTION_DOWN] = &navigation->down,
        [LM_DIRECTION_LEFT] = &navigation->left, [LM_DIRECTION_RIGHT] = &navigation->right,
        [LM_DIRECTION_NEXT] = &navigation->next, [LM_DIRECTION_PREVIOUS] = &navigation->previous,
    };
    if (direction == LM_DIRECTION_NONE || rules[direction]->kind == LM_NAVIGATE_UNSET)
        return (LmNavigationRule){navigation->all, LM_NO_REF};
    return *rules[direction];
}

double lm_button_hold(const LmButtonSettings *button, LmInputMethod method)
{
    return method == LM_METHOD_GAMEPAD && button->gamepad_hold > 0 ? button->gamepad_hold : button->hold;
}
