/* The words for what stands in the way of something, now or at a recorded step. */
#include "trace/lm-wording.h"

#include "controls/lm-control.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

#include <glib/gi18n-lib.h>

typedef enum {
    ANY_CULPRIT,
    NO_CULPRIT,
    ITSELF,    /* the culprit is the element that was asked about */
    IN_SCREEN, /* the culprit is in a screen that no container holds */
} CulpritCase;

typedef struct {
    LmReason reason;
    CulpritCase when;
    const char *brief;
    const char *clause;
} VerdictWording;

static const VerdictWording verdict_wordings[] = {
    {LM_REASON_DETACHED, IN_SCREEN, N_("{other} is not open"), N_("the screen {other} is not open")},
    {LM_REASON_DETACHED, ANY_CULPRIT, N_("{other} is not in the panel"),
     N_("{other} is not attached to the panel")},
    {LM_REASON_NOT_BUILT, ANY_CULPRIT, N_("Ready in the next frame"),
     N_("{culprit} is new, and gets its nodes and bindings only in the next frame")},
    {LM_REASON_NO_NODE, ANY_CULPRIT, N_("Outside every activatable"),
     N_("{culprit} is inside no activatable, and only a persistent binding works without one")},
    {LM_REASON_REPEATED_BINDING, ANY_CULPRIT, N_("Refused as a duplicate"),
     N_("{culprit} already has a binding for the same action and event, so this one was refused")},
    {LM_REASON_INACTIVE, ANY_CULPRIT, N_("{culprit} is not active"), N_("{culprit} is not activated")},
    {LM_REASON_NOT_ACTIVE_ROOT, NO_CULPRIT, N_("No root gets input yet"),
     N_("{root} is not the active root, and there is none until the next frame")},
    {LM_REASON_NOT_ACTIVE_ROOT, ANY_CULPRIT, N_("Behind {culprit}"),
     N_("the active root is {culprit}, so {root} receives no input")},
    {LM_REASON_OFF_LEAF_PATH, ANY_CULPRIT, N_("Not on the path from {culprit} to its root"),
     N_("{culprit} is the leafmost node, and only it and the nodes above it are asked for bindings")},
    {LM_REASON_DOMAIN_BLOCKED, ANY_CULPRIT, N_("Blocked by {culprit}"),
     N_("the domain root {culprit} is asked first, and its domain blocks what comes after it")},
    {LM_REASON_WRONG_MODE, NO_CULPRIT, N_("Blocked by {mode} mode"), N_("it does not work in {mode} mode")},
    {LM_REASON_WRONG_MODE, ANY_CULPRIT, N_("Blocked by {mode} mode"),
     N_("it does not work in {mode} mode, which {culprit} set")},
    {LM_REASON_DISABLED, ITSELF, N_("Disabled"), N_("{culprit} is disabled")},
    {LM_REASON_DISABLED, ANY_CULPRIT, N_("{culprit} is disabled"),
     N_("{element} is inside {culprit}, which is disabled")},
    {LM_REASON_HIDDEN, ITSELF, "{value}", N_("{culprit} has {value}")},
    {LM_REASON_HIDDEN, ANY_CULPRIT, N_("{culprit} has {value}"),
     N_("{element} is inside {culprit}, which has {value}")},
    {LM_REASON_COVERED, ANY_CULPRIT, N_("{culprit} is covered"),
     N_("{culprit} is not the screen that its container shows")},
    {LM_REASON_NOT_INTERACTIVE, ANY_CULPRIT, N_("{culprit} is not interactive"),
     N_("the button {culprit} is not interactive")},
    {LM_REASON_NOT_FOCUSABLE, ANY_CULPRIT, N_("Not focusable"), N_("{culprit} is not focusable")},
    {LM_REASON_IGNORED, ITSELF, N_("Lets clicks through"),
     N_("{culprit} has {value}, so the pointer passes through it")},
    {LM_REASON_IGNORED, ANY_CULPRIT, N_("{culprit} lets clicks through"),
     N_("{culprit} and everything in it let the pointer pass through")},
    {LM_REASON_OUTSIDE, ANY_CULPRIT, N_("Clipped by {culprit}"),
     N_("{culprit} clips {element} at that point")},
    {LM_REASON_IN_TRANSITION, ANY_CULPRIT, N_("{culprit} is in transition"),
     N_("{culprit} is in transition, and takes all pointer input over it")},
    {LM_REASON_NOT_IN_BAR, ANY_CULPRIT, N_("Not marked for the bar"),
     N_("the binding on {culprit} is not marked to show in the action bar")},
    {LM_REASON_NO_GAMEPAD_KEY, ANY_CULPRIT, N_("No gamepad key"),
     N_("the input method is gamepad, and the action that {culprit} binds has no gamepad key")},
    {LM_REASON_INI_TAG, ANY_CULPRIT, N_("Not shown for a gamepad"),
     N_("the input method is gamepad, and the action that {culprit} binds is a tag in an .ini file")},
    {LM_REASON_UNREGISTERED, ANY_CULPRIT, N_("Not registered"), N_("it is not registered")},
    {LM_REASON_NO_MAPPING, ANY_CULPRIT, N_("No key in the added contexts"),
     N_("the mapping contexts leave its action without a key")},
    {LM_REASON_IGNORE_INPUT, ANY_CULPRIT, N_("Blocked by UIOnly"),
     N_("SetInputMode UIOnly keeps input from the game")},
    {LM_REASON_LEFT, ANY_CULPRIT, N_("The player has left"), N_("the player has left")},
    {LM_REASON_ALREADY, ANY_CULPRIT, N_("{culprit} shows it already"),
     N_("the bar keeps one binding for each action, and that of {culprit} comes first")},
    {LM_REASON_REMEMBERED, ANY_CULPRIT, N_("{culprit}, remembered"),
     N_("{element} remembers that {culprit} had focus")},
    {LM_REASON_FOCUS_TARGET, ANY_CULPRIT, N_("{culprit}, the focus target"),
     N_("{culprit} is the focus target of {element}")},
    {LM_REASON_INSIDE, ANY_CULPRIT, N_("{culprit}, already inside"),
     N_("focus is already inside {element}, on {culprit}")},
    {LM_REASON_LEAF_ITSELF, ANY_CULPRIT, N_("{culprit} itself"),
     N_("{culprit} has no usable focus target, but is focusable itself")},
    {LM_REASON_NO_CHOICE, ANY_CULPRIT, N_("Nothing to focus"),
     N_("{element} has no remembered element or focus target that can take focus, and is not focusable "
        "itself")},
    /* The last row, for a reason that has no wording of its own. */
    {LM_REASON_NONE, ANY_CULPRIT, "{word}", "{word}"},
};

/* The outermost element that holds this one. */
static LmIndex detached_top(const LmWorld *world, LmIndex element)
{
    LmIndex top = element;

    LM_FOR_ANCESTRY (world, each, element)
        top = each;
    return top;
}

static bool is_screen(const LmWorld *world, LmIndex element)
{
    return element != LM_NONE && element != LM_ROOT && lm_element(world, element)->decl->parent == LM_NONE;
}

static const VerdictWording *find_wording(const LmWorld *world, LmVerdict verdict, LmIndex element)
{
    const VerdictWording *row = verdict_wordings;
    CulpritCase when = ANY_CULPRIT;

    if (verdict.reason == LM_REASON_DETACHED)
        when = is_screen(world, detached_top(world, verdict.culprit != LM_NONE ? verdict.culprit : element))
                   ? IN_SCREEN
                   : ITSELF;
    else if (verdict.culprit == LM_NONE)
        when = NO_CULPRIT;
    else if (verdict.culprit == element || element == LM_NONE)
        when = ITSELF;
    while (row->reason != LM_REASON_NONE &&
           (row->reason != verdict.reason || (row->when != ANY_CULPRIT && row->when != when)))
        row++;
    return row;
}

static LmIndex root_above(const LmWorld *world, LmIndex element)
{
    LmIndex node = element == LM_NONE ? LM_NONE : lm_node_at(world, element);

    return node != LM_NONE && lm_node_state(world, node)->built ? lm_node_root(world, node) : element;
}

static char *verdict_phrase(const LmWorld *world, LmVerdict verdict, LmIndex element, bool brief)
{
    if (verdict.reason == LM_REASON_NONE)
        return g_strdup("");

    const VerdictWording *wording = find_wording(world, verdict, element);
    LmIndex culprit = verdict.culprit != LM_NONE ? verdict.culprit : element;
    LmSlots slots = {
        .element = lm_element_name(world, element != LM_NONE ? element : culprit),
        .culprit = lm_element_name(world, culprit),
        .root = lm_element_name(world, root_above(world, element)),
        .mode = lm_mode_title(lm_global(world)->config.mode),
        .other = lm_element_name(world, detached_top(world, culprit)),
        .value = culprit == LM_NONE ? "" : lm_visibility_setting(world, lm_tree_visibility(world, culprit)),
        .word = lm_reason_name(verdict.reason),
    };
    return lm_phrase(_(brief ? wording->brief : wording->clause), &slots);
}

char *lm_verdict_clause(const LmWorld *world, LmVerdict verdict, LmIndex element)
{
    return verdict_phrase(world, verdict, element, false);
}

char *lm_verdict_brief(const LmWorld *world, LmVerdict verdict, LmIndex element, LmTextForm form)
{
    g_autofree char *brief = verdict_phrase(world, verdict, element, true);

    return lm_phrase_in_form(brief, form);
}

char *lm_verdict_sentence(const LmWorld *world, LmVerdict verdict, LmIndex element, LmTextForm form)
{
    if (verdict.reason == LM_REASON_NONE)
        return g_strdup("");

    g_autofree char *clause = lm_verdict_clause(world, verdict, element);
    g_autofree char *sentence = lm_phrase_as_sentence(clause);
    return lm_phrase_in_form(sentence, form);
}

/* The clauses below word a recorded step, so they must not read the state, which may be that of another step.
 */

static char *skipped_binding_clause(const LmWorld *world, const LmStep *skip)
{
    const LmBinding *binding = lm_binding(world, skip->subject);
    LmSlots slots = lm_step_slots(world, skip);

    if (skip->reason == LM_REASON_CONSUMED) {
        slots.rival = lm_binding_name(world, lm_binding(world, skip->object));
        return lm_phrase(_("{rival} was asked first and consumed the key"), &slots);
    }

    slots.culprit = lm_element_name(world, skip->object != LM_NONE ? skip->object : binding->element);
    slots.mode = lm_mode_title(skip->detail);
    slots.value = lm_mode_title(binding->decl->mode);
    slots.word = lm_reason_name(skip->reason);
    if (skip->reason == LM_REASON_WRONG_MODE)
        return lm_phrase(binding->element == LM_NONE
                             ? _("{mode} mode keeps keys from the game")
                             : _("it is bound for mode {value}, and the mode is {mode}"),
                         &slots);
    if (skip->reason == LM_REASON_NOT_ACTIVE_ROOT)
        return lm_phrase(skip->object == LM_NONE ? _("there is no active root until the next frame")
                                                 : _("it is not in the active root, {culprit}"),
                         &slots);
    if (skip->reason == LM_REASON_DETACHED)
        return lm_phrase(_("{culprit} is not attached to the panel"), &slots);
    if (skip->reason == LM_REASON_HIDDEN)
        return lm_phrase(_("the visibility of {culprit} makes it unreachable"), &slots);

    LmVerdict verdict = {skip->reason, skip->rule, skip->object};
    return lm_phrase(_(find_wording(world, verdict, binding->element)->clause), &slots);
}

static char *ended_clause(const LmWorld *world, const LmStep *skip, LmSlots slots)
{
    if (!lm_history_has(world, skip->object))
        return lm_phrase(_("{event} was ended before its turn"), &slots);

    const LmStep *end = lm_step(world, skip->object);
    const LmStep *call = lm_history_has(world, end->object) ? lm_step(world, end->object) : NULL;

    slots.culprit = lm_element_name(world, end->subject);
    if (skip->reason == LM_REASON_EXITED)
        return lm_phrase(_("a handler on {culprit} exited the GUI first"), &slots);
    slots.event = lm_step_slots(world, end).event;
    if (call && call->kind == LM_STEP_BUILTIN && lm_control_response(world, call)->clause) {
        slots = lm_step_slots(world, call);
        return lm_phrase(_(lm_control_response(world, call)->clause), &slots);
    }
    if (!call || call->kind != LM_STEP_CALL)
        return lm_phrase(_("the built-in handler of {culprit} stopped {event} first"), &slots);
    slots.handler = lm_handler(world, call->subject)->id;
    slots.handler_event = lm_unnamed_handler_event(world, call->subject);
    return lm_phrase(_("{handler} on {culprit} stopped {event} first"), &slots);
}

static char *filter_clause(const LmWorld *world, const LmStep *skip, LmSlots slots)
{
    const LmHandlerDecl *decl = lm_handler(world, skip->subject)->decl;
    const LmEvent *event = lm_event(world, skip->object);

    if (skip->reason == LM_REASON_TARGET_FILTER) {
        slots.value = world->document->elements[decl->target.decl].id;
        slots.target = lm_element_name(world, event->target);
        return lm_phrase(_("it listens only for the target {value}, and {event} went to {target}"), &slots);
    }
    slots.value = lm_key_info(decl->key)->name;
    if (event->key <= LM_KEY_NONE)
        return lm_phrase(_("it listens only for the key {value}, and this {event} has no key"), &slots);
    slots.key = lm_key_info(event->key)->name;
    return lm_phrase(_("it listens only for the key {value}, and this {event} is for {key}"), &slots);
}

char *lm_skip_clause(const LmWorld *world, const LmStep *skip)
{
    if (skip->kind == LM_STEP_SKIP_BINDING)
        return skipped_binding_clause(world, skip);

    LmSlots slots = lm_step_slots(world, skip);

    switch (skip->reason) {
    case LM_REASON_STOPPED:
    case LM_REASON_EXITED:
        return ended_clause(world, skip, slots);
    case LM_REASON_KEY_FILTER:
    case LM_REASON_TARGET_FILTER:
        return filter_clause(world, skip, slots);
    case LM_REASON_DISABLED:
        slots.culprit = lm_element_name(world, skip->object);
        return lm_phrase(_("{culprit} is disabled, and {event} passes over disabled elements"), &slots);
    case LM_REASON_CAPTOR:
        slots.culprit = lm_element_name(world, skip->object);
        return lm_phrase(_("{culprit} had captured the pointer, so {event} went to it alone"), &slots);
    case LM_REASON_NAVIGATION:
        slots.culprit = lm_element_name(world, skip->object);
        return lm_phrase(_("{culprit} handled {event} first, as navigation"), &slots);
    case LM_REASON_NO_PREVIEW:
        return lm_phrase(_("Slate previews only presses, and {event} just bubbles"), &slots);
    case LM_REASON_DOES_NOT_TRAVEL:
        return lm_phrase(
            lm_event_table[skip->detail].trickles
                ? _("{event} does not bubble, and {element} is only an ancestor of its target")
                : _("{event} goes to its target alone, and {element} is only an ancestor of that"),
            &slots);
    default:
        return lm_phrase(_("{element} was detached before its turn"), &slots);
    }
}
