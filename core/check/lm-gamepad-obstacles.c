/* The causes of inoperable-control that keep a gamepad from a control. */
#include <glib/gi18n-lib.h>

#include "check/lm-inoperable.h"
#include "controls/lm-control.h"
#include "dispatch/lm-navigator.h"
#include "router/lm-router-rules.h"
#include "state/lm-buttons.h"
#include "trace/lm-engine-words.h"
#include "trace/lm-file-words.h"
#include "trace/lm-phrase.h"

enum {
    /* Asking the navigator scans every element, so only this many controls of a screen are traced. */
    MAX_TRACED = 8
};

typedef enum {
    CAUSE_NONE,
    CAUSE_CLICK_ONLY,
    CAUSE_TABS,
    CAUSE_NOT_FOCUSABLE,
    CAUSE_FOCUSABLE_PARENT,
    CAUSE_IN_LIST,
    CAUSE_EMPTY_ROOT,
    CAUSE_NO_FOCUS,
    CAUSE_NAVIGATION,
    N_CAUSES,
} CauseKind;

/* One cause, and the controls that it keeps from the gamepad. */
typedef struct {
    CauseKind kind;
    LmIndex culprit;
    const LmControlRecord *controls[MAX_TRACED];
    guint n_controls;
} Cause;

/* A close button that only the mouse can press is fine if a gamepad key does the same. */
static bool has_equivalent(const LmWorld *world, const LmOperability *operability, LmIndex control)
{
    LmIndex click = lm_handler_for(world, control, LM_EVENT_CLICK);
    const LmScript *script =
        click != LM_NONE ? lm_handler(world, click)->decl->script : lm_element(world, control)->decl->script;

    for (guint i = 0; script && i < script->n_commands; i++) {
        const LmCommand *command = &script->commands[i];
        bool closes = command->kind == LM_COMMAND_DEACTIVATE || command->kind == LM_COMMAND_POP;

        if (!(closes && operability->records[command->element.decl].closes_by_gamepad) &&
            !g_hash_table_contains(operability->gamepad_commands, command->text))
            return false;
    }
    return script;
}

static bool has_several_tabs(const LmWorld *world, LmIndex tabs)
{
    return lm_control_class(world->document, LM_TAG_TABS)->clamp(world, tabs, 1) == 1;
}

static Cause find_cause(const LmWorld *world, const LmOperability *operability, const LmControlRecord *record)
{
    LmIndex control = record->gamepad_instance;
    const LmElementState *state = lm_element_state(world, control);
    LmIndex tabs =
        lm_is_unreal(world) && lm_is_clickable(world, control) ? lm_button_tabs(world, control) : LM_NONE;
    LmIndex root = lm_router_leading_root(world);
    LmIndex screen = LM_ROOT;

    if (lm_element(world, control)->tag == LM_TAG_TABS)
        return (Cause){!lm_is_unreal(world) && has_several_tabs(world, control) ? CAUSE_TABS : CAUSE_NONE,
                       control};
    if (record->focus_state != LM_NONE)
        return (Cause){CAUSE_CLICK_ONLY, lm_element_state(world, control)->parent};
    if ((tabs != LM_NONE && (operability->records[lm_declared_element(world, tabs)].takes_gamepad ||
                             lm_element(world, tabs)->decl->n_bindings > 0)) ||
        (!state->focusable && has_equivalent(world, operability, control)))
        return (Cause){CAUSE_NONE};
    if (!state->focusable &&
        (lm_is_clickable(world, control) || !lm_decl_is_control(lm_element(world, control)->decl)))
        return (Cause){CAUSE_NOT_FOCUSABLE, state->parent};
    LM_FOR_ANCESTRY (world, each, state->parent) {
        if (lm_element(world, each)->tag == LM_TAG_LIST)
            return (Cause){operability->records[lm_declared_element(world, each)].focus_state == LM_NONE ||
                                   (lm_is_unreal(world) && lm_element(world, control)->decl->row_shift) ||
                                   has_equivalent(world, operability, control)
                               ? CAUSE_NONE
                               : CAUSE_IN_LIST,
                           each};
        if (!lm_is_unreal(world) && lm_element_state(world, each)->focusable &&
            lm_nav_obstacle(world, each) == LM_NAV_CHOSEN)
            return (Cause){CAUSE_FOCUSABLE_PARENT, each};
        if (lm_is_activatable(world, each)
                ? lm_node_state(world, each)->parent == LM_NONE && screen == LM_ROOT
                : screen == LM_ROOT && lm_is_screen(world, each))
            screen = each;
    }
    if (operability->records[lm_declared_element(world, screen)].focus_state != LM_NONE)
        return (Cause){CAUSE_NAVIGATION, screen};
    if (root != LM_NONE && lm_element_state(world, root)->first_child == LM_NONE)
        return (Cause){CAUSE_EMPTY_ROOT, root};
    return (Cause){CAUSE_NO_FOCUS, screen};
}

/* What the navigator says of the way from a focused element to the control. */
typedef struct {
    LmIndex control, origin, state;
    LmNavCandidate verdict;
} Trace;

static LmDirection direction_towards(const LmRect *from, const LmRect *to)
{
    if (to->y >= from->y + from->height - 1)
        return LM_DIRECTION_DOWN;
    if (to->y + to->height <= from->y + 1)
        return LM_DIRECTION_UP;
    return to->x >= from->x ? LM_DIRECTION_RIGHT : LM_DIRECTION_LEFT;
}

/* Returns false if the state does not show both the control and the focused element. */
static bool trace_from(LmSearch *search, LmIndex state, LmIndex control, Trace *trace)
{
    const LmWorld *world = search->world;

    lm_search_go_to(search, state);
    LmIndex origin = lm_navigation_origin(world);
    if (origin == LM_NONE || !lm_world_rect(world, origin) || !lm_world_rect(world, control))
        return false;

    LmDirection direction = direction_towards(lm_world_rect(world, origin), lm_world_rect(world, control));
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(LmNavCandidate));
    lm_navigator(world, direction)->find(world, origin, direction, candidates);
    for (guint i = 0; i < candidates->len; i++) {
        const LmNavCandidate *candidate = &g_array_index(candidates, LmNavCandidate, i);

        if (lm_tree_contains(world, control, candidate->element) && candidate->verdict != LM_NAV_DELEGATES) {
            *trace = (Trace){control, origin, state, *candidate};
            return true;
        }
    }
    return false;
}

/* Prefers a neighbour from which navigation would go to the control, as that neighbour must keep the D-pad.
 */
static Trace trace_navigation(LmSearch *search, const LmOperability *operability, const Cause *cause)
{
    const LmWorld *world = search->world;
    Trace best = {.control = LM_NONE}, trace;

    for (guint i = 0; i < MIN(cause->n_controls, MAX_TRACED); i++) {
        LmIndex control = cause->controls[i]->gamepad_instance;

        for (LmDirection direction = LM_DIRECTION_UP; direction <= LM_DIRECTION_RIGHT; direction++) {
            lm_search_go_to(search, cause->controls[i]->gamepad_state);
            LmIndex neighbour =
                lm_navigator(world, direction)->find(world, control, direction, NULL).destination;
            LmIndex state = neighbour == LM_NONE
                                ? LM_NONE
                                : operability->records[lm_declared_element(world, neighbour)].focus_state;

            if (state == LM_NONE || !trace_from(search, state, control, &trace))
                continue;
            if (trace.verdict.verdict == LM_NAV_CHOSEN)
                return trace;
            if (best.control == LM_NONE)
                best = trace;
        }
    }
    if (best.control == LM_NONE)
        trace_from(search, operability->records[lm_declared_element(world, cause->culprit)].focus_state,
                   cause->controls[0]->gamepad_instance, &best);
    return best;
}

static void describe_trace(LmFinding *finding, const LmWorld *world, const Trace *trace)
{
    const char *name = lm_declared_name(world, trace->control);
    LmIndex owner = lm_part_owner(world, trace->origin);
    const char *origin = lm_declared_name(world, owner != LM_NONE ? owner : trace->origin);

    if (trace->verdict.verdict == LM_NAV_CHOSEN) {
        finding->symptom = g_strdup_printf(
            _("A gamepad never reaches %s, because the D-pad cannot leave %s in its direction."), name,
            origin);
        finding->remedy = g_strdup_printf(_("Move focus to %s from a handler or a binding, or place it where "
                                            "the D-pad need not pass through %s."),
                                          name, origin);
        return;
    }

    const char *culprit =
        trace->verdict.culprit == LM_NONE ? name : lm_declared_name(world, trace->verdict.culprit);
    g_autofree char *phrase = lm_phrase(_(lm_nav_verdict_clause(trace->verdict.verdict)),
                                        LM_SLOTS(.element = name, .culprit = culprit));
    g_autofree char *clause = lm_phrase_in_form(phrase, LM_PLAIN);
    /* Translators: two elements, then a clause such as "Quit is not in line with the focused element". */
    finding->symptom =
        g_strdup_printf(_("A gamepad never reaches %s: with focus on %s, %s."), name, origin, clause);
    if (trace->verdict.verdict == LM_NAV_NEGATIVE_TAB_INDEX)
        finding->remedy = g_strdup_printf(_("Give %s a tab index of 0 or more."), culprit);
    else if (lm_is_unreal(world))
        finding->remedy = g_strdup_printf(_("Give a neighbour a navigation rule that leads to %s, or give it "
                                            "an action with a gamepad key."),
                                          name);
    else
        finding->remedy =
            g_strdup_printf(_("Line %s up with another control, or move focus to it from a handler."), name);
}

static void describe(LmFinding *finding, const LmWorld *world, const Cause *cause)
{
    /* Each symptom takes the control's name and the culprit's, and each remedy the name of what is blamed. */
    static const struct {
        const char *symptom, *remedy;
    } wordings[N_CAUSES] = {
        [CAUSE_CLICK_ONLY] = {N_("A gamepad or keyboard can never operate %s, because it listens only for "
                                 "Click, which a submit never sends."),
                              N_("Run the same commands for NavigationSubmit on %s. On a button, its clicked "
                                 "event covers both.")},
        [CAUSE_TABS] = {N_("A gamepad can never change the tab of %s, because tab headers take no focus."),
                        N_("Change the tab of %s from a handler or a binding for a gamepad key.")},
        [CAUSE_NOT_FOCUSABLE] = {N_("A gamepad never reaches %s, because it is not focusable."),
                                 N_("Give %s focusable=\"true\", or let a gamepad key do the same.")},
        [CAUSE_FOCUSABLE_PARENT] = {N_("A gamepad never reaches %s, because it is inside %s, which is "
                                       "focusable, and navigation does not look inside a focusable element."),
                                    N_("Give %s focusable=\"false\".")},
        [CAUSE_IN_LIST] = {N_("A gamepad never reaches %s, because the D-pad selects the rows of %s and does "
                              "not enter them."),
                           N_("Let a gamepad key do the same for the selected row of %s.")},
        [CAUSE_EMPTY_ROOT] = {N_("A gamepad never reaches %s, because %s, which is empty, is the active root "
                                 "and so decides the focus."),
                              N_("Give %s activation-focus=\"false\", or keep it behind the other screens.")},
        [CAUSE_NO_FOCUS] = {N_("A gamepad never reaches %s, because nothing in its screen ever gets focus."),
                            N_("Focus %s when its screen opens.")},
        [CAUSE_NAVIGATION] = {N_("A gamepad never reaches %s, because no move of focus leads to it."),
                              N_("Line %s up with another control, or move focus to it from a handler.")},
    };

    finding->symptom = g_strdup_printf(_(wordings[cause->kind].symptom),
                                       lm_declared_name(world, cause->controls[0]->gamepad_instance),
                                       lm_declared_name(world, cause->culprit));

    const char *remedy = _(wordings[cause->kind].remedy);
    if (lm_is_from_unreal(world) && cause->kind == CAUSE_NOT_FOCUSABLE)
        remedy = _("Turn on Is Focusable on %s, or let a gamepad key do the same.");
    else if (lm_is_from_unreal(world) && cause->kind == CAUSE_EMPTY_ROOT)
        remedy = _("Turn off Supports Activation Focus on %s, or keep it behind the other screens.");
    finding->remedy = g_strdup_printf(remedy, finding->name);
}

static void report_cause(LmFindings *findings, const LmOperability *operability, const Cause *cause)
{
    const LmWorld *world = findings->search->world;
    const LmControlRecord *first = cause->controls[0];
    bool blames_culprit = cause->kind >= CAUSE_FOCUSABLE_PARENT && cause->kind <= CAUSE_EMPTY_ROOT;
    Trace trace = cause->kind == CAUSE_NAVIGATION ? trace_navigation(findings->search, operability, cause)
                                                  : (Trace){.control = LM_NONE};
    LmIndex control = trace.control != LM_NONE ? trace.control : first->gamepad_instance;
    LmWitness witness = {trace.control != LM_NONE          ? trace.state
                         : cause->kind == CAUSE_CLICK_ONLY ? first->focus_state
                                                           : first->gamepad_state};
    bool is_trap = trace.control != LM_NONE && trace.verdict.verdict == LM_NAV_CHOSEN;

    /* Where a menu that only code shows lies among the others is not known. */
    if (findings->shown_menu != LM_NONE && cause->kind >= CAUSE_EMPTY_ROOT &&
        !(is_trap && lm_findings_judges(findings, trace.origin)))
        return;
    if (cause->kind != CAUSE_CLICK_ONLY &&
        lm_findings_withhold(
            findings, LM_CHECK_INOPERABLE_CONTROL, control,
            lm_find_unknown_gamepad_code(world->document, lm_declared_element(world, control))))
        return;

    LmFinding *finding = lm_findings_add_at(findings, LM_CHECK_INOPERABLE_CONTROL,
                                            blames_culprit ? cause->culprit : control, witness);
    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_END, NULL, lm_fact_name(LM_FACT_FOCUS));
    if (trace.control != LM_NONE)
        describe_trace(finding, world, &trace);
    else
        describe(finding, world, cause);
    lm_finding_count_others(finding, cause->n_controls - 1);
}

static bool is_out_of_reach(const LmFindings *findings, const LmControlRecord *record)
{
    if (record->gamepad_state == LM_NONE ||
        lm_findings_allowed(findings, LM_CHECK_INOPERABLE_CONTROL, record->gamepad_instance))
        return false;
    if (record->focus_state != LM_NONE &&
        lm_element(findings->search->world, record->gamepad_instance)->tag != LM_TAG_TABS)
        return record->click_only != LM_NONE;
    return !record->takes_gamepad;
}

/* Whether focus is lost in the control's screen or escapes from it, which explains why it is not reached. */
static bool has_lost_focus(const LmFindings *findings, LmIndex control)
{
    LM_FOR_ANCESTRY (findings->search->world, each, control) {
        if (lm_findings_has_judged(findings, LM_CHECK_FOCUS_LOST, each) ||
            lm_findings_has_judged(findings, LM_CHECK_FOCUS_ESCAPES, each))
            return true;
    }
    return false;
}

void lm_report_gamepad_obstacles(LmFindings *findings, const LmOperability *operability)
{
    const LmWorld *world = findings->search->world;
    g_autoptr(GPtrArray) causes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_culprit = g_hash_table_new(NULL, NULL);

    for (LmIndex i = 0; i < world->document->n_elements; i++) {
        const LmControlRecord *record = &operability->records[i];

        if (!is_out_of_reach(findings, record))
            continue;
        lm_search_go_to(findings->search, record->gamepad_state);

        Cause found = find_cause(world, operability, record);
        if (found.kind == CAUSE_NONE || lm_findings_follows_fault(findings, record->gamepad_instance) ||
            (found.kind >= CAUSE_NO_FOCUS && has_lost_focus(findings, record->gamepad_instance)))
            continue;
        /* A button that ignores a submit fails the keyboard too, so one warning stands for all of them. */
        if (!findings->expects_gamepad && found.kind == CAUSE_CLICK_ONLY) {
            found.culprit = LM_ROOT;
        } else if (!findings->expects_gamepad) {
            /* In Unity, games for the mouse turn focus off on purpose, which needs no note. */
            bool is_on_purpose =
                found.kind == CAUSE_NOT_FOCUSABLE && world->document->format == LM_FORMAT_UXML;

            findings->n_beyond_gamepad += findings->shown_menu == LM_NONE && !is_on_purpose;
            continue;
        }

        gpointer key = GINT_TO_POINTER(lm_declared_element(world, found.culprit) * N_CAUSES + found.kind);
        Cause *cause = g_hash_table_lookup(by_culprit, key);
        if (!cause) {
            cause = g_memdup2(&found, sizeof found);
            g_ptr_array_add(causes, cause);
            g_hash_table_insert(by_culprit, key, cause);
        }
        if (cause->n_controls < MAX_TRACED)
            cause->controls[cause->n_controls] = record;
        cause->n_controls++;
    }
    for (guint i = 0; i < causes->len; i++)
        report_cause(findings, operability, g_ptr_array_index(causes, i));
}
