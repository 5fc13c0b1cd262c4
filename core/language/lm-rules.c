#include "language/lm-rules-table.h"

static const char *const origins[] = {
    [LM_ORIGIN_UNITY_RECORDED] =
        N_("Unity 6000.5.2f1: checked against call orders recorded from its event code."),
    [LM_ORIGIN_UNITY_READ] = N_("Unity 6000.5.2f1: read from its source."),
    [LM_ORIGIN_UNITY_OLDER] = N_("Unity 6000.0: read from its source; in 6000.5 this is native code."),
    [LM_ORIGIN_UNREAL_READ] = N_("Unreal Engine 5.6.1: read from its source, not run."),
    [LM_ORIGIN_UNREAL_DOCUMENTED] = N_("Unreal Engine 5.6.1: read from its documentation, not run."),
    [LM_ORIGIN_UNREAL_GUESSED] = N_("Unreal Engine 5.6.1: a guess, neither read nor run."),
    [LM_ORIGIN_UNREAL_NOT_MODELLED] = N_("Unreal Engine 5.6.1: not modelled."),
    [LM_ORIGIN_LEAFMOST] = N_("Leafmost's own."),
};

static const LmRuleEntry *entry_of(LmRule rule)
{
    g_assert(rule != LM_NO_RULE && rule < LM_N_RULES);
    if (rule >= LM_P(1))
        return &lm_pipeline_rules[rule - LM_P(1)];
    if (rule >= LM_R(1))
        return &lm_router_rules[rule - LM_R(1)];
    return &lm_dispatch_rules[rule - LM_D(1)];
}

const char *lm_rule_code(LmRule rule)
{
    return rule == LM_NO_RULE ? "" : entry_of(rule)->code;
}

LmRule lm_rule_find(const char *code)
{
    for (int rule = LM_D(1); rule < LM_N_RULES; rule++) {
        if (g_ascii_strcasecmp(code, lm_rule_code(rule)) == 0)
            return rule;
    }
    return LM_NO_RULE;
}

const char *lm_rule_title(LmRule rule)
{
    return rule == LM_NO_RULE ? "" : _(entry_of(rule)->title);
}

const char *lm_rule_text(LmRule rule)
{
    return rule == LM_NO_RULE ? "" : _(entry_of(rule)->text);
}

const char *lm_rule_origin(LmRule rule)
{
    return rule == LM_NO_RULE ? "" : _(origins[entry_of(rule)->origin]);
}
