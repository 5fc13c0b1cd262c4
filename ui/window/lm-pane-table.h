/* Every pane of the window. A new pane is a subclass of LmSessionPane and a row of this table. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

typedef enum {
    LM_AREA_NONE, /* not in that workspace */
    LM_AREA_LEFT,
    LM_AREA_RIGHT,
    LM_AREA_UNDER_CANVAS,
    LM_AREA_ANSWER, /* in the Answer's place, except while that shows a page that the user asked for */
    LM_AREA_BOTTOM, /* under the Answer: a tab in Test Input, and side by side in Inspect Layout */
} LmPaneArea;

typedef enum {
    LM_PANE_BARE = 1 << 0,          /* no heading and no card */
    LM_PANE_OWN_CARDS = 1 << 1,     /* a heading, but it draws its own cards */
    LM_PANE_FILLS = 1 << 2,         /* takes the height that the others leave */
    LM_PANE_FOLDS_FIRST = 1 << 3,   /* folds itself when its column runs out of room */
    LM_PANE_NEEDS_ROUTER = 1 << 4,  /* only for a layout with activatables */
    LM_PANE_REPLACES_TREE = 1 << 5, /* in Test Input, only for a layout without activatables */
} LmPaneFlags;

typedef struct {
    const char *name;  /* as lessons and lm_window_show_tab() spell it */
    const char *title; /* not yet translated */
    GType (*get_type)(void);
    LmPaneArea in_test_input, in_inspect_layout;
    LmPaneFlags flags;
} LmPaneInfo;

/* In the order of display. The last row has no name. */
extern const LmPaneInfo lm_pane_table[];
