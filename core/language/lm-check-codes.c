#include "language/lm-check-codes.h"

const char *const lm_check_code_names[] = {
    [LM_CHECK_STUCK_IN_MENU] = "stuck-in-menu",
    [LM_CHECK_NO_WAY_BACK] = "no-way-back",
    [LM_CHECK_FOCUS_LOST] = "focus-lost",
    [LM_CHECK_BACK_SKIPS_SCREEN] = "back-skips-screen",
    [LM_CHECK_TOGGLE_CANNOT_CLOSE] = "toggle-cannot-close",
    [LM_CHECK_HIDDEN_SCREEN_ACTIVE] = "hidden-screen-active",
    [LM_CHECK_SHADOWED_BINDING] = "shadowed-binding",
    [LM_CHECK_DEAD_BINDING] = "dead-binding",
    [LM_CHECK_UNREACHABLE_SCREEN] = "unreachable-screen",
    [LM_CHECK_SCOPE_DIFFERS] = "scope-differs",
    [LM_CHECK_NO_BACK_ACTION] = "no-back-action",
    [LM_CHECK_EVENT_LOOP] = "event-loop",
    [LM_CHECK_BEHIND_CLICKABLE] = "behind-clickable",
    [LM_CHECK_RELEASE_LOST] = "release-lost",
    [LM_CHECK_INVISIBLE_BLOCKER] = "invisible-blocker",
    [LM_CHECK_STOP_MOVES_FOCUS] = "stop-moves-focus",
    [LM_N_CHECK_CODES] = NULL,
};
