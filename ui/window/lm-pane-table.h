/* Every pane of the window. A new pane is a subclass of LmSessionPane and a row of this table. */
#pragma once

#include "ui/widgets/lm-session-pane.h"

typedef enum {
    LM_AREA_LEFT,     /* a tab left of the canvas */
    LM_AREA_RIGHT,    /* right of the canvas */
    LM_AREA_SENTENCE, /* across the window, under the canvas */
    LM_AREA_ROUTE,    /* the bottom row */
    LM_AREA_BOTTOM,   /* a tab at the end of the bottom row */
} LmPaneArea;

typedef struct {
    const char *name;  /* as lessons and lm_window_show_tab() spell it */
    const char *title; /* not yet translated */
    GType (*get_type)(void);
    LmPaneArea area;
} LmPaneInfo;

/* In the order of display. The last row has no name. */
extern const LmPaneInfo lm_pane_table[];
