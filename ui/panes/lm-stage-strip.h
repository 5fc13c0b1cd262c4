/* The stages that an input passes through, from the queue to the game, with the current one marked. */
#pragma once

#include <gtk/gtk.h>

#include "document/lm-document.h"
#include "trace/lm-sentence.h"

#define LM_TYPE_STAGE_STRIP (lm_stage_strip_get_type())
G_DECLARE_FINAL_TYPE(LmStageStrip, lm_stage_strip, LM, STAGE_STRIP, GtkBox)

LmStageStrip *lm_stage_strip_new(void);
/* Without a router, the strip ends at the last stage of the dispatcher. */
void lm_stage_strip_show(LmStageStrip *self, LmStage current, const LmDocument *document);
