/* wrong-viewport-client: an Unreal project has activatables, but its viewport is not CommonUI's. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "check/lm-project-findings.h"

static void describe(LmFinding *finding, const char *subject)
{
    finding->symptom = g_strdup_printf(
        _("No key reaches the router: the viewport client is %s, which is no CommonGameViewportClient."),
        subject);
    finding->remedy = g_strdup(
        _("Set Game Viewport Client Class to CommonGameViewportClient or a subclass, in Project Settings."));
}

static void report(LmFindings *findings, gpointer data)
{
    if (findings->search->world->document->routed)
        lm_findings_add_project_faults(findings, LM_CHECK_WRONG_VIEWPORT_CLIENT, describe);
}

const LmFinder lm_wrong_viewport_client_finder = {
    .severity = LM_SEVERITY_ERROR,
    .summary = N_("The game's viewport does not pass input to CommonUI."),
    .finish = report,
};
