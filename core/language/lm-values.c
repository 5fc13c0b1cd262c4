#include "language/lm-values.h"

const char *const lm_visibility_names[] = {
    "visible", "self-hit-test-invisible", "hit-test-invisible", "hidden", "collapsed", NULL};
const char *const lm_mode_names[] = {"menu", "game", "all", NULL};
const char *const lm_mouse_capture_names[] = {
    "none", "permanent", "permanent-with-initial-down", "during-mouse-down", "during-right-mouse-down", NULL};
const char *const lm_mouse_lock_names[] = {"none", "on-capture", "always", NULL};
const char *const lm_input_method_names[] = {"mouse-keyboard", "gamepad", "touch", NULL};
const char *const lm_input_mode_call_names[] = {"ui", "game", "game-and-ui", NULL};
const char *const lm_engine_names[] = {"combined", "unity", "unreal", NULL};
const char *const lm_binding_scope_names[] = {"leaf-path", "receiving", NULL};
const char *const lm_domain_behavior_names[] = {"block-if-active", "block-if-handled", "never-block", NULL};
const char *const lm_phase_names[] = {"bubble", "trickle", NULL};
const char *const lm_handler_kind_names[] = {"callback", "default", NULL};
const char *const lm_key_event_names[] = {"pressed", "released", "repeat", NULL};
const char *const lm_result_names[] = {"none",    "dropped", "stopped", "navigation",
                                       "handled", "blocked", "game",    NULL};
const char *const lm_boolean_names[] = {"false", "true", NULL};

LmIndex lm_value_find(const char *const *names, const char *word)
{
    for (LmIndex i = 0; names[i]; i++)
        if (lm_same_word(names[i], word))
            return i;
    return LM_NONE;
}
