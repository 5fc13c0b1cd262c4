/* Shared by the canvas and its handling of mouse and keys. */
#pragma once

#include "ui/canvas/lm-canvas.h"
#include "ui/canvas/lm-picture.h"
#include "ui/session/lm-session-inspect.h"

#define LM_ZOOM_STEP 1.25F

typedef enum {
    LM_DRAG_NONE,
    LM_DRAG_UNDECIDED, /* a button is down, and this may yet be a click */
    LM_DRAG_HOLD,      /* the layout has been told of the press */
    LM_DRAG_PAN,
} LmDrag;

struct _LmCanvas {
    AdwBin parent_instance;
    LmSession *session;
    LmPicture *picture;
    GtkLabel *notice;
    GtkWidget *show_button; /* on a canvas that is blank because its menu is collapsed */
    GtkWidget *tools;
    GtkMenuButton *zoom_button;
    GSimpleActionGroup *actions;
    guint overlays[2]; /* those that are on, in Test Input and in Inspect Layout */
    LmIndex pointed;   /* the element under the mouse or the cross hairs, or LM_NONE */
    LmPoint last_pick; /* where the last click selected an element */

    LmPoint spot; /* of the mouse, or of the cross hairs */
    bool has_spot;
    LmDrag drag;
    LmKey button;
    LmPoint drag_start, drag_last;
    guint hold_timer;
};

/* lm-canvas-input.c */
void lm_canvas_add_controllers(LmCanvas *self);

/* lm-canvas-menus.c */
void lm_canvas_add_menus(LmCanvas *self);
/* Applies the workspace's overlays to the picture and the menu. */
void lm_canvas_apply_overlays(LmCanvas *self);
bool lm_canvas_shows(LmCanvas *self, LmOverlayKind overlay);

/* lm-canvas.c */
void lm_canvas_point_at(LmCanvas *self, LmIndex element);
