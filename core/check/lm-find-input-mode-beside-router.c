/* input-mode-beside-router: a Widget Blueprint calls SetInputMode in a UI that has activatables (W59 to W61).
 */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "check/lm-project-findings.h"

static void describe(LmFinding *finding, const char *subject)
{
    finding->symptom = g_strdup_printf(_("%s calls %s, which the router does not see, so the viewport can "
                                         "disagree with the active screen's input config."),
                                       finding->name, subject);
    finding->remedy =
        g_strdup(_("Remove the call, and override Get Desired Input Config in the activatable widget."));
}

static void report(LmFindings *findings, gpointer data)
{
    if (findings->search->world->document->routed)
        lm_findings_add_project_faults(findings, LM_CHECK_INPUT_MODE_BESIDE_ROUTER, describe);
}

const LmFinder lm_input_mode_beside_router_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A graph sets the input mode itself, although CommonUI manages it."),
    .finish = report,
};
