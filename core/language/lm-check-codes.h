/* The codes of what `leafmost check` finds, as `allow` names them. Each has a finder in core/check. */
#pragma once

#include "base/lm-diagnostics.h"

typedef enum {
    LM_CHECK_STUCK_IN_MENU,
    LM_CHECK_NO_WAY_BACK,
    LM_CHECK_FOCUS_LOST,
    LM_CHECK_BACK_SKIPS_SCREEN,
    LM_CHECK_TOGGLE_CANNOT_CLOSE,
    LM_CHECK_HIDDEN_SCREEN_ACTIVE,
    LM_CHECK_SHADOWED_BINDING,
    LM_CHECK_DEAD_BINDING,
    LM_CHECK_UNREACHABLE_SCREEN,
    LM_CHECK_SCOPE_DIFFERS,
    LM_CHECK_NO_BACK_ACTION,
    LM_CHECK_EVENT_LOOP,
    LM_CHECK_BEHIND_CLICKABLE,
    LM_CHECK_RELEASE_LOST,
    LM_CHECK_INVISIBLE_BLOCKER,
    LM_CHECK_STOP_MOVES_FOCUS,
    /* From here on they are found only in a project, and never in a layout. */
    LM_CHECK_WRONG_VIEWPORT_CLIENT,
    LM_CHECK_MISSING_WIDGET,
    LM_CHECK_MISSING_ACTION_ROW,
    LM_CHECK_NO_FOCUS_TARGET,
    LM_CHECK_INPUT_MODE_BESIDE_ROUTER,
    LM_CHECK_QUERY_FINDS_NOTHING,
    LM_CHECK_POINTER_ONLY_BUTTON,
    LM_N_CHECK_CODES,
} LmCheckCode;

#define LM_N_LAYOUT_CHECK_CODES LM_CHECK_WRONG_VIEWPORT_CLIENT

/* Indexed by code; ends in NULL. */
extern const char *const lm_check_code_names[];
