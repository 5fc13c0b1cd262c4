/* The engine "unreal" shares code with Unity's dispatcher, whose D rules mean nothing to an Unreal user. */
#pragma once

#include "state/lm-world.h"

/* The rule to show for `rule`: under Unreal, a D rule becomes the W rule on its subject, or LM_NO_RULE. */
LmRule lm_cited_rule(const LmWorld *world, LmRule rule);
/* Applies lm_cited_rule() to the steps from `first` on. */
void lm_cite_rules(LmWorld *world, LmIndex first);
