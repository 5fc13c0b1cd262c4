/* missing-widget: an Explicit rule or a DesiredFocusWidget of a Widget Blueprint names nothing. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "check/lm-project-findings.h"

static void describe(LmFinding *finding, const char *subject)
{
    finding->symptom = g_strdup_printf(
        _("Focus cannot go on from %s: it names the widget “%s”, which is not in the Blueprint."),
        finding->name, subject);
    finding->remedy = g_strdup(
        _("Choose the widget again, in the Navigation or Desired Focus Widget of the Details panel."));
}

static void report(LmFindings *findings, gpointer data)
{
    lm_findings_add_project_faults(findings, LM_CHECK_MISSING_WIDGET, describe);
}

const LmFinder lm_missing_widget_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A navigation rule or a desired focus names a widget that is not there."),
    .finish = report,
};
