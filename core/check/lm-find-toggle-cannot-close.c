/* toggle-cannot-close: a game key opens a menu, which then keeps that key from the game. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "router/lm-router-rules.h"

static bool has_input(const LmWorld *world, LmIndex node)
{
    return lm_node_contains(world, node, lm_router_leafmost(world));
}

/* The screen that now has the input, if the commands of the FIRE step opened it. */
static LmIndex find_opened(const LmWorld *world, LmIndex fire)
{
    LmIndex end = lm_step_end(world, fire);

    for (LmIndex index = fire; index < end; index++) {
        const LmStep *step = lm_step(world, index);

        if ((step->kind == LM_STEP_PUSH || step->kind == LM_STEP_ACTIVATE) && has_input(world, step->subject))
            return step->subject;
    }
    return LM_NONE;
}

/* Whether the key, pressed again, fails to reach the game and leaves the screen open. A key that moves focus
 * counts as blocked, unless the screen also binds it. */
static bool blocks_again(LmSearch *search, const LmMove *again, LmIndex screen)
{
    const LmWorld *world = search->world;
    g_autoptr(GArray) bound =
        lm_router_predict(world, again->key, LM_PRESSED, lm_global(world)->binding_scope);

    if (lm_search_probe(search, again) != LM_OUTCOME_OK || !has_input(world, screen))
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
        finding->name);
    finding->remedy = g_strdup_printf(_("Bind %s on %s as well, to deactivate it."),
                                      world->document->actions[binding->action].name, finding->name);
}

static void check_trial(LmFindings *findings, const LmTrial *trial, gpointer data)
{
    const LmWorld *world = findings->search->world;

    if (!lm_in_menu_mode(world))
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

const LmFinder lm_toggle_cannot_close_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("The key that opens a screen is blocked by it."),
    .probe = check_trial,
};
