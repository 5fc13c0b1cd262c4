/* The rows behind lm-rules.h. docs/rules.md is made from them by tests/language/test-rules.c. */
#pragma once

#include <glib/gi18n-lib.h>

#include "language/lm-rules.h"

typedef enum {
    LM_ORIGIN_UNITY_RECORDED,
    LM_ORIGIN_UNITY_READ,
    LM_ORIGIN_UNITY_OLDER,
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

extern const LmRuleEntry lm_dispatch_rules[LM_R(1) - LM_D(1)];
extern const LmRuleEntry lm_router_rules[LM_P(1) - LM_R(1)];
extern const LmRuleEntry lm_pipeline_rules[LM_N_RULES - LM_P(1)];
