/* stuck-in-menu: the last menu has closed, but the input mode is still Menu. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

/* Reads the element tree, because the router may already have dropped the node. */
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
                  finding->name);
    finding->remedy =
        g_strdup(_("Keep an activatable with input-mode \"game\" or \"all\", such as a HUD, active "
                   "behind the menus."));
}

static void check_state(LmFindings *findings, const LmTrial *trial, gpointer data)
{
    const LmWorld *world = findings->search->world;

    if (!lm_in_menu_mode(world) || !lm_router_blocks_game(world))
        return;

    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(LmIndex));
    lm_list_open_nodes(world, open);
    /* Blame the input that closed the last root, not the inputs that are tried afterwards. */
    if (open->len == 0 && (!trial->move || find_closed_root(world) != LM_ROOT))
        report_stuck(findings, trial);
}

const LmFinder lm_stuck_in_menu_finder = {
    .severity = LM_SEVERITY_ERROR,
    .summary = N_("The mode is Menu and nothing is active, so the game gets no input."),
    .new_state = check_state,
};
