/* Modifier keys, and the characters that keys type. */
#include "language/lm-keys.h"

#include <string.h>

static const char *const prefixes[] = {
    "", "Shift+", "Ctrl+", "Ctrl+Shift+", "Alt+", "Alt+Shift+", "Ctrl+Alt+", "Ctrl+Alt+Shift+",
};
G_STATIC_ASSERT(G_N_ELEMENTS(prefixes) == (LM_MOD_SHIFT | LM_MOD_CTRL | LM_MOD_ALT) + 1);

const char *lm_modifiers_prefix(LmModifiers modifiers)
{
    return prefixes[modifiers];
}

const char *lm_modifiers_skip(const char *word, LmModifiers *modifiers)
{
    LmModifiers found = 0;

    for (LmModifiers each = LM_MOD_SHIFT; each <= LM_MOD_ALT;) {
        if (!(found & each) && g_ascii_strncasecmp(word, prefixes[each], strlen(prefixes[each])) == 0) {
            word += strlen(prefixes[each]);
            found |= each;
            each = LM_MOD_SHIFT;
        } else {
            each <<= 1;
        }
    }
    if (modifiers)
        *modifiers = found;
    return word;
}

/* The character on a number pad key, whose cap is "Num7" or the like; else 0. */
static char number_pad_character(const char *cap)
{
    return g_str_has_prefix(cap, "Num") && strlen(cap) == 4 ? cap[3] : '\0';
}

gunichar lm_key_character(LmKey key, LmModifiers modifiers)
{
    static const char plain[] = "`1234567890-=[]\\;',./";
    static const char shifted[] = "~!@#$%^&*()_+{}|:\"<>?";
    const LmKeyInfo *info = lm_key_info(key);

    if (key == LM_KEY_NONE || info->method != LM_METHOD_MOUSE_KEYBOARD ||
        (modifiers & (LM_MOD_CTRL | LM_MOD_ALT)))
        return 0;
    if (key == LM_KEY_ENTER)
        return '\n';
    if (key == LM_KEY_TAB)
        return '\t';
    if (key == LM_KEY_SPACE)
        return ' ';
    if (info->cap[1] != '\0')
        return number_pad_character(info->cap);
    if (!(modifiers & LM_MOD_SHIFT))
        return g_ascii_tolower(info->cap[0]);

    const char *unshifted = strchr(plain, info->cap[0]);
    return unshifted ? shifted[unshifted - plain] : info->cap[0];
}

LmKey lm_key_for_character(gunichar character, LmModifiers *modifiers)
{
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++) {
        *modifiers = lm_key_character(key, 0) == character ? 0 : LM_MOD_SHIFT;
        if (lm_key_character(key, *modifiers) == character && !number_pad_character(lm_key_info(key)->cap))
            return key;
    }
    *modifiers = 0;
    return LM_KEY_NONE;
}
