#include "language/lm-events.h"

#include <string.h>

const LmEventInfo lm_event_table[LM_N_EVENT_TYPES] = {
    [LM_EVENT_NONE] = {"None"},
    [LM_EVENT_KEY_DOWN] = {"KeyDown", LM_CATEGORY_KEYBOARD, true, true, true, .aim = LM_AIM_FOCUS},
    [LM_EVENT_KEY_UP] = {"KeyUp", LM_CATEGORY_KEYBOARD, true, true, true, .aim = LM_AIM_FOCUS},
    [LM_EVENT_NAVIGATION_MOVE] = {"NavigationMove", LM_CATEGORY_NAVIGATION, true, true, true,
                                  .aim = LM_AIM_FOCUS},
    [LM_EVENT_NAVIGATION_SUBMIT] = {"NavigationSubmit", LM_CATEGORY_NAVIGATION, true, true, true,
                                    .aim = LM_AIM_FOCUS},
    [LM_EVENT_NAVIGATION_CANCEL] = {"NavigationCancel", LM_CATEGORY_NAVIGATION, true, true, true,
                                    .aim = LM_AIM_FOCUS},
    [LM_EVENT_POINTER_DOWN] = {"PointerDown", LM_CATEGORY_POINTER_DOWN, true, true, true, LM_EVENT_MOUSE_DOWN,
                               .aim = LM_AIM_CAPTOR},
    [LM_EVENT_MOUSE_DOWN] = {"MouseDown", LM_CATEGORY_POINTER_DOWN, true, true, true, .aim = LM_AIM_CAPTOR},
    [LM_EVENT_POINTER_MOVE] = {"PointerMove", LM_CATEGORY_POINTER_MOVE, true, true, false,
                               LM_EVENT_MOUSE_MOVE, .aim = LM_AIM_CAPTOR},
    [LM_EVENT_MOUSE_MOVE] = {"MouseMove", LM_CATEGORY_POINTER_MOVE, true, true, false, .aim = LM_AIM_CAPTOR},
    [LM_EVENT_POINTER_UP] = {"PointerUp", LM_CATEGORY_POINTER, true, true, true, LM_EVENT_MOUSE_UP,
                             .aim = LM_AIM_CAPTOR},
    [LM_EVENT_POINTER_CANCEL] = {"PointerCancel", LM_CATEGORY_POINTER, true, true, true, LM_EVENT_MOUSE_UP,
                                 .aim = LM_AIM_CAPTOR},
    [LM_EVENT_MOUSE_UP] = {"MouseUp", LM_CATEGORY_POINTER, true, true, true, .aim = LM_AIM_CAPTOR},
    [LM_EVENT_CLICK] = {"Click", LM_CATEGORY_POINTER, true, true, true, .aim = LM_AIM_CAPTOR},
    [LM_EVENT_WHEEL] = {"Wheel", LM_CATEGORY_POINTER, true, true, true, .aim = LM_AIM_PICKED},
    [LM_EVENT_POINTER_OVER] = {"PointerOver", LM_CATEGORY_ENTER_LEAVE, true, true, false,
                               .notice = LM_NOTICE_POINTER_HOVER},
    [LM_EVENT_POINTER_OUT] = {"PointerOut", LM_CATEGORY_ENTER_LEAVE, true, true, false,
                              .notice = LM_NOTICE_POINTER_HOVER},
    [LM_EVENT_MOUSE_OVER] = {"MouseOver", LM_CATEGORY_ENTER_LEAVE, true, true, false,
                             .notice = LM_NOTICE_MOUSE_HOVER},
    [LM_EVENT_MOUSE_OUT] = {"MouseOut", LM_CATEGORY_ENTER_LEAVE, true, true, false,
                            .notice = LM_NOTICE_MOUSE_HOVER},
    [LM_EVENT_POINTER_ENTER] = {"PointerEnter", LM_CATEGORY_ENTER_LEAVE, true, false, false,
                                .notice = LM_NOTICE_POINTER_HOVER},
    [LM_EVENT_POINTER_LEAVE] = {"PointerLeave", LM_CATEGORY_ENTER_LEAVE, true, false, false,
                                .notice = LM_NOTICE_POINTER_HOVER},
    [LM_EVENT_MOUSE_ENTER] = {"MouseEnter", LM_CATEGORY_ENTER_LEAVE, true, false, false,
                              .notice = LM_NOTICE_MOUSE_HOVER},
    [LM_EVENT_MOUSE_LEAVE] = {"MouseLeave", LM_CATEGORY_ENTER_LEAVE, true, false, false,
                              .notice = LM_NOTICE_MOUSE_HOVER},
    [LM_EVENT_POINTER_CAPTURE] = {"PointerCapture", LM_CATEGORY_POINTER, true, true, false,
                                  .notice = LM_NOTICE_CAPTURE},
    [LM_EVENT_POINTER_CAPTURE_OUT] = {"PointerCaptureOut", LM_CATEGORY_POINTER, true, true, false,
                                      .notice = LM_NOTICE_CAPTURE},
    [LM_EVENT_MOUSE_CAPTURE] = {"MouseCapture", LM_CATEGORY_POINTER, true, true, false,
                                .notice = LM_NOTICE_CAPTURE},
    [LM_EVENT_MOUSE_CAPTURE_OUT] = {"MouseCaptureOut", LM_CATEGORY_POINTER, true, true, false,
                                    .notice = LM_NOTICE_CAPTURE},
    [LM_EVENT_FOCUS_OUT] = {"FocusOut", LM_CATEGORY_FOCUS, true, true, false, .notice = LM_NOTICE_FOCUS},
    [LM_EVENT_FOCUS_IN] = {"FocusIn", LM_CATEGORY_FOCUS, true, true, false, .notice = LM_NOTICE_FOCUS},
    [LM_EVENT_BLUR] = {"Blur", LM_CATEGORY_FOCUS, true, false, false, .notice = LM_NOTICE_FOCUS},
    [LM_EVENT_FOCUS] = {"Focus", LM_CATEGORY_FOCUS, true, false, false, .notice = LM_NOTICE_FOCUS},
    [LM_EVENT_CHANGE] = {"Change", LM_CATEGORY_CHANGE_VALUE, true, true, false},
    [LM_EVENT_ATTACH_TO_PANEL] = {"AttachToPanel", LM_CATEGORY_CHANGE_PANEL, false, false, false},
    [LM_EVENT_DETACH_FROM_PANEL] = {"DetachFromPanel", LM_CATEGORY_CHANGE_PANEL, false, false, false},
    [LM_EVENT_GEOMETRY_CHANGED] = {"GeometryChanged", LM_CATEGORY_GEOMETRY, false, false, false},
    [LM_EVENT_REPAINT] = {"Repaint", LM_CATEGORY_IMGUI, true, true, false},
};

LmEventType lm_event_find(const char *name)
{
    for (LmEventType type = LM_EVENT_NONE + 1; type < LM_N_EVENT_TYPES; type++) {
        const char *known = lm_event_table[type].name;
        if (known[0] != (name[0] & ~0x20))
            continue;
        gsize length = strlen(known);
        if (g_ascii_strncasecmp(known, name, length) == 0 &&
            (name[length] == '\0' || g_ascii_strcasecmp(name + length, "Event") == 0))
            return type;
    }
    return LM_EVENT_NONE;
}
