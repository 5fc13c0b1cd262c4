/* movement-ignored: a screen that ignores move or look input has closed, and the game still ignores it (W62).
 */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"
#include "trace/lm-file-words.h"

static bool has_live_config(const LmWorld *world)
{
    const LmGlobalState *global = lm_global(world);

    return global->config.mode != LM_MODE_UNSET &&
           (global->source_kind != LM_REASON_OWN_CONFIG || lm_node_state(world, global->source)->active);
}

static void check_closing(LmFindings *findings, const LmTrial *trial, LmIndex index, gpointer data)
{
    const LmWorld *world = findings->search->world;
    const LmGlobalState *global = lm_global(world);
    LmIndex screen = lm_step(world, index)->subject;
    const LmInputConfig *own = &lm_element(world, screen)->decl->activatable->config;
    bool is_asked_for = has_live_config(world);
    bool move =
        own->ignore_move && global->ignore_move_count > 0 && !(is_asked_for && global->config.ignore_move);
    bool look =
        own->ignore_look && global->ignore_look_count > 0 && !(is_asked_for && global->config.ignore_look);

    if ((!move && !look) || global->has_left || lm_router_blocks_game(world) ||
        (!is_asked_for && lm_router_leafmost(world) != LM_NONE && lm_tree_is_covered(world, screen)))
        return;

    LmFinding *finding =
        lm_findings_add_at(findings, LM_CHECK_MOVEMENT_IGNORED, screen, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_END, NULL,
                          lm_fact_name(move ? LM_FACT_IGNORE_MOVE : LM_FACT_IGNORE_LOOK));
    finding->symptom = g_strdup_printf(move ? _("After %s closes the player cannot move, because its request "
                                                "to ignore move input is never taken back.")
                                            : _("After %s closes the player cannot look around, because its "
                                                "request to ignore look input is never taken back."),
                                       finding->name);
    finding->remedy = g_strdup(lm_is_from_unreal(findings->search->world)
                                   ? _("Keep an activatable widget whose input config has the mode Game or "
                                       "All, such as a HUD, active behind the menus.")
                                   : _("Keep an activatable with input-mode \"game\" or \"all\", such as a "
                                       "HUD, active behind the menus."));
}

const LmFinder lm_movement_ignored_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("Move or look input stays ignored after a screen closes."),
    .steps = {{LM_STEP_DEACTIVATE, check_closing}},
};
