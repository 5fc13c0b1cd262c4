/* Shared by the canvas and its handling of mouse and keys. */
#pragma once

#include "ui/canvas/lm-canvas.h"
#include "ui/canvas/lm-pick-list.h"
#include "ui/canvas/lm-picture.h"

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
    LmPickList *pick_list;
    GtkWidget *notice;
    GtkWidget *show_button; /* on a canvas that is blank because its menu is collapsed */
    GtkWidget *tools;
    GtkWidget *inject_button, *pick_button, *zoom_button;
    bool is_picking;
    bool is_pinned; /* a click has fixed the point that the pick list is for */

    LmPoint spot; /* of the mouse, or of the cross hairs */
    bool has_spot;
    LmDrag drag;
    LmKey button;
    LmPoint drag_start, drag_last;
    guint hold_timer;
};

void lm_canvas_add_controllers(LmCanvas *self);
/* Ends what the pick mode shows. */
void lm_canvas_clear_pick(LmCanvas *self);
