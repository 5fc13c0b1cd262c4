/* What the debugger knows about each kind of step. A new kind needs its value in state/lm-step.h, one row in
 * lm-step-kinds.c, and its wording in one of the lm-wording-*.c tables. */
#pragma once

#include "trace/lm-sentence.h"

/* What a step's subject or object refers to, with the slots that it fills in the step's wording. */
typedef enum {
    LM_IS_NOTHING,
    LM_IS_ELEMENT,   /* {element} */
    LM_IS_OTHER,     /* {other} */
    LM_IS_CONTAINER, /* {container} */
    LM_IS_HANDLER,   /* {handler}, {element} */
    LM_IS_BINDING,   /* {binding}, {element}, {action} */
    LM_IS_EVENT,     /* {event}, {target} */
    LM_IS_KEY,       /* {key} */
    LM_IS_COMMAND,   /* {command} */
    LM_IS_DOMAIN,    /* {domain} */
    LM_IS_VARIABLE,  /* {fact} */
    LM_IS_CONTEXT,   /* {context} */
    LM_IS_MAPPING,   /* {context}, {action}, {key} */
    LM_IS_MODE,      /* {mode} */
    LM_IS_COUNT,     /* {count} */
    LM_IS_NUMBER,    /* {number} */
    LM_IS_TEXT,      /* {value} */
} LmOperandKind;

/* The groups by which the trace can be filtered. */
typedef enum {
    LM_SHOW_EVENTS = 1 << 0,   /* sending, queuing and processing; the gate */
    LM_SHOW_HANDLERS = 1 << 1, /* calls, clicks and stops */
    LM_SHOW_BINDINGS = 1 << 2, /* the route of a key */
    LM_SHOW_SKIPS = 1 << 3,    /* what did not run */
    LM_SHOW_FOCUS = 1 << 4,    /* focus, capture and hover */
    LM_SHOW_SCREENS = 1 << 5,  /* activation, containers and the tree */
    LM_SHOW_CONFIG = 1 << 6,
    LM_SHOW_FAILURES = 1 << 7, /* failed expectations and halts */
} LmStepGroups;

typedef enum {
    LM_KIND_STRUCTURAL = 1 << 0, /* it may change what the tree panes or the canvas show */
    LM_KIND_INTERNAL = 1 << 1,   /* bookkeeping, which the trace hides unless asked to show everything */
    LM_KIND_ACTS = 1 << 2,       /* `why` lists it among the causes of the steps under it */
} LmStepKindFlags;

/* The parts of a step that `diff` compares between two versions of a layout. */
typedef enum {
    LM_DIFF_SUBJECT = 1 << 0,
    LM_DIFF_OBJECT = 1 << 1,
    LM_DIFF_DETAIL = 1 << 2,
    LM_DIFF_REASON = 1 << 3,
} LmDiffedParts;

typedef guint64 LmFactSet;
#define LM_FACT_BIT(fact) ((LmFactSet)1 << (fact))
G_STATIC_ASSERT(LM_N_FACTS <= 64);

/* A step of a kind with this stage takes the stage of its parent. */
#define LM_STAGE_INHERITED LM_N_STAGES

typedef struct {
    const char *name; /* stable, for exported traces */
    LmStage stage;
    LmOperandKind subject, object;
    LmStepGroups group; /* 0 if only the unfiltered trace shows it */
    LmStepKindFlags flags;
    LmDiffedParts diffed; /* 0 for a step that is a means to an outcome, and no outcome itself */
    LmFactSet changes;    /* the facts that it, or a step under it, can change */
} LmStepKindInfo;

const LmStepKindInfo *lm_step_kind_info(LmStepKind kind);

static inline bool lm_step_kind_is(LmStepKind kind, LmStepKindFlags flags)
{
    return lm_step_kind_info(kind)->flags & flags;
}

/* The facts that some row lists. Any other fact, such as the gate, can change at every step. */
LmFactSet lm_step_kinds_listed_facts(void);
