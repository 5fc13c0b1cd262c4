/* event-loop: the load or an input sets off events that never end. */
#include <glib/gi18n-lib.h>

#include "check/lm-finder.h"

enum {
    /* How many steps before the engine broke off a loop are searched for the loop's commands. */
    LOOP_WINDOW = 400
};

static bool is_written_before(const LmWorld *world, const LmStep *step, const LmStep *other)
{
    LmPlace a = lm_world_command(world, step->subject)->place;
    LmPlace b = lm_world_command(world, other->subject)->place;

    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

/* Of the commands that were still repeating, returns the one written first, so that every way into one
 * loop gives the same finding. Returns NULL if the loop has no command. */
static const LmStep *find_loop_command(const LmFindings *findings, LmIndex cut, bool *allowed)
{
    const LmWorld *world = findings->search->world;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const LmStep *first = NULL;

    for (LmIndex index = MAX(world->history.first, cut - LOOP_WINDOW); index < cut; index++) {
        const LmStep *step = lm_step(world, index);

        if (step->kind != LM_STEP_DO || g_hash_table_add(seen, GINT_TO_POINTER(step->subject + 1)))
            continue;
        *allowed |= lm_findings_allowed(findings, LM_CHECK_EVENT_LOOP, step->object);
        if (!first || is_written_before(world, step, first))
            first = step;
    }
    return first;
}

static void report_loop(LmFindings *findings, const LmTrial *trial, LmIndex cut)
{
    const LmWorld *world = findings->search->world;
    bool allowed = false;
    const LmStep *repeated = find_loop_command(findings, cut, &allowed);
    const LmCommand *command = repeated ? lm_world_command(world, repeated->subject) : NULL;
    LmIndex element = repeated && repeated->object != LM_NONE ? repeated->object : 0;
    const LmPlace *place = command ? &command->place : &lm_element(world, element)->decl->place;
    LmFinding *finding =
        allowed ? NULL : lm_findings_add(findings, LM_CHECK_EVENT_LOOP, element, place, LM_WITNESS_OF(trial));

    if (!finding)
        return;
    lm_finding_decided_by(finding, lm_step(world, cut)->kind, NULL, NULL);
    if (!command)
        finding->symptom = g_strdup(_("The game freezes, because the layout never settles."));
    else if (lm_step(world, cut)->kind == LM_STEP_HALT)
        finding->symptom =
            g_strdup_printf(_("The game freezes: “%s” on %s runs again and again, without end."),
                            command->text, finding->name);
    else
        finding->symptom = g_strdup_printf(
            _("The game stutters: “%s” on %s runs again and again, until the dispatcher discards the event."),
            command->text, finding->name);
    finding->remedy = g_strdup(_("Break the cycle, so that no command sets off the handler that led to it."));
}

static bool cuts_a_loop(const LmStep *step)
{
    if (step->kind == LM_STEP_DISCARD)
        return step->reason == LM_REASON_TOO_DEEP;
    return step->kind == LM_STEP_HALT && lm_halt_is_runaway(step->reason);
}

static void check_trial(LmFindings *findings, const LmTrial *trial, gpointer data)
{
    const LmWorld *world = findings->search->world;

    /* Search from the end: a loop may still run away after the dispatcher has discarded one of its events. */
    for (LmIndex index = world->history.length - 1; index >= world->history.first; index--) {
        if (cuts_a_loop(lm_step(world, index))) {
            report_loop(findings, trial, index);
            return;
        }
    }
}

const LmFinder lm_event_loop_finder = {
    .severity = LM_SEVERITY_ERROR,
    .summary = N_("An input sets off events that never end."),
    .trial = check_trial,
};
