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
    {"N9", LM_ORIGIN_UNITY_RECORDED, N_("radio buttons"),
     N_("A click or a submit flips a toggle, but only ever sets a radio button. Setting one clears the "
        "others in its radio group, or else in its nearest GroupBox, or else in the panel. Each radio button "
        "is a stop of its own for focus, and moving focus selects nothing.")},
    {"N10", LM_ORIGIN_UNITY_RECORDED, N_("sliders"),
     N_("Focus makes a slider movable. Submit switches that off and on, and is not stopped. While the slider "
        "is movable, a direction along it steps the value, is stopped and keeps focus, even at the ends. The "
        "step is the power of ten nearest to a hundredth of the range, at least 1 for whole numbers, and ten "
        "times as much with Shift. Home, End and the page keys set the value and are stopped. A press on the "
        "track captures the pointer and sets the value.")},
    {"N11", LM_ORIGIN_UNITY_RECORDED, N_("text fields"),
     N_("Focus goes to a text field's input, and the field is then editing. It stops every KeyDown except "
        "those of function keys, Alt and shortcuts that it does not know. It stops the keyboard's navigation "
        "events and keeps focus, but lets the gamepad's pass. Tab moves focus. Enter commits the text, and "
        "Escape restores the value from before the editing. Both move focus to the field itself, where it "
        "stops nothing and a submit starts editing again. A delayed field commits only on Enter or when it "
        "loses focus. A read-only field never edits. A multiline field types Enter and Tab, and Shift+Enter "
        "commits.")},
    {"N12", LM_ORIGIN_UNITY_RECORDED, N_("foldouts"),
     N_("A foldout's toggle holds the focus, and a submit flips it. Right opens the foldout and Left closes "
        "it, with no Change; both are stopped and keep focus. The KeyDown of each arrow key is stopped. The "
        "content of a closed foldout is collapsed.")},
    {"N13", LM_ORIGIN_UNITY_RECORDED, N_("lists"),
     N_("A list stops the KeyDown of the arrow keys. Down and Up select the next and the previous row, and "
        "are stopped if there is one. All four directions keep focus, so only Tab leaves a list, even an "
        "empty one. Submit is stopped. Cancel clears the selection and is stopped. Home, End, the page keys "
        "and a press select a row, which is scrolled into view.")},
    {"N14", LM_ORIGIN_UNITY_RECORDED, N_("dropdowns"),
     N_("A submit on a dropdown, or a left press on its input, is stopped and opens a menu in the next "
        "frame. The menu is the root's last child and covers the panel, so its events do not pass the "
        "dropdown's ancestors. It takes focus, with no current row. Down and Up move the current row without "
        "wrapping, and Up from none takes the last. Submit chooses that row. Submit and cancel close the "
        "menu and return focus to the dropdown. The menu stops presses and releases, and a press outside its "
        "list closes it.")},
    {"N15", LM_ORIGIN_UNITY_READ, N_("scroll views"),
     N_("The wheel scrolls a scroll view, and is stopped only if the view moved. A scroll view takes no "
        "focus and does not follow it, so navigation goes to elements that are out of view.")},
    {"N16", LM_ORIGIN_UNITY_READ, N_("tabs"),
     N_("Tabs show only the active page, which at first is the first. A press on a header makes its page "
        "active. Headers take no focus, so a keyboard or gamepad cannot change the page without a script.")},
};

LM_DEFINE_RULE_TABLE(lm_unity_rules, entries);
