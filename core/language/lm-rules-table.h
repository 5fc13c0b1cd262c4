/* The rows behind lm-rules.h. docs/rules.md is made from them by tests/language/test-rules.c. */
#pragma once

#include <glib/gi18n-lib.h>

#include "language/lm-rules.h"

typedef enum {
    LM_ORIGIN_UNITY_RECORDED,
    LM_ORIGIN_UNITY_READ,
    LM_ORIGIN_UNITY_OLDER,
    LM_ORIGIN_UNITY_DOCUMENTED,
    LM_ORIGIN_UNREAL_READ,
    LM_ORIGIN_UNREAL_DOCUMENTED,
    LM_ORIGIN_UNREAL_GUESSED,
    LM_ORIGIN_UNREAL_NOT_MODELLED,
    LM_ORIGIN_LEAFMOST,
} LmRuleOrigin;

typedef struct {
    const char *code;
    LmRuleOrigin origin;
    const char *title;
    const char *text;
} LmRuleEntry;

/* Rules of one family whose numbers follow each other. */
typedef struct {
    const LmRuleEntry *entries;
    guint count;
} LmRuleTable;

#define LM_DEFINE_RULE_TABLE(name, entries)                                                                  \
    G_STATIC_ASSERT(G_N_ELEMENTS(entries) < 1 << LM_RULE_NUMBER_BITS);                                       \
    const LmRuleTable name = {entries, G_N_ELEMENTS(entries)}

extern const LmRuleTable lm_dispatch_rules;
extern const LmRuleTable lm_router_rules;
extern const LmRuleTable lm_pipeline_rules;
extern const LmRuleTable lm_unity_rules;
extern const LmRuleTable lm_slate_rules;
extern const LmRuleTable lm_player_input_rules;
