/* The part of the session that Inspect Layout adds: what the user points at, and changes.
 *
 * The session emits "hovered" () at once when the hovered element changes. */
#pragma once

#include "inspect/lm-overrides.h"
#include "scene/lm-scene.h"
#include "ui/session/lm-session.h"

/* Whether the parts of controls can be listed and picked. */
bool lm_session_shows_parts(LmSession *self);
void lm_session_show_parts(LmSession *self, bool shows_parts);

/* The element that the canvas highlights, or LM_NONE. */
LmIndex lm_session_get_hovered(LmSession *self);
void lm_session_hover(LmSession *self, LmIndex element);

/* Selects an element that the user picked at a point of the layout. */
void lm_session_select_at(LmSession *self, LmIndex element, LmPoint point);
/* The point that was picked or, once the selection is elsewhere, its centre. False if there is none. */
bool lm_session_get_point(LmSession *self, LmPoint *point);

/* Makes or takes back changes, and replays the inputs after them. One Undo reverts all of the edits. */
void lm_session_override(LmSession *self, const LmOverride *edits, guint n_edits);
/* Loads the layout again at a size such as "1280x720", or at its own for NULL, and replays the inputs. */
void lm_session_set_screen(LmSession *self, const char *size);

/* Has the panes updated and arranged again, after something outside the session has changed one of them. */
void lm_session_review_panes(LmSession *self);
