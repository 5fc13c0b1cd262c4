/* The table of keys, by Unreal's names. */
#pragma once

#include "language/lm-events.h"
#include "language/lm-values.h"

/* An index into the table, below lm_key_count(). Only the keys that rules single out have constants. */
typedef gint32 LmKey;
enum {
    LM_KEY_NONE,
    LM_KEY_ESCAPE,
    LM_KEY_ENTER,
    LM_KEY_SPACE,
    LM_KEY_TAB,
    LM_KEY_UP,
    LM_KEY_DOWN,
    LM_KEY_LEFT,
    LM_KEY_RIGHT,
    LM_KEY_LEFT_MOUSE,
    LM_KEY_RIGHT_MOUSE,
    LM_KEY_MIDDLE_MOUSE,
    LM_KEY_TOUCH,
    LM_KEY_PAD_ACCEPT, /* Gamepad_FaceButton_Bottom */
    LM_KEY_PAD_CANCEL, /* Gamepad_FaceButton_Right */
    LM_KEY_PAD_UP,
    LM_KEY_PAD_DOWN,
    LM_KEY_PAD_LEFT,
    LM_KEY_PAD_RIGHT,
};

typedef enum {
    LM_DIRECTION_NONE,
    LM_DIRECTION_UP,
    LM_DIRECTION_DOWN,
    LM_DIRECTION_LEFT,
    LM_DIRECTION_RIGHT,
    LM_DIRECTION_NEXT,
    LM_DIRECTION_PREVIOUS,
} LmDirection;

/* The modifier keys that are down with a key. */
typedef enum {
    LM_MOD_SHIFT = 1 << 0,
    LM_MOD_CTRL = 1 << 1,
    LM_MOD_ALT = 1 << 2,
} LmModifiers;

typedef struct {
    const char *name;
    const char *aliases; /* with spaces between; may be NULL */
    const char *cap;     /* what a key cap or a pad button shows: "Esc", "A", "RB" */
    LmInputMethod method;
    LmDirection direction; /* where a move key takes focus (P7); Next for Tab */
    bool is_pointer;       /* a mouse button or Touch1 */
} LmKeyInfo;

LmKey lm_key_count(void);
const LmKeyInfo *lm_key_info(LmKey key);
/* By name or alias, in any letter case. LM_KEY_NONE if there is none. */
LmKey lm_key_find(const char *name);

/* The KEY of Ctrl+Shift+KEY and the like, in any order and letter case. `modifiers` may be NULL. */
const char *lm_modifiers_skip(const char *word, LmModifiers *modifiers);
/* "Ctrl+Shift+", or "" for none. */
const char *lm_modifiers_prefix(LmModifiers modifiers);

/* What the key types on a US keyboard, or 0. Enter and Tab type their control characters. */
gunichar lm_key_character(LmKey key, LmModifiers modifiers);
/* The key that types the character on a US keyboard, or LM_KEY_NONE. */
LmKey lm_key_for_character(gunichar character, LmModifiers *modifiers);

/* The navigation event that the key stands for in the combined engine (P7), or LM_EVENT_NONE.
 * lm_engine_navigation() answers for any engine. */
LmEventType lm_key_navigation(LmKey key);
