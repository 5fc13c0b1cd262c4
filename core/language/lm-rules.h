/* The table of rules. A code is a family's letter and a number, such as D5. */
#pragma once

#include "base/lm-base.h"

typedef enum {
    LM_RULES_DISPATCHER, /* D: UI Toolkit's dispatcher */
    LM_RULES_ROUTER,     /* R: CommonUI's router */
    LM_RULES_PIPELINE,   /* P: how Leafmost joins the two */
    LM_RULES_UNITY,      /* N: UI Toolkit's input, navigation and controls */
    LM_RULES_UNREAL,     /* W: Slate, Unreal's widgets and Enhanced Input */
    LM_N_RULE_FAMILIES,
} LmRuleFamily;

/* The family, then the number in the low bits. A step has LM_RULE_BITS for it. */
typedef guint16 LmRule;
#define LM_RULE_BITS 10
#define LM_RULE_NUMBER_BITS 7
G_STATIC_ASSERT(LM_N_RULE_FAMILIES <= 1 << (LM_RULE_BITS - LM_RULE_NUMBER_BITS));

#define LM_NO_RULE 0
#define LM_RULE(family, n) (((family) << LM_RULE_NUMBER_BITS) + (n))
#define LM_D(n) LM_RULE(LM_RULES_DISPATCHER, n)
#define LM_R(n) LM_RULE(LM_RULES_ROUTER, n)
#define LM_P(n) LM_RULE(LM_RULES_PIPELINE, n)
#define LM_N(n) LM_RULE(LM_RULES_UNITY, n)
#define LM_W(n) LM_RULE(LM_RULES_UNREAL, n)

/* The first rule follows LM_NO_RULE, and LM_NO_RULE follows the last. */
LmRule lm_rule_next(LmRule rule);
#define LM_FOR_RULES(rule)                                                                                   \
    for (LmRule rule = lm_rule_next(LM_NO_RULE); (rule) != LM_NO_RULE; (rule) = lm_rule_next(rule))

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
