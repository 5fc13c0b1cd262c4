/* Rules W1 to W52: Slate's focus, mouse and navigation, and Unreal's widgets. */
#include "language/lm-rules-table.h"

static const LmRuleEntry entries[] = {
    {"W1", LM_ORIGIN_UNREAL_READ, N_("the focus path"),
     N_("Under engine \"unreal\" focus is on a widget, on the viewport, or cleared. Keys follow the path "
        "from "
        "the window to the focus. With cleared focus no key reaches the router or the game.")},
};

LM_DEFINE_RULE_TABLE(lm_slate_rules, entries);
