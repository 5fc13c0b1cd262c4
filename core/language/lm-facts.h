/* The table of facts that `expect`, `show` and `why` can name. */
#pragma once

#include "language/lm-base.h"

typedef enum {
    LM_FACT_ROOTS,
    LM_FACT_ACTIVE_ROOT,
    LM_FACT_LEAFMOST,
    LM_FACT_PARENT_NODE,
    LM_FACT_ACTIVE,
    LM_FACT_RECEIVING,
    LM_FACT_VISIBILITY,
    LM_FACT_VALUE,
    LM_FACT_ENABLED,
    LM_FACT_LAYER,
    LM_FACT_MODE,
    LM_FACT_CONFIG_SOURCE,
    LM_FACT_MOUSE_CAPTURE,
    LM_FACT_MOUSE_LOCK,
    LM_FACT_IGNORE_MOVE,
    LM_FACT_IGNORE_LOOK,
    LM_FACT_CURSOR,
    LM_FACT_VIEWPORT_CAPTURE,
    LM_FACT_POINTER,
    LM_FACT_MODE_TAGS,
    LM_FACT_INPUT_METHOD,
    LM_FACT_FOCUS,
    LM_FACT_CAPTOR,
    LM_FACT_PICKED,
    LM_FACT_STACK,
    LM_FACT_ACTION_BAR,
    LM_FACT_GAME_KEYS,
    LM_FACT_RESULT,
    LM_FACT_FIRED,
    LM_FACT_CALLS,
    LM_FACT_QUEUE,
    LM_FACT_GATE,
    LM_N_FACTS,
} LmFact;

const char *lm_fact_name(LmFact fact);
/* In any letter case. LM_NONE if there is none. */
LmIndex lm_fact_find(const char *name);
