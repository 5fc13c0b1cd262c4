/* What differs between the engines that a layout can follow. */
#pragma once

#include "base/lm-diagnostics.h"
#include "document/lm-document.h"

typedef struct {
    LmEventType type;      /* LM_EVENT_NONE for a key that does not navigate */
    LmDirection direction; /* of a NavigationMove */
} LmKeyNavigation;

/* The navigation event that a key stands for (P7, N2). */
LmKeyNavigation lm_engine_navigation(const LmDocument *document, LmKey key, LmModifiers modifiers);

/* The way that one of the left stick's four keys pushes it; none for any other key. */
LmDirection lm_left_stick_direction(LmKey key);

/* Whether Slate sends the key to the widget under the pointer. The thumb buttons follow focus instead (W7).
 */
static inline bool lm_slate_is_pointer_key(LmKey key)
{
    return key == LM_KEY_LEFT_MOUSE || key == LM_KEY_RIGHT_MOUSE || key == LM_KEY_MIDDLE_MOUSE ||
           key == LM_KEY_TOUCH;
}

static inline bool lm_engine_is_pointer_key(const LmDocument *document, LmKey key)
{
    return document->engine == LM_ENGINE_UNREAL ? lm_slate_is_pointer_key(key) : lm_key_info(key)->is_pointer;
}

/* Whether the event is input that Slate only bubbles: all but the presses (W2). */
static inline bool lm_slate_skips_preview(LmEventType type)
{
    return type == LM_EVENT_KEY_UP ||
           (lm_event_is_for_pointer(type) && lm_event_table[type].category != LM_CATEGORY_POINTER_DOWN);
}

/* Reports each thing in the layout that its engine does not have. */
void lm_engine_check_layout(const LmDocument *document, LmPlace settings, LmDiagnostics *diagnostics);
