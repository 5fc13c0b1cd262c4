#include "language/lm-keys.h"

#include <string.h>

/* The first rows are in the order of the LM_KEY_ constants. */
static const LmKeyInfo keys[] = {
    {"None", NULL, ""},
    {"Escape", "Esc", "Esc"},
    {"Enter", "Return", "Enter"},
    {"SpaceBar", "Space", "Space"},
    {"Tab", NULL, "Tab", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_NEXT},
    {"Up", "UpArrow", "↑", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_UP},
    {"Down", "DownArrow", "↓", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_DOWN},
    {"Left", "LeftArrow", "←", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_LEFT},
    {"Right", "RightArrow", "→", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_RIGHT},
    {"LeftMouseButton", "LMB", "LMB", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_NONE, true},
    {"RightMouseButton", "RMB", "RMB", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_NONE, true},
    {"MiddleMouseButton", "MMB", "MMB", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_NONE, true},
    {"Touch1", "Touch", "Touch", LM_METHOD_TOUCH, LM_DIRECTION_NONE, true},
    {"Gamepad_FaceButton_Bottom", "Pad_A Virtual_Accept Virtual_Gamepad_Accept", "A", LM_METHOD_GAMEPAD},
    {"Gamepad_FaceButton_Right", "Pad_B Virtual_Back Virtual_Gamepad_Back", "B", LM_METHOD_GAMEPAD},
    {"Gamepad_DPad_Up", "Pad_Up", "D↑", LM_METHOD_GAMEPAD, LM_DIRECTION_UP},
    {"Gamepad_DPad_Down", "Pad_Down", "D↓", LM_METHOD_GAMEPAD, LM_DIRECTION_DOWN},
    {"Gamepad_DPad_Left", "Pad_Left", "D←", LM_METHOD_GAMEPAD, LM_DIRECTION_LEFT},
    {"Gamepad_DPad_Right", "Pad_Right", "D→", LM_METHOD_GAMEPAD, LM_DIRECTION_RIGHT},
    {"Gamepad_FaceButton_Left", "Pad_X", "X", LM_METHOD_GAMEPAD},
    {"Gamepad_FaceButton_Top", "Pad_Y", "Y", LM_METHOD_GAMEPAD},
    {"Gamepad_LeftShoulder", "Pad_LB", "LB", LM_METHOD_GAMEPAD},
    {"Gamepad_RightShoulder", "Pad_RB", "RB", LM_METHOD_GAMEPAD},
    {"Gamepad_LeftTrigger", "Pad_LT", "LT", LM_METHOD_GAMEPAD},
    {"Gamepad_RightTrigger", "Pad_RT", "RT", LM_METHOD_GAMEPAD},
    {"Gamepad_LeftThumbstick", "Pad_LS", "LS", LM_METHOD_GAMEPAD},
    {"Gamepad_RightThumbstick", "Pad_RS", "RS", LM_METHOD_GAMEPAD},
    {"Gamepad_Special_Left", "Pad_Select Pad_View", "Select", LM_METHOD_GAMEPAD},
    {"Gamepad_Special_Right", "Pad_Start Pad_Menu", "Start", LM_METHOD_GAMEPAD},
    {"Gamepad_LeftStick_Up", "Pad_LS_Up", "LS↑", LM_METHOD_GAMEPAD},
    {"Gamepad_LeftStick_Down", "Pad_LS_Down", "LS↓", LM_METHOD_GAMEPAD},
    {"Gamepad_LeftStick_Left", "Pad_LS_Left", "LS←", LM_METHOD_GAMEPAD},
    {"Gamepad_LeftStick_Right", "Pad_LS_Right", "LS→", LM_METHOD_GAMEPAD},
    {"Gamepad_RightStick_Up", "Pad_RS_Up", "RS↑", LM_METHOD_GAMEPAD},
    {"Gamepad_RightStick_Down", "Pad_RS_Down", "RS↓", LM_METHOD_GAMEPAD},
    {"Gamepad_RightStick_Left", "Pad_RS_Left", "RS←", LM_METHOD_GAMEPAD},
    {"Gamepad_RightStick_Right", "Pad_RS_Right", "RS→", LM_METHOD_GAMEPAD},
    {"ThumbMouseButton", "Mouse4", "M4", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_NONE, true},
    {"ThumbMouseButton2", "Mouse5", "M5", LM_METHOD_MOUSE_KEYBOARD, LM_DIRECTION_NONE, true},
    {"MouseScrollUp", NULL, "Wheel↑"},
    {"MouseScrollDown", NULL, "Wheel↓"},
    {"A", NULL, "A"},
    {"B", NULL, "B"},
    {"C", NULL, "C"},
    {"D", NULL, "D"},
    {"E", NULL, "E"},
    {"F", NULL, "F"},
    {"G", NULL, "G"},
    {"H", NULL, "H"},
    {"I", NULL, "I"},
    {"J", NULL, "J"},
    {"K", NULL, "K"},
    {"L", NULL, "L"},
    {"M", NULL, "M"},
    {"N", NULL, "N"},
    {"O", NULL, "O"},
    {"P", NULL, "P"},
    {"Q", NULL, "Q"},
    {"R", NULL, "R"},
    {"S", NULL, "S"},
    {"T", NULL, "T"},
    {"U", NULL, "U"},
    {"V", NULL, "V"},
    {"W", NULL, "W"},
    {"X", NULL, "X"},
    {"Y", NULL, "Y"},
    {"Z", NULL, "Z"},
    {"Zero", "0", "0"},
    {"One", "1", "1"},
    {"Two", "2", "2"},
    {"Three", "3", "3"},
    {"Four", "4", "4"},
    {"Five", "5", "5"},
    {"Six", "6", "6"},
    {"Seven", "7", "7"},
    {"Eight", "8", "8"},
    {"Nine", "9", "9"},
    {"F1", NULL, "F1"},
    {"F2", NULL, "F2"},
    {"F3", NULL, "F3"},
    {"F4", NULL, "F4"},
    {"F5", NULL, "F5"},
    {"F6", NULL, "F6"},
    {"F7", NULL, "F7"},
    {"F8", NULL, "F8"},
    {"F9", NULL, "F9"},
    {"F10", NULL, "F10"},
    {"F11", NULL, "F11"},
    {"F12", NULL, "F12"},
    {"BackSpace", NULL, "Bksp"},
    {"Delete", "Del", "Del"},
    {"Insert", "Ins", "Ins"},
    {"Home", NULL, "Home"},
    {"End", NULL, "End"},
    {"PageUp", "PgUp", "PgUp"},
    {"PageDown", "PgDn", "PgDn"},
    {"Pause", NULL, "Pause"},
    {"CapsLock", NULL, "Caps"},
    {"NumLock", NULL, "NumLk"},
    {"ScrollLock", NULL, "ScrLk"},
    {"LeftShift", "Shift", "Shift"},
    {"RightShift", NULL, "RShift"},
    {"LeftControl", "Ctrl Control", "Ctrl"},
    {"RightControl", NULL, "RCtrl"},
    {"LeftAlt", "Alt", "Alt"},
    {"RightAlt", NULL, "RAlt"},
    {"LeftCommand", "Cmd", "Cmd"},
    {"RightCommand", NULL, "RCmd"},
    {"NumPadZero", "Num0", "Num0"},
    {"NumPadOne", "Num1", "Num1"},
    {"NumPadTwo", "Num2", "Num2"},
    {"NumPadThree", "Num3", "Num3"},
    {"NumPadFour", "Num4", "Num4"},
    {"NumPadFive", "Num5", "Num5"},
    {"NumPadSix", "Num6", "Num6"},
    {"NumPadSeven", "Num7", "Num7"},
    {"NumPadEight", "Num8", "Num8"},
    {"NumPadNine", "Num9", "Num9"},
    {"Multiply", NULL, "Num*"},
    {"Add", NULL, "Num+"},
    {"Subtract", NULL, "Num-"},
    {"Decimal", NULL, "Num."},
    {"Divide", NULL, "Num/"},
    {"Semicolon", NULL, ";"},
    {"Equals", NULL, "="},
    {"Comma", NULL, ","},
    {"Underscore", NULL, "_"},
    {"Hyphen", "Minus", "-"},
    {"Period", NULL, "."},
    {"Slash", NULL, "/"},
    {"Tilde", NULL, "`"},
    {"LeftBracket", NULL, "["},
    {"Backslash", NULL, "\\"},
    {"RightBracket", NULL, "]"},
    {"Apostrophe", NULL, "'"},
    {"Ampersand", NULL, "&"},
    {"Asterix", NULL, "*"},
    {"Caret", NULL, "^"},
    {"Colon", NULL, ":"},
    {"Dollar", NULL, "$"},
    {"Exclamation", NULL, "!"},
    {"LeftParantheses", NULL, "("},
    {"RightParantheses", NULL, ")"},
    {"Quote", NULL, "\""},
    {"Android_Back", NULL, "Back", LM_METHOD_TOUCH},
    {"Android_Menu", NULL, "Menu", LM_METHOD_TOUCH},
};

LmKey lm_key_count(void)
{
    return G_N_ELEMENTS(keys);
}

const LmKeyInfo *lm_key_info(LmKey key)
{
    return &keys[key];
}

static bool is_among(const char *name, const char *aliases)
{
    gsize length = strlen(name);
    while (aliases && *aliases) {
        gsize alias_length = strcspn(aliases, " ");
        if (alias_length == length && g_ascii_strncasecmp(aliases, name, length) == 0)
            return true;
        aliases += alias_length + (aliases[alias_length] == ' ');
    }
    return false;
}

LmKey lm_key_find(const char *name)
{
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++)
        if (lm_same_word(keys[key].name, name))
            return key;
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++)
        if (is_among(name, keys[key].aliases))
            return key;
    return LM_KEY_NONE;
}

LmEventType lm_key_navigation(LmKey key)
{
    if (keys[key].direction != LM_DIRECTION_NONE)
        return LM_EVENT_NAVIGATION_MOVE;
    if (key == LM_KEY_ENTER || key == LM_KEY_SPACE || key == LM_KEY_PAD_ACCEPT)
        return LM_EVENT_NAVIGATION_SUBMIT;
    return key == LM_KEY_ESCAPE || key == LM_KEY_PAD_CANCEL ? LM_EVENT_NAVIGATION_CANCEL : LM_EVENT_NONE;
}
