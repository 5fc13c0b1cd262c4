/* Faults in the way that screens open and close. */
#include <glib/gi18n-lib.h>

#include "check/lm-finders.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

static bool in_menu_mode(const LmWorld *world)
{
    return lm_global(world)->config.mode == LM_MODE_MENU;
}

/* By the tree, as its node may be gone by now. */
static bool is_root(const LmWorld *world, LmIndex activatable)
{
    return lm_element(world, activatable)->decl->activatable->modal ||
           lm_node_at(world, lm_element_state(world, activatable)->parent) == LM_NONE;
}

static LmIndex find_closed_root(const LmWorld *world)
{
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_DEACTIVATE && is_root(world, step->subject))
            return step->subject;
    }
    return LM_ROOT;
}

static void report_stuck(LmFindings *findings, const LmTrial *trial)
{
    const LmWorld *world = findings->search->world;
    LmIndex closed = find_closed_root(world);
    LmFinding *finding = lm_findings_add_at(findings, LM_CHECK_STUCK_IN_MENU, closed, LM_WITNESS_OF(trial));

    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_RESOLVE, NULL, "mode");
    finding->symptom =
        closed == LM_ROOT
            ? g_strdup(_("The game gets no input: the mode is Menu, and nothing is active."))
            : g_strdup_printf(
                  _("After %s closes the game gets no input: the mode stays Menu, because nothing "
                    "else is active."),
                  finding->element);
    finding->remedy =
        g_strdup(_("Keep an activatable with input-mode \"game\" or \"all\", such as a HUD, active "
                   "behind the menus."));
}

static bool has_focusable(const LmWorld *world, LmIndex top)
{
    LM_FOR_SUBTREE (world, each, top) {
        if (lm_element_state(world, each)->focusable && lm_tree_can_take_focus(world, each))
            return true;
    }
    return false;
}

static LmStepKind last_focus_step(const LmWorld *world)
{
    for (LmIndex index = world->history.length - 1; index >= world->history.first; index--) {
        LmStepKind kind = lm_step(world, index)->kind;

        if (kind == LM_STEP_FOCUS_SWITCH || kind == LM_STEP_FOCUS_KEPT)
            return kind;
    }
    return LM_STEP_END;
}

static void check_focus(LmFindings *findings, const LmTrial *trial)
{
    LmWorld *world = findings->search->world;
    const LmGlobalState *global = lm_global(world);
    LmIndex leaf = lm_router_leafmost(world);

    if (global->input_method != LM_METHOD_GAMEPAD || !in_menu_mode(world) || leaf == LM_NONE ||
        lm_tree_is_attached(world, global->focused) || !has_focusable(world, leaf))
        return;

    LmFinding *finding = lm_findings_add_at(findings, LM_CHECK_FOCUS_LOST, leaf, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    lm_finding_decided_by(finding, last_focus_step(world), NULL, "focus");
    finding->symptom =
        g_strdup_printf(_("With a gamepad nothing in %s has focus, so the D-pad cannot reach its controls."),
                        finding->element);
    if (lm_element(world, leaf)->decl->activatable->focus_target.decl == LM_NONE)
        finding->remedy = g_strdup_printf(_("Give %s a focus-target."), finding->element);
    else
        finding->remedy =
            g_strdup(_("Make sure that its focus-target can take focus, and move focus on before "
                       "the focused element is hidden, disabled or removed."));
}

/* An open node's ancestors are active, so a stack inside a screen that is closed or covered is no fault. */
static void check_drawn(LmFindings *findings, const LmTrial *trial, LmIndex node)
{
    const LmWorld *world = findings->search->world;
    LmIndex container = lm_tree_container_of(world, node);
    bool is_active_root = node == lm_global(world)->active_root;

    if (!is_active_root && (container == LM_NONE || lm_element(world, container)->tag != LM_TAG_STACK))
        return;

    LmVerdict verdict = lm_tree_drawn_verdict(world, node);
    if (verdict.reason != LM_REASON_HIDDEN && !(is_active_root && verdict.reason == LM_REASON_COVERED))
        return;

    LmFinding *finding =
        lm_findings_add_at(findings, LM_CHECK_HIDDEN_SCREEN_ACTIVE, node, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    lm_finding_ask_about(finding, verdict.reason == LM_REASON_HIDDEN ? LM_FACT_VISIBILITY : LM_FACT_ACTIVE,
                         lm_element_id(world, verdict.culprit));
    finding->symptom =
        is_active_root ? g_strdup_printf(_("The player cannot see %s, yet it is active and takes the input."),
                                         finding->element)
                       : g_strdup_printf(_("The player cannot see %s, yet it is active and on top of %s."),
                                         finding->element, lm_declared_id(world, container));
    finding->remedy = g_strdup_printf(_("Deactivate %s when it is hidden, or show it when it is activated."),
                                      finding->element);
}

void lm_find_state_faults(LmFindings *findings, const LmTrial *trial)
{
    const LmSearch *search = findings->search;
    const LmWorld *world = search->world;
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    lm_list_open_nodes(world, open);
    /* Blame goes to the input that gets there, not to those that are tried afterwards. */
    if (open->len == 0 && in_menu_mode(world) && lm_router_blocks_game(world) &&
        (!trial->move || find_closed_root(world) != LM_ROOT))
        report_stuck(findings, trial);
    check_focus(findings, trial);
    for (guint i = 0; i < open->len; i++)
        check_drawn(findings, trial, g_array_index(open, LmIndex, i));
}

static bool binds_back(const LmWorld *world, LmIndex screen)
{
    const LmDocument *document = world->document;
    const LmElementDecl *top = lm_element(world, screen)->decl;

    for (const LmElementDecl *each = top; each < document->elements + top->end; each++) {
        for (LmIndex i = 0; i < each->n_bindings; i++) {
            if (document->bindings[each->first_binding + i].action == document->back_action)
                return true;
        }
    }
    return false;
}

static void report_skip(LmFindings *findings, const LmTrial *trial, LmIndex pop, LmIndex pushed)
{
    const LmWorld *world = findings->search->world;
    LmIndex entry = lm_step(world, pop)->subject;
    LmIndex command = lm_step_enclosing(world, pop, LM_STEP_DO);

    if (lm_findings_allowed(findings, LM_CHECK_BACK_SKIPS_SCREEN, pushed) ||
        (command != LM_NONE &&
         lm_findings_allowed(findings, LM_CHECK_BACK_SKIPS_SCREEN, lm_step(world, command)->object)))
        return;

    const LmPlace *place = command != LM_NONE
                               ? &lm_world_command(world, lm_step(world, command)->subject)->place
                               : &lm_element(world, entry)->decl->place;
    LmFinding *finding =
        lm_findings_add(findings, LM_CHECK_BACK_SKIPS_SCREEN, entry, place, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_POP, lm_element_id(world, entry), NULL);
    lm_finding_ask_about(finding, LM_FACT_ACTIVE, lm_element_id(world, entry));
    finding->symptom =
        g_strdup_printf(_("Back from %s does not return to %s, which is deactivated before the push and so "
                          "leaves the stack."),
                        lm_declared_id(world, pushed), finding->element);
    finding->remedy =
        g_strdup(_("Push without deactivating first, or use pop if the screen is meant to go."));
}

void lm_find_skipped_screens(LmFindings *findings, const LmTrial *trial)
{
    const LmWorld *world = findings->search->world;

    LM_FOR_STEPS (world, index) {
        const LmStep *pop = lm_step(world, index);

        if (pop->kind != LM_STEP_POP || pop->reason != LM_REASON_DEACTIVATED ||
            lm_element(world, pop->object)->tag != LM_TAG_STACK)
            continue;
        for (LmIndex later = index + 1; later < world->history.length; later++) {
            const LmStep *push = lm_step(world, later);

            if (push->kind == LM_STEP_PUSH && push->object == pop->object && binds_back(world, push->subject))
                report_skip(findings, trial, index, push->subject);
        }
    }
}

static bool leads(const LmWorld *world, LmIndex node)
{
    return lm_node_contains(world, node, lm_router_leafmost(world));
}

/* The screen that now has the input, if the commands of the FIRE step opened it. */
static LmIndex find_opened(const LmWorld *world, LmIndex fire)
{
    LmIndex end = lm_step_end(world, fire);

    for (LmIndex index = fire; index < end; index++) {
        const LmStep *step = lm_step(world, index);

        if ((step->kind == LM_STEP_PUSH || step->kind == LM_STEP_ACTIVATE) && leads(world, step->subject))
            return step->subject;
    }
    return LM_NONE;
}

/* Whether the key, pressed again, ends at the screen and leaves it open. Navigation keeps a key from the game
 * as Menu mode does, unless the screen has a use of its own for it. */
static bool blocks_again(LmSearch *search, const LmMove *again, LmIndex screen)
{
    const LmWorld *world = search->world;
    g_autoptr(GArray) bound =
        lm_router_predict(world, again->key, LM_PRESSED, lm_global(world)->binding_scope);

    if (lm_search_probe(search, again) != LM_OUTCOME_OK || !leads(world, screen))
        return false;

    LmResult result = lm_global(world)->result;
    return result == LM_RESULT_BLOCKED || (result == LM_RESULT_NAVIGATION && bound->len == 0);
}

static void check_toggle(LmFindings *findings, const LmTrial *trial, const LmBindingDecl *binding, LmKey key,
                         LmIndex screen)
{
    const LmWorld *world = findings->search->world;
    const LmMove *again = lm_moves_for_binding(findings->search->moves, binding, key);
    const char *name = lm_key_info(key)->name;

    if (lm_findings_get(findings, LM_CHECK_TOGGLE_CANNOT_CLOSE, &lm_element(world, screen)->decl->place) ||
        !blocks_again(findings->search, again, screen))
        return;

    LmFinding *finding =
        lm_findings_add_at(findings, LM_CHECK_TOGGLE_CANNOT_CLOSE, screen, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    g_autofree char *opening = finding->scenario;
    finding->scenario = g_strconcat(opening, again->text, NULL);
    lm_finding_decided_by(finding, LM_STEP_END, NULL, name);
    finding->symptom = g_strdup_printf(
        _("%s opens %s and cannot close it, because in Menu mode the key no longer reaches the game."), name,
        finding->element);
    finding->remedy = g_strdup_printf(_("Bind %s on %s as well, to deactivate it."),
                                      world->document->actions[binding->action].name, finding->element);
}

void lm_find_stuck_toggles(LmFindings *findings, const LmTrial *trial)
{
    const LmWorld *world = findings->search->world;

    if (trial->to == LM_NONE || !in_menu_mode(world))
        return;
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind != LM_STEP_FIRE || step->reason != LM_REASON_NONE ||
            lm_binding(world, step->subject)->element != LM_NONE)
            continue;

        LmIndex screen = find_opened(world, index);
        if (screen != LM_NONE) {
            check_toggle(findings, trial, lm_binding(world, step->subject)->decl, step->object, screen);
            return;
        }
    }
}

void lm_find_missing_back_action(LmFindings *findings)
{
    const LmDocument *document = findings->search->world->document;

    for (LmIndex i = 0; i < document->n_elements && document->back_action == LM_NONE; i++) {
        const LmActivatableDecl *activatable = document->elements[i].activatable;
        LmFinding *finding = activatable && activatable->back_handler
                                 ? lm_findings_add_at(findings, LM_CHECK_NO_BACK_ACTION, i, LM_NO_WITNESS)
                                 : NULL;

        if (!finding)
            continue;
        finding->symptom =
            g_strdup_printf(_("No key goes back from %s: it is a back handler, but there is no back action."),
                            finding->element);
        finding->remedy = g_strdup(_("Declare an action, and name it in <settings back-action=\"…\">."));
    }
}

void lm_note_pushed_screens(const LmWorld *world, bool *pushed)
{
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_PUSH)
            pushed[lm_element(world, step->subject)->decl->screen] = true;
    }
}

void lm_find_unreachable_screens(LmFindings *findings, const bool *pushed)
{
    const LmDocument *document = findings->search->world->document;

    for (LmIndex screen = 0; screen < document->n_screens; screen++) {
        LmFinding *finding = pushed[screen] ? NULL
                                            : lm_findings_add_at(findings, LM_CHECK_UNREACHABLE_SCREEN,
                                                                 document->screens[screen], LM_NO_WITNESS);

        if (!finding)
            continue;
        finding->symptom = g_strdup_printf(
            _("The player never sees %s: neither loading nor any input pushes it."), finding->element);
        finding->remedy =
            g_strdup(_("Push it from a button or a binding, or allow this if the game's own code does."));
    }
}
