#include "sim/lm-cited-rules.h"

#include "state/lm-journal.h"

LmRule lm_cited_rule(const LmWorld *world, LmRule rule)
{
    /* By the D rule's number. D53 stays: Change is not one of Slate's events, and follows that rule here too.
     */
    static const LmRule slate_rules[1 << LM_RULE_NUMBER_BITS] = {
        [12] = LM_W(2),  [13] = LM_W(2),  [18] = LM_W(2),  [19] = LM_W(2),  [25] = LM_W(1),  [41] = LM_W(3),
        [42] = LM_W(3),  [43] = LM_W(3),  [44] = LM_W(3),  [47] = LM_W(4),  [48] = LM_W(4),  [50] = LM_W(10),
        [51] = LM_W(10), [52] = LM_W(10), [53] = LM_D(53), [54] = LM_W(28), [55] = LM_W(28), [56] = LM_W(29),
    };

    if (world->document->engine != LM_ENGINE_UNREAL || rule >> LM_RULE_NUMBER_BITS != LM_RULES_DISPATCHER)
        return rule;
    return slate_rules[rule % G_N_ELEMENTS(slate_rules)];
}

void lm_cite_rules(LmWorld *world, LmIndex first)
{
    if (world->document->engine != LM_ENGINE_UNREAL)
        return;
    for (LmIndex index = world->history.length - 1; index >= first && lm_history_has(world, index); index--) {
        LmStep *step = (LmStep *)lm_step(world, index);

        step->rule = lm_cited_rule(world, step->rule);
    }
}
