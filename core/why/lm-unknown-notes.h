/* Adds to answers and summaries what the document does not know, so that they claim no more than it tells. */
#pragma once

#include "why/lm-summary-private.h"
#include "why/lm-why-context.h"

/* Links the unknowns that bear on an answer about `culprit`. Returns a sentence for its text, or NULL. */
const char *lm_why_note_unknowns(LmWhyContext *why, LmIndex culprit);
/* Adds as causes the opaque scripts that the input ran, and the unknowns that could change its outcome. */
void lm_draft_unknowns(LmDraft *draft);
