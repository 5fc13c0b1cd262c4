/* scope-differs: a key's route depends on the binding scope. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "router/lm-router-rules.h"

/* The first binding that the key fires, or starts a hold on, in the route that the step is part of. */
static LmIndex first_taker(const LmWorld *world, LmIndex step)
{
    LmIndex route = lm_step_enclosing(world, step, LM_STEP_ROUTE);

    for (LmIndex index = route == LM_NONE ? step : route; index < world->history.length; index++) {
        if (lm_step(world, index)->kind == LM_STEP_FIRE || lm_step(world, index)->kind == LM_STEP_HOLD)
            return lm_step(world, index)->subject;
    }
    return LM_NONE;
}

static void report_scope(LmFindings *findings, const LmTrial *trial, LmIndex index, gpointer data)
{
    const LmWorld *world = findings->search->world;
    const LmStep *step = lm_step(world, index);
    LmIndex binding = step->object != LM_NONE ? step->object : first_taker(world, index);
    const char *key = lm_key_info(step->subject)->name;

    if (binding == LM_NONE || !trial->move)
        return;

    const LmBinding *entry = lm_binding(world, binding);
    LmFinding *finding = lm_findings_add(findings, LM_CHECK_SCOPE_DIFFERS, entry->element,
                                         &entry->decl->place, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_SCOPE_DIFFERS, NULL, key);
    const char *other = lm_binding_scope_names[step->detail == LM_SCOPE_LEAF_PATH];
    finding->symptom = g_strdup_printf(
        step->object != LM_NONE ? _("%s would fire %s under binding-scope \"%s\", and does not here.")
                                : _("%s fires %s here, and is routed otherwise under binding-scope \"%s\"."),
        key, lm_declared_binding_name(world, binding), other);
    finding->remedy =
        g_strdup(_("Deactivate the branches that should not take keys, so that both scopes agree."));
}

const LmFinder lm_scope_differs_finder = {
    .severity = LM_SEVERITY_NOTE,
    .summary = N_("A key is routed differently under the two binding scopes."),
    .steps = {{LM_STEP_SCOPE_DIFFERS, report_scope}},
};
