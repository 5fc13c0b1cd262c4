/* The table of event types, by Unity's names. */
#pragma once

#include "base/lm-base.h"

typedef enum {
    LM_EVENT_NONE,
    LM_EVENT_KEY_DOWN,
    LM_EVENT_KEY_UP,
    LM_EVENT_NAVIGATION_MOVE,
    LM_EVENT_NAVIGATION_SUBMIT,
    LM_EVENT_NAVIGATION_CANCEL,
    LM_EVENT_POINTER_DOWN,
    LM_EVENT_POINTER_MOVE,
    LM_EVENT_POINTER_UP,
    LM_EVENT_POINTER_CANCEL,
    LM_EVENT_MOUSE_DOWN,
    LM_EVENT_MOUSE_MOVE,
    LM_EVENT_MOUSE_UP,
    LM_EVENT_CLICK,
    LM_EVENT_WHEEL,
    LM_EVENT_POINTER_OVER,
    LM_EVENT_POINTER_OUT,
    LM_EVENT_POINTER_ENTER,
    LM_EVENT_POINTER_LEAVE,
    LM_EVENT_MOUSE_OVER,
    LM_EVENT_MOUSE_OUT,
    LM_EVENT_MOUSE_ENTER,
    LM_EVENT_MOUSE_LEAVE,
    LM_EVENT_POINTER_CAPTURE,
    LM_EVENT_POINTER_CAPTURE_OUT,
    LM_EVENT_MOUSE_CAPTURE,
    LM_EVENT_MOUSE_CAPTURE_OUT,
    LM_EVENT_FOCUS_OUT,
    LM_EVENT_FOCUS_IN,
    LM_EVENT_BLUR,
    LM_EVENT_FOCUS,
    LM_EVENT_CHANGE,
    LM_EVENT_ATTACH_TO_PANEL,
    LM_EVENT_DETACH_FROM_PANEL,
    LM_EVENT_GEOMETRY_CHANGED,
    LM_EVENT_REPAINT,
    LM_N_EVENT_TYPES,
} LmEventType;

/* An element on the path is skipped unless it has a handler in the event's category (D14, D15). */
typedef enum {
    LM_CATEGORY_KEYBOARD,
    LM_CATEGORY_NAVIGATION,
    LM_CATEGORY_POINTER_DOWN,
    LM_CATEGORY_POINTER_MOVE,
    LM_CATEGORY_POINTER,
    LM_CATEGORY_ENTER_LEAVE,
    LM_CATEGORY_FOCUS,
    LM_CATEGORY_CHANGE_VALUE,
    LM_CATEGORY_CHANGE_PANEL,
    LM_CATEGORY_GEOMETRY,
    LM_CATEGORY_IMGUI,
    LM_N_CATEGORIES,
} LmCategory;

/* How an event that has no target gets one (D25, D26). */
typedef enum {
    LM_AIM_ROOT,
    LM_AIM_FOCUS,
    LM_AIM_CAPTOR, /* or the picked element, if nothing has captured the pointer */
    LM_AIM_PICKED,
} LmAim;

/* What an event reports, if it only reports a change. */
typedef enum {
    LM_NOTICE_NONE,
    LM_NOTICE_POINTER_HOVER,
    LM_NOTICE_MOUSE_HOVER,
    LM_NOTICE_CAPTURE,
    LM_NOTICE_FOCUS,
} LmNotice;

typedef struct {
    const char *name; /* without "Event" */
    LmCategory category;
    bool trickles;
    bool bubbles;
    bool skips_disabled;
    LmEventType twin; /* the compatibility mouse event that it carries (D33), or LM_EVENT_NONE */
    LmAim aim;
    LmNotice notice;
} LmEventInfo;

extern const LmEventInfo lm_event_table[LM_N_EVENT_TYPES];

/* A key or navigation event. */
static inline bool lm_event_is_for_focus(LmEventType type)
{
    return lm_event_table[type].aim == LM_AIM_FOCUS;
}

/* A press, move, release, click or turn of the wheel: the events that have a position. */
static inline bool lm_event_is_for_pointer(LmEventType type)
{
    return lm_event_table[type].aim == LM_AIM_CAPTOR || lm_event_table[type].aim == LM_AIM_PICKED;
}

/* With or without "Event", in any letter case. LM_EVENT_NONE if there is none. */
LmEventType lm_event_find(const char *name);
