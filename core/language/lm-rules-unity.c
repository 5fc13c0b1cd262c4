/* The N rules: UI Toolkit's input, navigation and controls. */
#include "language/lm-rules-table.h"

static const LmRuleEntry entries[] = {
    {"N1", LM_ORIGIN_UNITY_READ, N_("the events of a key"),
     N_("Under engine \"unity\" a keyboard key makes up to three events: a KeyDown with the key; a second "
        "KeyDown with a character and no key, if the key types one, as Enter and Tab do; and its navigation "
        "event (N2). All go to the element that had focus before the first, even if focus has moved since. A "
        "gamepad button makes only its navigation event.")},
    {"N2", LM_ORIGIN_UNITY_DOCUMENTED, N_("the navigation keys"),
     N_("Under engine \"unity\" the arrows, W, A, S, D, the D-pad and the left stick move, and Tab is Next. "
        "Enter and the bottom face button submit. Escape and the right face button cancel. SpaceBar submits "
        "only under the old Input Manager, which the setting space-submits stands for. These are the "
        "defaults; Leafmost does not read changes to them in a project's input settings.")},
    {"N3", LM_ORIGIN_UNITY_DOCUMENTED, N_("the game gets every key"),
     N_("Under engine \"unity\" there is no router. The game reads the devices for itself, so no handler can "
        "keep a key or a click from it. The game has to make its own test, such as whether the pointer is "
        "over the UI, which is true when any element is picked.")},
    {"N4", LM_ORIGIN_UNITY_READ, N_("empty space picks nothing"),
     N_("Under engine \"unity\" the root ignores picking. Where no other element is under the pointer, no "
        "handler hears its events, unless an element has captured it. A press there clears focus.")},
    {"N5", LM_ORIGIN_UNITY_RECORDED, N_("navigable elements"),
     N_("Navigation goes only to an element that can take focus (D41), has a tab index that is not negative, "
        "and does not delegate focus.")},
    {"N6", LM_ORIGIN_UNITY_RECORDED, N_("the band of a direction"),
     N_("A direction searches a band: the focused element's rect, grown by 1 pixel on each side and "
        "stretched in that direction to the edge of the panel and of whatever overflows it. With no focus, "
        "the panel's rect is used. A navigable element that overlaps the band is a candidate. The search "
        "does not look inside a candidate, so a direction cannot reach the children of a focusable parent. "
        "Clipping, covering and opacity play no part.")},
    {"N7", LM_ORIGIN_UNITY_RECORDED, N_("the nearest candidate"),
     N_("An element's near edge is the one that faces the move: its top edge, for Down. Among the candidates "
        "whose near edge is further on than the focused element's, the nearest wins. A tie goes to the one "
        "whose top left corner is nearest to the focused element's, and then to the first in tree order.")},
    {"N8", LM_ORIGIN_UNITY_RECORDED, N_("directions wrap"),
     N_("If no candidate is further on, the band is stretched backwards instead. The candidate whose near "
        "edge is furthest back wins, with ties settled as in N7. That may be the focused element itself, and "
        "then focus stays.")},
};

LM_DEFINE_RULE_TABLE(lm_unity_rules, entries);
