/* One fault of a layout. It owns its strings, so it outlasts the search and the document. */
#pragma once

#include "state/lm-history.h"

typedef struct {
    LmCheckCode code;
    char *element; /* its id */
    char *file;
    guint32 line, column;
    char *symptom;  /* a sentence on what the player sees */
    char *remedy;   /* and one on how to mend it */
    char *scenario; /* a shortest one that shows it; NULL where no input is needed, or none does */
    char *question; /* what `why` should be asked at its end, or NULL */
    /* The step that decides: the last of this kind, about the handler, binding or element of this name. */
    LmStepKind step_kind;
    char *step_subject; /* NULL for any */
} LmFinding;

void lm_finding_free(LmFinding *finding);

static inline LmPlace lm_finding_place(const LmFinding *finding)
{
    return (LmPlace){finding->file, finding->line, finding->column};
}

/* Symptom and remedy together. */
char *lm_finding_message(const LmFinding *finding);
/* Its deciding step in a world that has run its scenario, or LM_NONE. */
LmIndex lm_finding_locate(const LmFinding *finding, const LmWorld *world);

/* Translated: what the code stands for, in a sentence. */
const char *lm_check_code_summary(LmCheckCode code);
