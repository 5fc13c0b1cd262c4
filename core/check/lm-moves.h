/* The inputs that a player has. A move is a few commands, after which no key is down. */
#pragma once

#include "check/lm-click-targets.h"
#include "sim/lm-sim.h"

typedef struct {
    char *text; /* lines of a scenario */
    const LmScript *script;
    LmKey key;      /* the left button for a click; LM_KEY_NONE for the wheel */
    LmIndex target; /* the element that the pointer is aimed at, or LM_NONE */
    bool is_hold;
    guint failures; /* how often it ran away or ran a bad command */
} LmMove;

typedef struct LmMoves LmMoves;

LmMoves *lm_moves_new(LmSim *sim, const LmRelevance *relevance);
void lm_moves_free(LmMoves *moves);

/* A new array of the LmMove that the method has in the present state. `moves` owns them. */
GPtrArray *lm_moves_list(LmMoves *moves, LmInputMethod method, LmBudget *budget);
/* A click on the element's centre. */
LmMove *lm_moves_click(LmMoves *moves, LmIndex element);
/* What a player would do with `key` to fire the binding. */
LmMove *lm_moves_for_binding(LmMoves *moves, const LmBindingDecl *binding, LmKey key);
