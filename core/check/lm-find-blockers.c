/* invisible-blocker: what a click on each button's centre would really hit. */
#include <glib/gi18n-lib.h>

#include "check/lm-finders.h"
#include "geometry/lm-pick.h"
#include "router/lm-router-rules.h"
#include "state/lm-tree.h"

/* An imported control, or a custom type, may draw and handle what the file does not tell. */
static bool has_plain_type(const LmElementDecl *decl)
{
    static const char *const plain[] = {"VisualElement", "TemplateContainer", "Label", "TextElement", NULL};

    return !decl->type || g_strv_contains(plain, decl->type);
}

static bool is_blank(const LmWorld *world, LmIndex element)
{
    return lm_tree_draws_nothing(world, element) && has_plain_type(lm_element(world, element)->decl) &&
           lm_element_state(world, element)->first_handler == LM_NONE;
}

/* A nested activatable is part of the screen around it, unless it has opened over the button as one of its
 * own. */
static bool is_screen(const LmWorld *world, LmIndex node, LmIndex button)
{
    const LmActivatableDecl *decl = lm_element(world, node)->decl->activatable;
    const LmNodeState *state = lm_node_state(world, node);

    if (state->parent == LM_NONE)
        return true;
    return state->active && !lm_tree_contains(world, node, button) &&
           (decl->back_handler || decl->config.mode != LM_MODE_UNSET ||
            lm_tree_container_of(world, node) != LM_NONE);
}

static LmIndex screen_of(const LmWorld *world, LmIndex element, LmIndex button)
{
    LmIndex node = lm_node_at(world, element);

    while (node != LM_NONE && !is_screen(world, node, button))
        node = lm_node_state(world, node)->parent;
    return node;
}

static bool may_block(const LmWorld *world, LmIndex element, LmIndex button)
{
    return is_blank(world, element) && screen_of(world, element, button) == screen_of(world, button, button);
}

/* Whether the click would reach the button but for blank elements. If not, the player does not see the button
 * there, or it is covered on purpose. */
static bool is_meant_for(const LmWorld *world, LmIndex button, float x, float y)
{
    g_autoptr(GArray) candidates = lm_pick_all(world, x, y);

    for (guint i = 0; i < candidates->len; i++) {
        const LmPickCandidate *candidate = &g_array_index(candidates, LmPickCandidate, i);

        if (candidate->verdict.reason != LM_REASON_NONE)
            continue;
        if (lm_tree_contains(world, button, candidate->element))
            return true;
        if (!may_block(world, candidate->element, button))
            return false;
    }
    return false;
}

static void check_button(LmFindings *findings, LmIndex state, LmIndex button, const LmRect *rect)
{
    const LmWorld *world = findings->search->world;
    float x = rect->x + rect->width / 2;
    float y = rect->y + rect->height / 2;
    LmIndex picked = lm_pick(world, x, y);

    if (picked == LM_NONE || lm_tree_contains(world, button, picked) ||
        lm_tree_contains(world, picked, button) ||
        lm_findings_get(findings, LM_CHECK_INVISIBLE_BLOCKER, &lm_element(world, picked)->decl->place) ||
        !may_block(world, picked, button) ||
        lm_findings_allowed(findings, LM_CHECK_INVISIBLE_BLOCKER, button) ||
        lm_findings_allowed(findings, LM_CHECK_INVISIBLE_BLOCKER, picked) ||
        !is_meant_for(world, button, x, y))
        return;

    LmWitness witness = {state, lm_moves_click(findings->search->moves, button)};
    LmFinding *finding = lm_findings_add_at(findings, LM_CHECK_INVISIBLE_BLOCKER, picked, witness);
    lm_finding_decided_by(finding, LM_STEP_END, NULL, lm_element_id(world, button));
    finding->symptom =
        g_strdup_printf(_("Clicking %s does nothing, because %s lies over it unseen and takes the click."),
                        lm_declared_id(world, button), finding->element);
    finding->remedy = g_strdup_printf(world->document->format == LM_FORMAT_UXML
                                          ? _("Give %s picking-mode=\"Ignore\".")
                                          : _("Give %s visibility=\"self-hit-test-invisible\"."),
                                      finding->element);
}

void lm_find_blockers(LmFindings *findings, LmIndex state)
{
    const LmWorld *world = findings->search->world;
    const LmGeometry *geometry = lm_world_geometry(world);

    if (!geometry || lm_global(world)->viewport_capture)
        return;
    for (LmIndex box = 0; box < geometry->n_boxes; box++) {
        LmIndex element = geometry->boxes[box].element;

        if (lm_is_clickable(world, element) && !lm_element_state(world, element)->disabled &&
            lm_budget_allows(&findings->search->budget))
            check_button(findings, state, element, &geometry->rects[box]);
    }
}
