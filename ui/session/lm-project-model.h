/* The project that the session's document comes from: its entries, their previews, and the inputs that each
 * screen had when the user left it. Listing and previews run in background jobs, so no screen waits for them.
 *
 * Signals:
 *   "changed"  another project or screen is open, or the entries have been listed */
#pragma once

#include "ui/session/lm-screen-item.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_PROJECT_MODEL (lm_project_model_get_type())
G_DECLARE_FINAL_TYPE(LmProjectModel, lm_project_model, LM, PROJECT_MODEL, GObject)

LmProjectModel *lm_project_model_new(LmSession *session);

/* The name of the project's folder, or NULL if the document is in no project. */
const char *lm_project_model_get_name(LmProjectModel *self);
/* The open screen's path in the project, or NULL. */
const char *lm_project_model_get_current(LmProjectModel *self);
/* LmScreenItem, the screens first. It is empty until the first listing has ended. */
const GPtrArray *lm_project_model_get_items(LmProjectModel *self);
bool lm_project_model_is_listing(LmProjectModel *self);
/* Lists the project again, as assets may have come or gone. */
void lm_project_model_refresh(LmProjectModel *self);

/* Asks for a preview, unless the item has a fresh one. They are made one at a time, in the order asked. */
void lm_project_model_want_preview(LmProjectModel *self, LmScreenItem *item, bool is_dark);
/* Forgets the previews that have been asked for and not yet begun. */
void lm_project_model_drop_requests(LmProjectModel *self);

/* Remembers the open screen's inputs, and returns the request that opens `item` with its own. */
LmLoadRequest lm_project_model_switch_to(LmProjectModel *self, const LmScreenItem *item);
