/* The table of rules: D for the dispatcher, R for the router, P for the pipeline that joins them. */
#pragma once

#include "base/lm-base.h"

typedef guint8 LmRule;
#define LM_NO_RULE 0
#define LM_D(n) (n)
#define LM_R(n) (56 + (n))
#define LM_P(n) (126 + (n))
#define LM_N_RULES (LM_P(25) + 1)

/* "D5". This and the strings below are empty for LM_NO_RULE. */
const char *lm_rule_code(LmRule rule);
/* LM_NO_RULE if there is none. */
LmRule lm_rule_find(const char *code);
/* A few words, translated: "the queue swap". */
const char *lm_rule_title(LmRule rule);
/* The rule in full, translated. */
const char *lm_rule_text(LmRule rule);
/* The engine version that it follows and whether it was recorded, read or is Leafmost's own; translated. */
const char *lm_rule_origin(LmRule rule);
