/* query-finds-nothing: at the start, a Unity script looks for an element by a name that nothing there has. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "check/lm-project-findings.h"

static void describe(LmFinding *finding, const char *subject)
{
    /* Translators: the first %s is code, such as Q<Button>("Play"). The second is an element's name. */
    finding->symptom =
        g_strdup_printf(_("%s finds nothing in %s, so the script gets null."), subject, finding->name);
    finding->remedy =
        g_strdup(_("Give the name and the type that the element has in the UXML, or remove the query."));
}

static void report(LmFindings *findings, gpointer data)
{
    lm_findings_add_project_faults(findings, LM_CHECK_QUERY_FINDS_NOTHING, describe);
}

const LmFinder lm_query_finds_nothing_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("A script looks for an element that is not there."),
    .finish = report,
};
