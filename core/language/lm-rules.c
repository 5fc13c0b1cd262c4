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

/* In the order of their first rules. */
static const struct {
    LmRule first;
    const LmRuleTable *rules;
} tables[] = {
    {LM_D(1), &lm_dispatch_rules}, {LM_R(1), &lm_router_rules}, {LM_P(1), &lm_pipeline_rules},
    {LM_N(1), &lm_unity_rules},    {LM_W(1), &lm_slate_rules},  {LM_W(53), &lm_player_input_rules},
};

/* The table that the rule is in. For LM_NO_RULE, the first. */
static gsize table_of(LmRule rule)
{
    gsize table = 0;

    while (table + 1 < G_N_ELEMENTS(tables) && tables[table + 1].first <= rule)
        table++;
    return table;
}

static const LmRuleEntry *entry_of(LmRule rule)
{
    gsize table = table_of(rule);
    guint row = rule - tables[table].first;

    g_assert(row < tables[table].rules->count);
    return &tables[table].rules->entries[row];
}

LmRule lm_rule_next(LmRule rule)
{
    gsize table = table_of(rule);

    if (rule + 1U < tables[table].first + tables[table].rules->count)
        return rule + 1;
    return table + 1 < G_N_ELEMENTS(tables) ? tables[table + 1].first : LM_NO_RULE;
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
