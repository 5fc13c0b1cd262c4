/* The tables from which steps are put into words. */
#pragma once

#include "state/lm-element-names.h"
#include "trace/lm-engine-words.h"
#include "trace/lm-phrase.h"
#include "trace/lm-step-kinds.h"

/* A further condition for a wording. */
enum {
    LM_ALWAYS,
    LM_IF_NO_SUBJECT,
    LM_IF_NO_OBJECT,
    LM_IF_ZERO,       /* its count is */
    LM_IF_GAME,       /* its binding is the game's */
    LM_IF_TRICKLE,    /* its handler's phase is */
    LM_IF_AT_TARGET,  /* its handler is on the event's target */
    LM_IF_OF_ELEMENT, /* its query names an element */
    LM_IF_DETAIL,     /* plus the detail */
};

/* The first that fits a step is used. A reason of NONE fits any. A table ends with a row with no label. */
typedef struct {
    LmStepKind kind;
    LmReason reason;
    int condition;
    const char *label;
    const char *sentence;
} LmWording;

extern const LmWording lm_command_wordings[];
extern const LmWording lm_dispatch_wordings[];
extern const LmWording lm_router_wordings[];

/* The step's sentence and its label, as phrases. */
char *lm_step_phrase(const LmWorld *world, LmIndex step);
char *lm_step_label_phrase(const LmWorld *world, LmIndex step);
/* The names in a step. They live as long as the world. */
LmSlots lm_step_slots(const LmWorld *world, const LmStep *step);

/* A verdict as a clause: "HUD is not the active root; Pause is". */
char *lm_verdict_clause(const LmWorld *world, LmVerdict verdict, LmIndex element);
/* Likewise the reason of a step that skips a handler or a binding. */
char *lm_skip_clause(const LmWorld *world, const LmStep *skip);
