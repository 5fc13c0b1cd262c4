/* One handler or binding in the path pane: its number, name and fate. A click goes to its step. */
#pragma once

#include "trace/lm-path.h"
#include "ui/session/lm-session.h"

#include <adwaita.h>

#define LM_TYPE_VISIT_CHIP (lm_visit_chip_get_type())
G_DECLARE_FINAL_TYPE(LmVisitChip, lm_visit_chip, LM, VISIT_CHIP, AdwBin)

/* The session must outlive it. */
LmVisitChip *lm_visit_chip_new(LmSession *session, const LmVisit *visit);
/* For the same visit, at another cursor. */
void lm_visit_chip_update(LmVisitChip *self, const LmVisit *visit);
