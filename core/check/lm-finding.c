#include "check/lm-finding.h"

#include <glib/gi18n-lib.h>

static const char *const summaries[LM_N_CHECK_CODES] = {
    [LM_CHECK_STUCK_IN_MENU] = N_("The mode is Menu and nothing is active, so the game gets no input."),
    [LM_CHECK_NO_WAY_BACK] = N_("A screen can be neither closed nor left."),
    [LM_CHECK_FOCUS_LOST] = N_("A gamepad has no focus to move from."),
    [LM_CHECK_BACK_SKIPS_SCREEN] = N_("Back does not return to the screen that opened this one."),
    [LM_CHECK_TOGGLE_CANNOT_CLOSE] = N_("The key that opens a screen is blocked by it."),
    [LM_CHECK_HIDDEN_SCREEN_ACTIVE] = N_("A screen is active and not drawn."),
    [LM_CHECK_SHADOWED_BINDING] = N_("Another binding always consumes the keys of this one."),
    [LM_CHECK_DEAD_BINDING] = N_("A binding is never live."),
    [LM_CHECK_UNREACHABLE_SCREEN] = N_("Nothing pushes a screen."),
    [LM_CHECK_SCOPE_DIFFERS] = N_("A key is routed differently under the two binding scopes."),
    [LM_CHECK_NO_BACK_ACTION] = N_("There is a back handler and no back action."),
    [LM_CHECK_EVENT_LOOP] = N_("An input sets off events that never end."),
    [LM_CHECK_BEHIND_CLICKABLE] = N_("A built-in handler stops PointerDown before a callback hears it."),
    [LM_CHECK_RELEASE_LOST] = N_("An element hears a press and not its release."),
    [LM_CHECK_INVISIBLE_BLOCKER] = N_("An invisible element takes the click meant for a button."),
    [LM_CHECK_STOP_MOVES_FOCUS] = N_("A handler stops an event, and focus moves all the same."),
};

const char *lm_check_code_summary(LmCheckCode code)
{
    return _(summaries[code]);
}

void lm_finding_free(LmFinding *finding)
{
    g_free(finding->element);
    g_free(finding->file);
    g_free(finding->symptom);
    g_free(finding->remedy);
    g_free(finding->scenario);
    g_free(finding->question);
    g_free(finding->step_subject);
    g_free(finding);
}

char *lm_finding_message(const LmFinding *finding)
{
    return g_strconcat(finding->symptom, " ", finding->remedy, NULL);
}

static const char *subject_name(const LmWorld *world, const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_SKIP_HANDLER:
        return lm_handler(world, step->subject)->id;
    case LM_STEP_SKIP_BINDING:
        return lm_binding(world, step->subject)->name;
    default:
        return lm_element_id(world, step->subject);
    }
}

LmIndex lm_finding_locate(const LmFinding *finding, const LmWorld *world)
{
    for (LmIndex index = world->history.length - 1; index >= world->history.first; index--) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == finding->step_kind &&
            (!finding->step_subject || g_str_equal(finding->step_subject, subject_name(world, step))))
            return index;
    }
    return LM_NONE;
}
