/* Rules W53 to W62: Enhanced Input, and what the player controller does without the router. */
#include "language/lm-rules-table.h"

static const LmRuleEntry entries[] = {
    {"W53", LM_ORIGIN_UNREAL_READ, N_("a context hides keys"),
     N_("The mapping contexts that are added are read from the highest priority down. A mapping is hidden if "
        "an "
        "earlier context maps its key to an action that consumes input, as actions do by default. Mappings "
        "in "
        "one context never hide each other. An action that some context maps has only the keys of the "
        "mappings "
        "that are left. Unreal leaves the order of equal priorities open; Leafmost takes the order of the "
        "file.")},
    {"W54", LM_ORIGIN_UNREAL_READ, N_("a binding to an input action"),
     N_("A binding to an action that contexts map looks up its keys at each press (W53). With no key left it "
        "cannot fire. The action's hold time is ignored, and the binding fires on its own event. Leafmost "
        "assumes that CommonUI's Enhanced Input support is on.")},
    {"W55", LM_ORIGIN_UNREAL_READ, N_("the context of an activatable"),
     N_("An activatable adds its mapping context when it activates, before its handler runs, and removes it "
        "when "
        "it deactivates. It need not receive input, so the context of a displaced root still hides keys.")},
    {"W56", LM_ORIGIN_UNREAL_READ, N_("adding and removing a context"),
     N_("Adding a context twice only replaces its priority, and one removal removes it, unless the context "
        "counts its registrations. A change applies in the next frame. If a new mapping's key is already "
        "down, the game ignores that key until it is released. An action that loses a key while it is down "
        "ends at once, as if the key were released.")},
    {"W57", LM_ORIGIN_UNREAL_READ, N_("contexts for one mode"),
     N_("A context can ask for a mode tag (R31). While that tag is absent the context is skipped: it gives "
        "no "
        "keys and hides none. By default a context applies in every mode.")},
    {"W58", LM_ORIGIN_UNREAL_READ, N_("an action that is not generic"),
     N_("A binding to an input action runs its own handler, unless the action's metadata says that it is not "
        "generic. Then the router injects the action into the game instead, even in Menu mode.")},
    {"W59", LM_ORIGIN_UNREAL_READ, N_("SetInputMode"),
     N_("SetInputMode changes the viewport, and never the router's config, mode or tags. UIOnly makes the "
        "viewport ignore input, sets the capture mode to none and releases the mouse. GameAndUI stops the "
        "ignoring, captures while a button is down and releases the mouse. Both focus the given widget, if "
        "there "
        "is one. GameOnly stops the ignoring, captures the mouse permanently and focuses the viewport.")},
    {"W60", LM_ORIGIN_UNREAL_READ, N_("the viewport ignores input"),
     N_("The viewport ignores a key only after the router has been offered it, so bindings still fire and "
        "the "
        "game hears nothing. No input config ends this. Only SetInputMode GameOnly or GameAndUI does.")},
    {"W61", LM_ORIGIN_UNREAL_READ, N_("GameOnly under a Menu config"),
     N_("After GameOnly the viewport has the mouse, so unhandled keys reach the game even in Menu mode "
        "(R51), "
        "while Menu bindings still fire. An equal config is not applied again (R27), so the viewport stays "
        "as "
        "the call left it until a different config arrives.")},
    {"W62", LM_ORIGIN_UNREAL_READ, N_("ignore-move is a counter"),
     N_("Under engine \"unreal\" ignore-move and ignore-look are counters that never fall below 0. Applying "
        "a "
        "config adds or subtracts one when its value differs from the last config's, and also whenever the "
        "config was unset (R26). So movement can stay ignored under a config that allows it.")},
};

LM_DEFINE_RULE_TABLE(lm_player_input_rules, entries);
