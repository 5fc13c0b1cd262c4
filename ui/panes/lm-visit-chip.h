/* One handler or binding in the path pane, and what became of it. A click goes to its step. */
#pragma once

#include <adwaita.h>

#include "trace/lm-path.h"
#include "ui/session/lm-session.h"

#define LM_TYPE_VISIT_CHIP (lm_visit_chip_get_type())
G_DECLARE_FINAL_TYPE(LmVisitChip, lm_visit_chip, LM, VISIT_CHIP, AdwBin)

/* The session must outlive it. */
LmVisitChip *lm_visit_chip_new(LmSession *session, const LmVisit *visit);
/* The visit's number, for the caller to put on a rail beside the chip. */
GtkWidget *lm_visit_chip_get_number(LmVisitChip *self);
/* Shows the same visit at another cursor. */
void lm_visit_chip_update(LmVisitChip *self, const LmVisit *visit);
