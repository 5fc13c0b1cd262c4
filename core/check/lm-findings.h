/* The findings of a search that is under way: each is kept once, unless `allow` silences it. */
#pragma once

#include "check/lm-finding.h"
#include "check/lm-search.h"

typedef struct {
    LmSearch *search;
    GPtrArray *list;                    /* LmFinding */
    GHashTable *seen[LM_N_CHECK_CODES]; /* by the place of what is at fault */
} LmFindings;

/* A scenario: the way to a state, then one more move. Either may be none. */
typedef struct {
    LmIndex state;
    const LmMove *move;
} LmWitness;

#define LM_NO_WITNESS ((LmWitness){LM_NONE, NULL})
#define LM_WITNESS_OF(trial) ((LmWitness){(trial)->from, (trial)->move})

void lm_findings_init(LmFindings *findings, LmSearch *search);
/* Gives up the findings, in the order of their places. */
GPtrArray *lm_findings_finish(LmFindings *findings);

/* Whether `allow` on the element or above it names the code. False for no element. */
bool lm_findings_allowed(const LmFindings *findings, LmCheckCode code, LmIndex element);
/* The finding that was made for the declaration whose place this is, or NULL. */
LmFinding *lm_findings_get(const LmFindings *findings, LmCheckCode code, const LmPlace *place);
/* A new finding for the caller to put into words; NULL if it is known or allowed. `place` is the field of a
 * declaration, and `element` is none for the game's bindings. */
LmFinding *lm_findings_add(LmFindings *findings, LmCheckCode code, LmIndex element, const LmPlace *place,
                           LmWitness witness);
/* Likewise, at the element's own place. */
LmFinding *lm_findings_add_at(LmFindings *findings, LmCheckCode code, LmIndex element, LmWitness witness);

/* Names the deciding step, and the question as a `why` command takes it. Both strings may be NULL. */
void lm_finding_decided_by(LmFinding *finding, LmStepKind kind, const char *subject, const char *question);

/* Makes the question one about a fact of the element. */
void lm_finding_ask_about(LmFinding *finding, LmFact fact, const char *element);

/* The id in the file, which is the same for all instances of a screen. */
const char *lm_declared_id(const LmWorld *world, LmIndex element);
