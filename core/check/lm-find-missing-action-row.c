/* missing-action-row: a row handle in an Unreal asset names nothing. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "check/lm-project-findings.h"

static void describe(LmFinding *finding, const char *subject)
{
    finding->symptom = g_strdup_printf(
        _("No key triggers the action “%s”: its data table has no row of that name."), subject);
    finding->remedy = g_strdup(_("Add the row to the table, or choose another row."));
}

static void report(LmFindings *findings, gpointer data)
{
    lm_findings_add_project_faults(findings, LM_CHECK_MISSING_ACTION_ROW, describe);
}

const LmFinder lm_missing_action_row_finder = {
    .severity = LM_SEVERITY_ERROR,
    .summary = N_("An input action names a row that its data table does not have."),
    .finish = report,
};
