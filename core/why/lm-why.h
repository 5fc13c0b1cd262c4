/* Answers to `why`. Each answers for the history's position, and leaves that position unchanged. */
#pragma once

#include "trace/lm-sentence.h"

typedef enum {
    LM_LINK_CAUSE,     /* one of the chain behind the answer, the nearest cause first */
    LM_LINK_CONTENDER, /* a root or leaf in a contest of layers, or an element under the pointer */
    LM_LINK_NOTE,      /* a cure, or something else to know, such as that the other scope differs */
} LmLinkKind;

typedef struct {
    LmLinkKind kind;
    char *text;
    char *markup;
    LmIndex step;    /* or none, where the state alone says so */
    LmRule rule;     /* or none */
    LmPlace place;   /* the line is 0 where there is none */
    LmIndex element; /* or none */
} LmLink;

typedef struct {
    char *text; /* it names the culprit */
    char *markup;
    LmIndex culprit; /* the element to look at; the panel root where no other is to blame */
    LmIndex step;    /* the one that decided, or none */
    LmRule rule;
    LmPlace place;
    GArray *links; /* LmLink: causes, then contenders, then notes */
} LmAnswer;

void lm_answer_free(LmAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LmAnswer, lm_answer_free)

/* Answers a `why` command. None of these functions returns NULL. */
LmAnswer *lm_why(LmSim *sim, const LmQuery *query);

/* The same questions, by the world's indices. */
LmAnswer *lm_why_handler(LmSim *sim, LmIndex handler);
LmAnswer *lm_why_binding(LmSim *sim, LmIndex binding);
LmAnswer *lm_why_element(LmSim *sim, LmIndex element);
LmAnswer *lm_why_action(LmSim *sim, LmIndex action);
LmAnswer *lm_why_key(LmSim *sim, LmKey key);
LmAnswer *lm_why_bar_action(LmSim *sim, LmIndex action);
LmAnswer *lm_why_variable(LmSim *sim, LmIndex variable);
LmAnswer *lm_why_context(LmSim *sim, LmIndex context);
/* `element` is the fact's argument, or LM_NONE. */
LmAnswer *lm_why_fact(LmSim *sim, LmFact fact, LmIndex element);

/* The last step up to the position that changed the fact's value, or LM_NONE if none that is kept did. */
LmIndex lm_fact_last_change(LmSim *sim, LmFact fact, LmIndex element);

/* "cause", never translated. */
const char *lm_link_kind_name(LmLinkKind kind);
