/* focus-escapes: navigation takes focus from a dialog to what lies behind it. */
#include <glib/gi18n-lib.h>

#include "check/lm-dialog-escape.h"
#include "check/lm-finder.h"
#include "router/lm-router-rules.h"
#include "state/lm-buttons.h"
#include "state/lm-tree.h"

/* The largest part of the UI that holds the destination and can be disabled without the dialog. */
static LmIndex find_background(const LmWorld *world, LmDialogEscape escape)
{
    LmIndex background = escape.destination;

    LM_FOR_ANCESTRY (world, each, escape.destination) {
        if (lm_tree_contains(world, each, escape.dialog))
            break;
        background = each;
    }
    return background;
}

static void check_trial(LmFindings *findings, const LmTrial *trial, gpointer data)
{
    const LmWorld *world = findings->search->world;
    LmDialogEscape escape = trial->move ? lm_find_dialog_escape(world) : (LmDialogEscape){LM_NONE};

    if (escape.dialog == LM_NONE)
        return;

    LmFinding *finding =
        lm_findings_add_at(findings, LM_CHECK_FOCUS_ESCAPES, escape.dialog, LM_WITNESS_OF(trial));
    lm_findings_mark_fault(findings, trial);
    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_FOCUS_SWITCH, NULL, lm_fact_name(LM_FACT_FOCUS));
    finding->symptom =
        g_strdup_printf(_("Navigation leaves %s while it is open, and moves focus to %s behind it."),
                        finding->name, lm_declared_name(world, escape.destination));
    finding->remedy =
        lm_is_unreal(world)
            ? g_strdup_printf(_("Give %s navigation=\"stop\"."), finding->name)
            : g_strdup_printf(_("Disable %s while %s is open."),
                              lm_declared_name(world, find_background(world, escape)), finding->name);
}

const LmFinder lm_focus_escapes_finder = {
    .severity = LM_SEVERITY_WARNING,
    .summary = N_("Navigation takes focus out of a dialog."),
    .is_often_a_symptom = true,
    .trial = check_trial,
};
