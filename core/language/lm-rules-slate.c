/* Rules W1 to W52: Slate's focus, mouse and navigation, and Unreal's widgets. */
#include "language/lm-rules-table.h"

static const LmRuleEntry entries[] = {
    {"W1", LM_ORIGIN_UNREAL_READ, N_("the focus path"),
     N_("Under engine \"unreal\" focus is on a widget, on the viewport, or cleared. A key follows the focus "
        "path, which runs from the window to the focused widget and ends above the first widget that is not "
        "drawn. Cleared focus has no path, so no key reaches the router or the game until a click or the "
        "router (R32) sets focus. The command blur clears focus.")},
    {"W2", LM_ORIGIN_UNREAL_READ, N_("preview and bubble"),
     N_("A press goes down the path, which Slate calls preview, and then bubbles up until a widget handles "
        "it. A release only bubbles. A key skips each widget whose own enabled flag is off, whatever its "
        "ancestors' flags are. The viewport, and with it the router (R47), comes after every widget.")},
    {"W3", LM_ORIGIN_UNREAL_READ, N_("setting focus"),
     N_("Focusing a drawn widget gives focus to the nearest focusable widget at or above it, or else to the "
        "viewport. The widget may be disabled or hit-test-invisible. Focusing a widget that is hidden, "
        "collapsed or switched away changes nothing, and the router (R32) does not try its next choice.")},
    {"W4", LM_ORIGIN_UNREAL_READ, N_("what moves focus"),
     N_("Disabling or hiding a widget does not move focus. A pointer press, handled or not, gives focus to "
        "the nearest enabled, focusable widget under the pointer, or else to the viewport, unless a handler "
        "set focus.")},
    {"W5", LM_ORIGIN_UNREAL_READ, N_("remembered focus is one step behind"),
     N_("The leafmost node remembers focus (R33) just before each change, so it holds the widget that is "
        "being left. With restore-focus on, a change of input method therefore moves focus one step back.")},
    {"W6", LM_ORIGIN_UNREAL_READ, N_("the viewport loses focus"),
     N_("When the viewport loses focus, the game gets a release of each key that it holds, in any input "
        "mode. The setting flush-on-focus-loss turns this off.")},
    {"W7", LM_ORIGIN_UNREAL_READ, N_("mouse presses need capture"),
     N_("A left, right or middle press that no widget handles reaches the router and the game only if the "
        "viewport has captured the mouse, or the capture mode is during-mouse-down, "
        "permanent-with-initial-down or, for the right button, during-right-mouse-down. Before any config, "
        "Leafmost assumes a project's default, which lets every press through. Releases always go on. The "
        "thumb buttons follow the focus path, as keys do.")},
    {"W8", LM_ORIGIN_UNREAL_READ, N_("the wheel is a key"),
     N_("A turn of the wheel that no widget handles becomes a press and a release of MouseScrollUp or "
        "MouseScrollDown at the viewport.")},
    {"W9", LM_ORIGIN_UNREAL_READ, N_("the gamepad's cursor"),
     N_("While the hidden cursor follows focus (R68), it is at the centre of the focused widget, of a "
        "focused list's selected row, or of the viewport if that has focus. Accept clicks whatever is picked "
        "there. Meanwhile no widget or binding hears the left stick's four keys.")},
    {"W10", LM_ORIGIN_UNREAL_READ, N_("keys that navigate"),
     N_("The arrows and the D-pad ask for a direction. Tab asks for Next, or with Shift for Previous, unless "
        "Ctrl or Alt is down. Going up the focus path, the first enabled, focusable widget handles the key, "
        "whether or not focus moves. With focus on the viewport nothing moves, and the router gets the "
        "key.")},
    {"W11", LM_ORIGIN_UNREAL_READ, N_("the left stick"),
     N_("Each axis of the left stick asks for a direction while it is pushed past 0.5. The first move is "
        "immediate, the second comes after 0.5 seconds, and the rest come 0.25 seconds apart. Past 0.9 those "
        "times are halved. A left-stick key pushes the stick all the way.")},
    {"W12", LM_ORIGIN_UNREAL_READ, N_("navigation rules"),
     N_("Each widget has a rule for each of the six directions, which is escape by default. Going up from "
        "the focused widget, the first enabled widget with another rule is the boundary, and its rule "
        "decides. The viewport's rule is stop, so nothing wraps by default.")},
    {"W13", LM_ORIGIN_UNREAL_READ, N_("explicit targets"),
     N_("A rule that names a widget goes straight there, with no search, if that widget is focusable and its "
        "own enabled flag is on. Otherwise focus stays. On a container such a rule applies even when there "
        "are neighbours inside. The rule none stands for a custom function that returns nothing.")},
    {"W14", LM_ORIGIN_UNREAL_READ, N_("searching a boundary"),
     N_("The rules stop, wrap and boundary search the descendants of the widget that has them, so on a "
        "focused widget with no children they find nothing. If the search fails, stop leaves focus in place, "
        "wrap follows W19, and boundary goes to its target in the four directions.")},
    {"W15", LM_ORIGIN_UNREAL_READ, N_("candidates"),
     N_("A direction considers the widgets that are drawn, focusable, visible to hit testing, and enabled "
        "along with all their ancestors. A CommonButton counts even when it is self-hit-test-invisible. A "
        "widget is not drawn if it lies outside a clipping ancestor's rect, grown by an eighth on each "
        "side.")},
    {"W16", LM_ORIGIN_UNREAL_READ, N_("navigation ignores the router"),
     N_("Activation, modality, opacity and covering play no part in navigation. It reaches widgets behind a "
        "modal, and those of an inactive screen that is still drawn, unless a boundary, disabling or hiding "
        "prevents that.")},
    {"W17", LM_ORIGIN_UNREAL_READ, N_("the band"),
     N_("A direction searches a band: the focused widget's rect, narrowed by half a pixel on both sides and "
        "stretched to the boundary's edges. A candidate must touch the band, and lie wholly past the focused "
        "widget's leading edge. So diagonal and overlapping widgets are never found.")},
    {"W18", LM_ORIGIN_UNREAL_READ, N_("the nearest edge"),
     N_("The candidate whose near edge is nearest wins. For a tie, the window is divided into cells of 128 "
        "pixels. The rightmost or lowest cell across the band that a tied candidate touches decides, and "
        "among those that touch it the one drawn furthest back wins.")},
    {"W19", LM_ORIGIN_UNREAL_READ, N_("wrapping"),
     N_("The rule wrap repeats a failed search once, starting from the boundary's opposite edge.")},
    {"W20", LM_ORIGIN_UNREAL_READ, N_("Next and Previous"),
     N_("Next and Previous ignore geometry and tab indices. They walk the drawn tree depth first, past "
        "disabled subtrees, to the next focusable widget, even a hit-test-invisible one. Next enters the "
        "focused widget's own descendants first. At the boundary, stop leaves focus in place and wrap starts "
        "again from the other end.")},
    {"W21", LM_ORIGIN_UNREAL_READ, N_("switchers"),
     N_("A switcher draws one page. The others stay constructed, and are switched away (R38). A plain or "
        "animated switcher activates nothing, so an active page still receives input while it is switched "
        "away.")},
    {"W22", LM_ORIGIN_UNREAL_READ, N_("a switcher's transition"),
     N_("An animated or activatable switcher fades out for half its transition, switches, and fades in. With "
        "no transition it switches at once. A request for the current target, or for a page that does not "
        "exist, does nothing. While it fades out, a request changes the target, and one for the page that is "
        "being left counts as the switch.")},
    {"W23", LM_ORIGIN_UNREAL_READ, N_("no input during a transition"),
     N_("Throughout its transition a switcher, stack or queue takes all pointer input over it. What is "
        "inside it cannot be clicked or navigated to, and loses the bindings that belong to a node outside "
        "it (R38).")},
    {"W24", LM_ORIGIN_UNREAL_READ, N_("activatable switchers"),
     N_("An activatable switcher deactivates the shown page at the request. It activates the new page at the "
        "switch, if its owner is active or it has none. The owner is the nearest activatable around the "
        "switcher. In between, the leafmost node falls back by R18.")},
    {"W25", LM_ORIGIN_UNREAL_READ, N_("pages follow their owner"),
     N_("Activating the owner of an activatable switcher activates the shown page, and deactivating the "
        "owner deactivates the page. A page that deactivates itself, as a back handler does, stays shown and "
        "inactive.")},
    {"W26", LM_ORIGIN_UNREAL_READ, N_("visibility switchers"),
     N_("A visibility switcher has no transition. It deactivates the old page and activates the new one, "
        "whether or not its owner is active.")},
    {"W27", LM_ORIGIN_UNREAL_READ, N_("two quick pushes"),
     N_("A second push while a stack fades out finds the shown entry deactivated, and removes it at the "
        "switch, as in R59. Root content is spared.")},
    {"W28", LM_ORIGIN_UNREAL_READ, N_("clicking a button"),
     N_("A left press on a button captures the pointer, and the release clicks if the pointer is still over "
        "the button. The other mouse buttons pass on.")},
    {"W29", LM_ORIGIN_UNREAL_READ, N_("Enter and Space on a button"),
     N_("A focused button handles Enter and Space before the router and the game, and clicks on the release. "
        "A CommonButton does so only with the setting accept-keys-click, which is Unreal's TriggerClick. "
        "Without it, the CommonButton neither handles those keys nor clicks.")},
    {"W30", LM_ORIGIN_UNREAL_READ, N_("interactive buttons"),
     N_("A CommonButton can click only while it is interactive: enabled, not hidden or collapsed, and with "
        "its interactive flag on. With only that flag off it still takes focus and swallows every pointer "
        "press. Its triggering action is then unreachable (R38), which leaves the key to other bindings.")},
    {"W31", LM_ORIGIN_UNREAL_READ, N_("disabled buttons"),
     N_("Navigation never goes to a disabled CommonButton, but one that has focus keeps it, and directions "
        "still move away from it. Keys skip a disabled plain button (W2).")},
    {"W32", LM_ORIGIN_UNREAL_READ, N_("selecting a button"),
     N_("A click runs the button's commands and then flips its selection. Selecting needs selectable, and "
        "deselecting needs toggleable too. With select-on-focus, focus selects a selectable button without a "
        "click.")},
    {"W33", LM_ORIGIN_UNREAL_READ, N_("a selected button"),
     N_("A selected button that is not toggleable swallows pointer presses and accept keys without clicking, "
        "unless it has click-when-selected. Navigation still goes to it, and its triggering action still "
        "clicks it.")},
    {"W34", LM_ORIGIN_UNREAL_READ, N_("locked buttons"),
     N_("A locked button behaves as any other, selection included, but a click runs its on-locked commands "
        "in place of its own.")},
    {"W35", LM_ORIGIN_UNREAL_READ, N_("a button's triggering action"),
     N_("A button's triggering action (R45) has mode Menu and is not persistent, unless the button says "
        "otherwise. It clicks without moving focus, and consumes its key even if the click is refused.")},
    {"W36", LM_ORIGIN_UNREAL_READ, N_("hold times belong to keys"),
     N_("Each key of an action has its own hold time and rollback time. So one action can fire at once from "
        "the keyboard and need a hold on a gamepad.")},
    {"W37", LM_ORIGIN_UNREAL_READ, N_("buttons that require a hold"),
     N_("A button with a hold time clicks once, when the pointer or an accept key has been held on it for "
        "that time. An earlier release does not click. A gamepad can have a time of its own, and a change of "
        "input method resets the progress. So does each new press, whatever the rollback time.")},
    {"W38", LM_ORIGIN_UNREAL_READ, N_("the action of a button that requires a hold"),
     N_("The triggering action of a button that requires a hold becomes a hold too, with the button's time "
        "for each key that has none. An Enhanced Input action never holds (W54), so its key is consumed and "
        "the button never clicks.")},
    {"W39", LM_ORIGIN_UNREAL_READ, N_("button groups"),
     N_("Selecting a button deselects the others of its group, whether or not they are toggleable.")},
    {"W40", LM_ORIGIN_UNREAL_READ, N_("the next and previous tab"),
     N_("Selecting the next or previous tab takes the nearest interactive button that way, and wraps by "
        "default. It does not skip a locked button, makes no click and moves no focus.")},
    {"W41", LM_ORIGIN_UNREAL_READ, N_("tab lists"),
     N_("One tab of a tab list is always selected. Its buttons are selectable and not toggleable. Selecting "
        "a tab, by any means, asks the linked switcher for the page at the same place, and then sends "
        "Change. Switching the switcher directly does not change the tab.")},
    {"W42", LM_ORIGIN_UNREAL_READ, N_("a tab list's actions"),
     N_("A tab list binds its next and previous actions only while it is listening. They are ordinary "
        "bindings (R35) that are not in the action bar. They follow W40, and consume the key even if nothing "
        "changes.")},
    {"W43", LM_ORIGIN_UNREAL_READ, N_("list views"),
     N_("A list is focusable and keeps a current item. A direction along it selects the next item, scrolls "
        "to it and focuses its row. With no current item, Down takes the first. Past either end, or across "
        "the list, the list's own rule applies (W12).")},
    {"W44", LM_ORIGIN_UNREAL_READ, N_("tile views"),
     N_("A list with several columns moves by one item across a line, and by one line along the list. At the "
        "end of a line it lets the direction go, unless it wraps. Down from above the gap in a short last "
        "line goes to the last tile.")},
    {"W45", LM_ORIGIN_UNREAL_READ, N_("a list's keys"),
     N_("A list that has items handles Home, End, PageUp and PageDown. When it gets focus with no item "
        "selected, it passes focus to its first row.")},
    {"W46", LM_ORIGIN_UNREAL_READ, N_("navigation in a scroll box"),
     N_("A scroll box sends a direction along it to the first drawn, focusable widget in its next direct "
        "child that has one, and scrolls there. Geometry plays no part, and a disabled target blocks the "
        "move (W13). With no such child, its own rule applies.")},
    {"W47", LM_ORIGIN_UNREAL_READ, N_("a scroll box with one child"),
     N_("When all of a scroll box's content is in one child, the ordinary search runs and nothing scrolls. "
        "Rows that are well out of view then cannot be reached (W15).")},
    {"W48", LM_ORIGIN_UNREAL_READ, N_("scrolling"),
     N_("A list or scroll box handles the wheel only when that scrolls it. While the hidden cursor follows "
        "focus (R68), the right stick scrolls each one that has right-stick on and is in a receiving node, "
        "whatever has focus. Leafmost scrolls one notch for each press or repeat of a right-stick key.")},
    {"W49", LM_ORIGIN_UNREAL_READ, N_("sliders"),
     N_("A slider requires a lock by default. Enter and Space toggle the lock, and losing focus or a pointer "
        "press ends it. While the slider is locked, or needs no lock, directions along it step its value and "
        "keep focus. Otherwise they navigate. Gamepad accept is a click (R69), so it sets the value at the "
        "slider's centre and never locks it. While it is locked, it handles the release of every key.")},
    {"W50", LM_ORIGIN_UNREAL_READ, N_("analog sliders and rotators"),
     N_("CommonUI's analog slider needs no lock, and swallows clicks while the input method is gamepad. A "
        "rotator changes its option on Left and Right, and wraps. Neither lets focus leave sideways.")},
    {"W51", LM_ORIGIN_UNREAL_READ, N_("keys in editable text"),
     N_("Focused text handles presses of Left, Right, Home, End, PageUp, PageDown, Enter, Delete, F3, its "
        "editing shortcuts, and each key that types a character unless Ctrl or Alt is down. Up and Down "
        "navigate from a single line, and Tab and the D-pad always do. Other gamepad keys and all releases "
        "pass on.")},
    {"W52", LM_ORIGIN_UNREAL_READ, N_("Enter and Escape in text"),
     N_("Enter commits single-line text and, by default, clears focus (W1). Escape is handled if it drops a "
        "selection. Otherwise bare text passes it on, while a text box handles it by moving focus to its own "
        "frame, so that only a second Escape reaches the router. Read-only text takes Enter and keeps focus. "
        "Losing focus drops the selection.")},
};

LM_DEFINE_RULE_TABLE(lm_slate_rules, entries);
