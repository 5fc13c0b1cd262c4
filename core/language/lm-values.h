/* The listed values of attributes and facts. The first of each is its default. */
#pragma once

#include "base/lm-base.h"

typedef enum {
    LM_VISIBLE,
    LM_SELF_HIT_TEST_INVISIBLE,
    LM_HIT_TEST_INVISIBLE,
    LM_HIDDEN,
    LM_COLLAPSED,
    LM_VISIBILITY_UNCHANGED, /* no activated- or deactivated-visibility; it has no name */
} LmVisibility;

typedef enum {
    LM_MODE_MENU,
    LM_MODE_GAME,
    LM_MODE_ALL,
    LM_MODE_UNSET, /* a node offers no config, or none was applied yet; it has no name */
} LmMode;

typedef enum {
    LM_CAPTURE_NONE,
    LM_CAPTURE_PERMANENT,
    LM_CAPTURE_PERMANENT_WITH_INITIAL_DOWN,
    LM_CAPTURE_DURING_MOUSE_DOWN,
    LM_CAPTURE_DURING_RIGHT_MOUSE_DOWN,
} LmMouseCapture;

typedef enum {
    LM_LOCK_NONE,
    LM_LOCK_ON_CAPTURE,
    LM_LOCK_ALWAYS,
} LmMouseLock;

typedef enum {
    LM_METHOD_MOUSE_KEYBOARD,
    LM_METHOD_GAMEPAD,
    LM_METHOD_TOUCH,
} LmInputMethod;

/* Whose rules a layout follows. */
typedef enum {
    LM_ENGINE_COMBINED, /* UI Toolkit's dispatcher in front of CommonUI's router */
    LM_ENGINE_UNITY,
    LM_ENGINE_UNREAL,
    LM_N_ENGINES,
} LmEngine;

typedef enum {
    LM_SCOPE_LEAF_PATH,
    LM_SCOPE_RECEIVING,
} LmBindingScope;

typedef enum {
    LM_BLOCK_IF_ACTIVE,
    LM_BLOCK_IF_HANDLED,
    LM_NEVER_BLOCK,
} LmDomainBehavior;

typedef enum {
    LM_PHASE_BUBBLE,
    LM_PHASE_TRICKLE,
} LmPhase;

typedef enum {
    LM_HANDLER_CALLBACK,
    LM_HANDLER_DEFAULT,
} LmHandlerKind;

typedef enum {
    LM_PRESSED,
    LM_RELEASED,
    LM_REPEAT,
} LmKeyEvent;

typedef enum {
    LM_RESULT_NONE,
    LM_RESULT_DROPPED,
    LM_RESULT_STOPPED,
    LM_RESULT_NAVIGATION,
    LM_RESULT_HANDLED,
    LM_RESULT_BLOCKED,
    LM_RESULT_GAME,
} LmResult;

/* The calls of SetInputMode (W59). */
typedef enum {
    LM_UI_ONLY,
    LM_GAME_ONLY,
    LM_GAME_AND_UI,
} LmInputModeCall;

/* An input config (R21). Every field is a 32-bit cell, so that the state can hold one. */
typedef struct {
    gint32 mode;    /* LmMode */
    gint32 capture; /* LmMouseCapture */
    gint32 lock;    /* LmMouseLock */
    gint32 hide_cursor;
    gint32 ignore_move;
    gint32 ignore_look;
} LmInputConfig;

/* Each is indexed by its enum and ends in NULL. */
extern const char *const lm_visibility_names[];
extern const char *const lm_mode_names[];
extern const char *const lm_mouse_capture_names[];
extern const char *const lm_mouse_lock_names[];
extern const char *const lm_input_method_names[];
extern const char *const lm_engine_names[];
extern const char *const lm_input_mode_call_names[];
extern const char *const lm_binding_scope_names[];
extern const char *const lm_domain_behavior_names[];
extern const char *const lm_phase_names[];
extern const char *const lm_handler_kind_names[];
extern const char *const lm_key_event_names[];
extern const char *const lm_result_names[];
extern const char *const lm_boolean_names[];

/* Whether two words are equal, ignoring letter case. Most comparisons end at the first two letters. */
static inline bool lm_same_word(const char *a, const char *b)
{
    if (!a[0] || !b[0])
        return a[0] == b[0];
    return (((a[0] ^ b[0]) | (a[1] ^ b[1])) & ~0x20) == 0 && g_ascii_strcasecmp(a, b) == 0;
}

/* The index of `word` in `names`, whatever its letter case, or LM_NONE. */
LmIndex lm_value_find(const char *const *names, const char *word);
