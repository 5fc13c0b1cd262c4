/* Everything under a point of the canvas, front first, with why each is passed over. */
#pragma once

#include "scene/lm-scene.h"
#include "ui/session/lm-session.h"

#include <adwaita.h>

#define LM_TYPE_PICK_LIST (lm_pick_list_get_type())
G_DECLARE_FINAL_TYPE(LmPickList, lm_pick_list, LM, PICK_LIST, AdwBin)

LmPickList *lm_pick_list_new(LmSession *session);
/* NULL hides the list. */
void lm_pick_list_set_point(LmPickList *self, const LmPoint *point);
/* The element that a click there would reach, or LM_NONE. */
LmIndex lm_pick_list_get_picked(LmPickList *self);
