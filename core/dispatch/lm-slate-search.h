/* Slate's searches for the next widget inside a boundary (W15 to W20). For this folder only. */
#pragma once

#include "dispatch/lm-navigator.h"

typedef struct {
    const LmWorld *world;
    LmIndex origin;
    LmIndex boundary;
    LmDirection direction;
    bool wrapped; /* it starts from the boundary's far side */
    /* lm_slate_search() fills in the rest. */
    LmIndex best;
    LmRect band;
    float start; /* the edge that a candidate must be at or past */
} LmSlateSearch;

void lm_slate_search(LmSlateSearch *search);
/* Why a navigable element inside the boundary lost that search. */
LmNavCandidate lm_slate_search_judge(const LmSlateSearch *search, LmIndex element);
