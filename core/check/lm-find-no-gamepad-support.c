/* no-gamepad-support: one note in place of inoperable-control's warnings, which counts the controls. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"
#include "state/lm-tree.h"

static void report(LmFindings *findings, gpointer data)
{
    guint count = findings->n_beyond_gamepad;
    LmFinding *finding =
        count > 0 ? lm_findings_add_at(findings, LM_CHECK_NO_GAMEPAD_SUPPORT, LM_ROOT, LM_NO_WITNESS) : NULL;

    if (!finding)
        return;
    finding->symptom = g_strdup_printf(
        ngettext("The UI shows no sign of gamepad support, and a gamepad cannot operate %u of its controls.",
                 "The UI shows no sign of gamepad support, and a gamepad cannot operate %u of its controls.",
                 count),
        count);
    finding->remedy = g_strdup(_("Name the game's input methods with --devices or the setting devices. With "
                                 "gamepad among them, each cause is reported."));
}

const LmFinder lm_no_gamepad_support_finder = {
    .severity = LM_SEVERITY_NOTE,
    .summary = N_("A UI without gamepad support has controls that a gamepad cannot operate."),
    .needs_whole_search = true,
    .finish = report,
};
