/* The D rules: Unity UI Toolkit's event dispatcher. */
#include "language/lm-rules-table.h"

static const LmRuleEntry entries[] = {
    {"D1", LM_ORIGIN_UNITY_RECORDED, N_("sending an event"),
     N_("A sent event is processed on the spot if the gate is open (its count is 0) or the event is sent in "
        "Immediate mode. Otherwise it joins the queue. Sending through a detached element does nothing.")},
    {"D2", LM_ORIGIN_UNITY_READ, N_("dropped events"),
     N_("A Repaint event is dropped as soon as it is received. An event whose panel has been disposed by the "
        "time its turn comes is skipped whole.")},
    {"D3", LM_ORIGIN_UNITY_RECORDED, N_("the gate"),
     N_("An event is processed in three parts: its pre step (such as picking its target), its propagation to "
        "the handlers, and its post step (such as moving focus). The gate is closed for all three, so "
        "whatever a handler sends has to wait in the queue. Stopping an event never cancels its post step.")},
    {"D4", LM_ORIGIN_UNITY_RECORDED, N_("nested gates"),
     N_("The gate counts how often it has been closed, and each opening lowers the count by 1. The opening "
        "that brings it to 0 drains the queue: it runs the waiting events. So events that are sent during a "
        "nested Immediate event wait behind those that were already queued.")},
    {"D5", LM_ORIGIN_UNITY_RECORDED, N_("the queue swap"),
     N_("To drain the queue, the dispatcher takes all of it as a batch, puts an empty queue in its place, "
        "and processes the batch oldest first. After each event, the events that it queued are drained in "
        "turn. So everything that one event causes finishes before the next event of the batch.")},
    {"D6", LM_ORIGIN_UNITY_READ, N_("event references"),
     N_("Queuing an event takes a reference to it (Acquire). The reference is dropped after processing "
        "(Dispose), even after an exception. An event with no references left returns to its pool.")},
    {"D7", LM_ORIGIN_UNITY_READ, N_("the recursion limit"),
     N_("The recursion depth is the gate count plus the number of drains in progress. Queuing an event at a "
        "depth above 400 logs an error in Unity, and above 500 the event is also discarded, so an event that "
        "keeps queuing itself runs 501 times. Immediate sends are never checked.")},
    {"D8", LM_ORIGIN_UNITY_RECORDED, N_("exit-gui"),
     N_("An ExitGUIException (the command exit-gui) abandons the rest of the handler, the propagation and "
        "the post step. It also abandons every enclosing handler and event, up to the nearest drain or the "
        "outside caller. Each gate that those events closed still opens, and its queue still runs.")},
    {"D9", LM_ORIGIN_UNITY_RECORDED, N_("exit-gui in a drain"),
     N_("If an event of a batch throws an ExitGUIException, the drain catches it, finishes the batch and "
        "then throws it again. A second such exception replaces the first. In Unity any other exception "
        "abandons the batch.")},
    {"D10", LM_ORIGIN_UNITY_RECORDED, N_("pushing a context"),
     N_("Pushing a context drains the queue once, whatever the gate count. It then saves the count and the "
        "queue, and starts afresh with count 0 and an empty queue. If the gate was closed, the events caused "
        "by that drain stay in the saved queue.")},
    {"D11", LM_ORIGIN_UNITY_RECORDED, N_("popping a context"),
     N_("Popping a context needs the gate count to be 0 and the queue to be empty. It restores the saved "
        "count and queue without draining. Unity's editor uses contexts for modal windows.")},
    {"D12", LM_ORIGIN_UNITY_RECORDED, N_("the two phases"),
     N_("An event travels in two phases: TrickleDown, from the root to the target, and BubbleUp, from the "
        "target back to the root. Both paths are fixed when propagation starts.")},
    {"D13", LM_ORIGIN_UNITY_RECORDED, N_("who is on the path"),
     N_("The target takes part in both phases, even for an event that does not bubble. Its ancestors take "
        "part in TrickleDown only if the event trickles, and in BubbleUp only if it bubbles.")},
    {"D14", LM_ORIGIN_UNITY_READ, N_("which elements listen"),
     N_("Event types fall into categories. An element is interested in a category, for one phase, once it "
        "has a callback or a default action for an event of that category. Unregistering the callback leaves "
        "the interest. In Unity a default action with no EventInterest attribute claims every category.")},
    {"D15", LM_ORIGIN_UNITY_READ, N_("skipping elements that do not listen"),
     N_("An event's path holds only the elements that are interested in its category (D14). If neither the "
        "target nor any ancestor is, no path is built. This saves time and never changes which handlers run, "
        "except for a handler that is added during the dispatch to an element that was left out (D22).")},
    {"D16", LM_ORIGIN_UNITY_RECORDED, N_("order within an element"),
     N_("A default action is an element's own built-in handling. In TrickleDown an element runs its trickle "
        "callbacks and then its default action. In BubbleUp it runs its default action and then its bubble "
        "callbacks.")},
    {"D17", LM_ORIGIN_UNITY_READ, N_("order of callbacks"),
     N_("Callbacks run in the order in which they were registered. Registering the same one again, for the "
        "same event type and phase, adds nothing. Unity's obsolete ExecuteDefaultAction and "
        "ExecuteDefaultActionAtTarget are not modelled.")},
    {"D18", LM_ORIGIN_UNITY_RECORDED, N_("the two stops"),
     N_("StopPropagation (stop) lets the current element finish the current phase, default action included, "
        "and ends the event there. A stop in the target's TrickleDown cancels its BubbleUp. "
        "StopImmediatePropagation (stop-immediate) also cancels the element's remaining callbacks and "
        "default action.")},
    {"D19", LM_ORIGIN_UNITY_RECORDED, N_("disabled elements"),
     N_("An element is disabled if it or an ancestor is. Keys, navigation, pointer presses and releases, "
        "clicks and the wheel pass over a disabled element's default actions and callbacks, except those "
        "registered with include-disabled, and travel on.")},
    {"D20", LM_ORIGIN_UNITY_READ, N_("disabling during a dispatch"),
     N_("Whether an element is disabled is read once at the start of each callback list and each default "
        "action. So disabling an element does not cut short the list that it is running.")},
    {"D21", LM_ORIGIN_UNITY_RECORDED, N_("detaching during a dispatch"),
     N_("Attachment is checked before every single callback and default action. A detached element gets "
        "nothing more, while the elements on the fixed path that are still attached go on. A queued event "
        "whose target was detached reaches nobody, but still has its post step.")},
    {"D22", LM_ORIGIN_UNITY_READ, N_("changing handlers during a dispatch"),
     N_("An element runs a copy of its list of callbacks. So a callback that is added while the list runs "
        "waits for the next event, and one that is removed still runs. A change to a list that the event has "
        "not reached yet applies at once, if that element is on the event's path.")},
    {"D23", LM_ORIGIN_UNITY_READ, N_("an event is not sent twice at once"),
     N_("An event object must not be sent again while it propagates. Its current target, phase and "
        "dispatching flag are reset when propagation ends, even by an exception.")},
    {"D24", LM_ORIGIN_UNITY_READ, N_("direct sends"),
     N_("A direct send (SendEventDirectlyToTarget) bypasses the gate, the queue, the paths and the pre and "
        "post steps. It runs both phases on the target alone.")},
    {"D25", LM_ORIGIN_UNITY_READ, N_("the target of a key"),
     N_("A key or navigation event with no target goes to the focused element, or to the root if nothing has "
        "focus. If the element that has captured the mouse is neither that target nor one of its ancestors, "
        "it gets the event first, alone, even if it is disabled.")},
    {"D26", LM_ORIGIN_UNITY_READ, N_("the target of a pointer event"),
     N_("A pointer event with no target goes to the captor, which is the element that has captured the "
        "pointer. With no captor it goes to the element under the pointer, and with none there to the root, "
        "except under engine \"unity\" (N4). Wheel ignores capture.")},
    {"D27", LM_ORIGIN_UNITY_OLDER, N_("picking"),
     N_("Picking finds the element under the pointer. It tries children last to first, before their parent, "
        "and takes the first visible, pickable element that contains the point. Disabled elements count, and "
        "so do elements that draw nothing. Display none hides a subtree, a clipping element hides its "
        "children outside itself, and picking mode Ignore leaves the children pickable.")},
    {"D28", LM_ORIGIN_UNITY_RECORDED, N_("pointer capture"),
     N_("Capturing makes an attached element the pointer's captor at once, in place of any other. Releasing "
        "works only for the current captor. Neither sends an event by itself (D30).")},
    {"D29", LM_ORIGIN_UNITY_RECORDED, N_("events for the captor alone"),
     N_("If the target of a pointer event or a Click has captured the pointer when propagation starts, the "
        "event is exclusive: only the target's handlers run, in both phases, even if it is disabled. An "
        "event aimed at another element propagates as usual, and hover events are never exclusive (P11).")},
    {"D30", LM_ORIGIN_UNITY_RECORDED, N_("announcing capture"),
     N_("Elements learn of a change of capture in the post step of the next pointer event or Click; capture "
        "events themselves do not count. PointerCaptureOut is queued for the old captor and then "
        "PointerCapture for the new one, each only if that element exists and is attached.")},
    {"D31", LM_ORIGIN_UNITY_READ, N_("mouse capture events"),
     N_("For the mouse, PointerCaptureOut is followed by MouseCaptureOut, and PointerCapture by "
        "MouseCapture.")},
    {"D32", LM_ORIGIN_UNITY_READ, N_("detaching the captor"),
     N_("A subtree is detached under a closed gate. If it holds the captor, capture is released and "
        "announced (D30) right then.")},
    {"D33", LM_ORIGIN_UNITY_RECORDED, N_("the matching mouse event"),
     N_("PointerDown, PointerMove and PointerUp (or PointerCancel) each come with a matching mouse event: "
        "MouseDown, MouseMove or MouseUp. Unity lets a control suppress the mouse event; in Leafmost none "
        "does. The two are queued as one. They share one target and one path, and either both are exclusive "
        "(D29) or neither is.")},
    {"D34", LM_ORIGIN_UNITY_RECORDED, N_("order of pointer and mouse events"),
     N_("An element handles an event in four steps: trickle callbacks, trickle default action, bubble "
        "default action and bubble callbacks (D16). Each step runs for the pointer event and then for its "
        "mouse event, before the next step. Whether the element is disabled is read once for each of the two "
        "callback lists, and once for the two default actions together.")},
    {"D35", LM_ORIGIN_UNITY_RECORDED, N_("stopping pointer and mouse events"),
     N_("A pointer event and its matching mouse event are stopped separately, but end together. A plain stop "
        "on either lets both finish the current element's phase, and then ends both. An immediate stop on "
        "either ends both at once, except as D36 says.")},
    {"D36", LM_ORIGIN_UNITY_RECORDED, N_("an immediate stop on the mouse event"),
     N_("An immediate stop on the mouse event in a trickle callback ends only that list of callbacks. The "
        "element's trickle default actions still run, for the pointer event and for the mouse event, and "
        "then both events end.")},
    {"D37", LM_ORIGIN_UNITY_READ, N_("hover"),
     N_("PointerDown, PointerMove, PointerUp and PointerCancel find the element under the pointer in their "
        "pre step. If that element has changed, the post step queues PointerOut for the old one, PointerOver "
        "for the new one, PointerLeave for the old one and its ancestors going up, and PointerEnter going "
        "down to the new one. Ancestors of both get neither Leave nor Enter. The four matching mouse events "
        "follow.")},
    {"D38", LM_ORIGIN_UNITY_READ, N_("after a press or release"),
     N_("The post step of PointerDown moves focus (D47), remembers the press (D39), announces capture (D30) "
        "and updates hover (D37), in that order. That of PointerUp sends Click, releases a touch's capture, "
        "announces capture and updates hover.")},
    {"D39", LM_ORIGIN_UNITY_READ, N_("click"),
     N_("A left PointerDown remembers its target. A left PointerUp then sends Click, in Immediate mode, if "
        "the pointer is inside the bounds of the PointerUp's target, and that target or a descendant is "
        "under the pointer. Click goes to the nearest element that is or holds both targets. It is sent even "
        "if either event was stopped.")},
    {"D40", LM_ORIGIN_UNITY_READ, N_("forgetting a press"),
     N_("PointerCancel, or detaching the pressed element, forgets the press, so no Click follows. Unity also "
        "counts presses on one target within the double-click time, and a move in between restarts the "
        "count; no routing depends on it.")},
    {"D41", LM_ORIGIN_UNITY_READ, N_("who can take focus"),
     N_("An element can take focus if it is focusable, enabled, visible and displayed. Focusing one that "
        "cannot tries its ancestors in turn, and clears focus if none can. Focusing a detached element does "
        "nothing.")},
    {"D42", LM_ORIGIN_UNITY_RECORDED, N_("where a focus switch starts"),
     N_("Moving focus takes several events, and until they have run the destination is called the pending "
        "element. A new move starts from the pending element if there is one, and otherwise from the focused "
        "element, or from none if that is detached. If it would start at its own destination, nothing "
        "happens.")},
    {"D43", LM_ORIGIN_UNITY_RECORDED, N_("the four focus events"),
     N_("To move focus, the destination (which may be none) becomes the pending element, and the count of "
        "pending moves rises by 1. With the gate closed, FocusOut is sent to the old element, FocusIn to the "
        "new, Blur to the old and Focus to the new, in that order. An event is left out if its element is "
        "missing or detached.")},
    {"D44", LM_ORIGIN_UNITY_RECORDED, N_("when focus really moves"),
     N_("The focused element changes in the post step of FocusIn, to that event's target. When focus is "
        "being cleared, it changes in the post step of FocusOut. The count of pending moves then drops by 1, "
        "and at 0 the pending element is forgotten.")},
    {"D45", LM_ORIGIN_UNITY_READ, N_("a wrong pending count"),
     N_("If focus is cleared while the pending element is detached, no event is sent and focus is cleared at "
        "once (D44). This, or exit-gui (D8), can leave the count of pending moves wrong, even negative. It "
        "stays wrong until the next frame resets it.")},
    {"D46", LM_ORIGIN_UNITY_READ, N_("delegated focus"),
     N_("An element that delegates focus passes it to its first focusable descendant. Unity also repeats "
        "Blur and Focus for each enclosing composite root; Leafmost sends each once.")},
    {"D47", LM_ORIGIN_UNITY_RECORDED, N_("a press moves focus"),
     N_("After PointerDown, even a stopped one, focus goes to its target or to the nearest ancestor that can "
        "take it (D41), unless a handler called IgnoreEvent (ignore-event). So a press on the background "
        "clears focus. Nothing happens if the target is focusable and the nearest enabled focusable element "
        "at or above it has focus already, even while another move of focus is pending.")},
    {"D48", LM_ORIGIN_UNITY_RECORDED, N_("disabling the focused element"),
     N_("Changing an element's enabled flag updates it and then its descendants, parents first. If that "
        "disables the focused element, focus is cleared first, with the gate closed, by FocusOut and Blur in "
        "Immediate mode. While a move of focus is pending, this happens only if the pending element is the "
        "focused element or inside it.")},
    {"D49", LM_ORIGIN_UNITY_READ, N_("detaching or hiding the focused element"),
     N_("Detaching the focused element sends no focus events: it just stops counting as focused. A focused "
        "element that has been hidden is blurred after the next layout.")},
    {"D50", LM_ORIGIN_UNITY_READ, N_("navigation"),
     N_("After NavigationMove, even a stopped one, focus moves; only IgnoreEvent (ignore-event) prevents it. "
        "Next and Previous go round a ring: positive tab indices in ascending order, then tab index 0 in "
        "tree order. Under engine \"unity\", they take the next stop in tree order from an element that is "
        "not in the ring, and clear focus if the ring is empty. The directions follow N5 to N8.")},
    {"D51", LM_ORIGIN_UNITY_READ, N_("keys and navigation events"),
     N_("A key gives KeyDown, and some keys a navigation event as well. Tab gives NavigationMove Next, or "
        "Previous with Shift; the direction keys give directional moves; the submit and cancel keys give "
        "NavigationSubmit and NavigationCancel. In Unity these keys are project settings, and a held "
        "direction repeats by itself. In Leafmost they are those of P7 or N2, and repeat only on the command "
        "repeat.")},
    {"D52", LM_ORIGIN_UNITY_READ, N_("navigation follows KeyDown"),
     N_("A key's navigation event follows its KeyDown even if that was stopped, and goes to the element that "
        "had focus before the KeyDown. P8 says when the router holds it back.")},
    {"D53", LM_ORIGIN_UNITY_READ, N_("Change"),
     N_("Setting a different value on an attached field stores it and then sends Change, which waits in the "
        "queue if the gate is closed. Setting the same value sends nothing.")},
    {"D54", LM_ORIGIN_UNITY_READ, N_("pressing a button"),
     N_("A button's built-in handling is a set of bubble callbacks, registered before any others. A left "
        "PointerDown makes it active, captures the pointer and stops the event immediately, so no other "
        "bubble callback hears it. While it is active it stops PointerMove.")},
    {"D55", LM_ORIGIN_UNITY_READ, N_("releasing a button"),
     N_("PointerUp on an active button releases capture, fires the button if it is enabled and it or a "
        "descendant is under the pointer, and stops the event. Click still follows (D39). PointerCancel or "
        "PointerCaptureOut ends the press without firing, and is stopped.")},
    {"D56", LM_ORIGIN_UNITY_READ, N_("submit on buttons and toggles"),
     N_("A button is focusable, and on NavigationSubmit it fires and stops the event. A toggle answers the "
        "same inputs by flipping its value (D53). In Unity a toggle delegates focus to an inner input; in "
        "Leafmost it is one element.")},
};

LM_DEFINE_RULE_TABLE(lm_dispatch_rules, entries);
