/* unreachable-screen: neither loading nor any input pushes a screen. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"

/* The finder's data is a flag for each screen, which says that it was pushed. */
static gpointer start(LmFindings *findings)
{
    return g_new0(bool, findings->search->world->document->n_screens);
}

static void note_push(LmFindings *findings, const LmTrial *trial, LmIndex index, gpointer data)
{
    const LmWorld *world = findings->search->world;
    bool *pushed = data;

    pushed[lm_element(world, lm_step(world, index)->subject)->decl->screen] = true;
}

static void report(LmFindings *findings, gpointer data)
{
    const bool *pushed = data;
    const LmDocument *document = findings->search->world->document;

    for (LmIndex screen = 0; screen < document->n_screens; screen++) {
        LmFinding *finding = pushed[screen] ? NULL
                                            : lm_findings_add_at(findings, LM_CHECK_UNREACHABLE_SCREEN,
                                                                 document->screens[screen], LM_NO_WITNESS);

        if (!finding)
            continue;
        finding->symptom = g_strdup_printf(
            _("The player never sees %s: neither loading nor any input pushes it."), finding->name);
        finding->remedy =
            g_strdup(_("Push it from a button or a binding, or allow this if the game's own code does."));
    }
}

const LmFinder lm_unreachable_screen_finder = {
    .severity = LM_SEVERITY_NOTE,
    .summary = N_("A screen is never pushed."),
    .needs_whole_search = true,
    .start = start,
    .steps = {{LM_STEP_PUSH, note_push}, {LM_STEP_ADD_TO_VIEWPORT, note_push}},
    .finish = report,
    .free = g_free,
};
