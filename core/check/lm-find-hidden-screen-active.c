/* hidden-screen-active: a screen that the player cannot see is active. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

/* `node` and all its ancestors are active, so a stack inside a closed or covered screen is never reported. */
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
                                         finding->name)
                       : g_strdup_printf(_("The player cannot see %s, yet it is active and on top of %s."),
                                         finding->name, lm_declared_name(world, container));
    finding->remedy = g_strdup_printf(_("Deactivate %s when it is hidden, or show it when it is activated."),
                                      finding->name);
}

static void check_state(LmFindings *findings, const LmTrial *trial, gpointer data)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(LmIndex));

    lm_list_open_nodes(findings->search->world, open);
    for (guint i = 0; i < open->len; i++)
        check_drawn(findings, trial, g_array_index(open, LmIndex, i));
}

const LmFinder lm_hidden_screen_active_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A screen is active but not drawn."),
    .new_state = check_state,
};
