#include "language/lm-rules-table.h"

static const char *const origins[] = {
    [LM_ORIGIN_UNITY_RECORDED] = N_("Unity 6000.5.2f1: checked against recordings of its own code."),
    [LM_ORIGIN_UNITY_READ] = N_("Unity 6000.5.2f1: read from its source."),
    [LM_ORIGIN_UNITY_OLDER] = N_("Unity 6000.0: read from its source; in 6000.5 this is native code."),
    [LM_ORIGIN_UNITY_DOCUMENTED] = N_("Unity 6000.5.2f1: read from its documentation, not run."),
    [LM_ORIGIN_UNREAL_READ] = N_("Unreal Engine 5.6.1: read from its source, not run."),
    [LM_ORIGIN_UNREAL_DOCUMENTED] = N_("Unreal Engine 5.6.1: read from its documentation, not run."),
    [LM_ORIGIN_UNREAL_GUESSED] = N_("Unreal Engine 5.6.1: a guess, neither read nor run."),
    [LM_ORIGIN_UNREAL_NOT_MODELLED] = N_("Unreal Engine 5.6.1: not modelled."),
    [LM_ORIGIN_LEAFMOST] = N_("Leafmost's own."),
};

static const LmRuleTable *const families[] = {
    [LM_RULES_DISPATCHER] = &lm_dispatch_rules,
    [LM_RULES_ROUTER] = &lm_router_rules,
    [LM_RULES_PIPELINE] = &lm_pipeline_rules,
    [LM_RULES_UNITY] = &lm_unity_rules,
};
G_STATIC_ASSERT(G_N_ELEMENTS(families) == LM_N_RULE_FAMILIES);

static guint family_of(LmRule rule)
{
    return rule >> LM_RULE_NUMBER_BITS;
}

static guint number_of(LmRule rule)
{
    return rule & ((1U << LM_RULE_NUMBER_BITS) - 1);
}

static const LmRuleEntry *entry_of(LmRule rule)
{
    g_assert(family_of(rule) < LM_N_RULE_FAMILIES && number_of(rule) - 1 < families[family_of(rule)]->count);
    return &families[family_of(rule)]->entries[number_of(rule) - 1];
}

LmRule lm_rule_next(LmRule rule)
{
    guint family = family_of(rule);

    if (number_of(rule) < families[family]->count)
        return rule + 1;
    return family + 1 < LM_N_RULE_FAMILIES ? LM_RULE(family + 1, 1) : LM_NO_RULE;
}

const char *lm_rule_code(LmRule rule)
{
    return rule == LM_NO_RULE ? "" : entry_of(rule)->code;
}

LmRule lm_rule_find(const char *code)
{
    LM_FOR_RULES (rule) {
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
