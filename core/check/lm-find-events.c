/* Faults in the way that events are handled, read from the steps of one input. */
#include <glib/gi18n-lib.h>

#include "check/lm-finders.h"

enum {
    /* The steps before a loop was cut in which its commands are looked for. */
    LOOP_WINDOW = 400
};

static LmFinding *add_for_handler(LmFindings *findings, LmCheckCode code, LmIndex handler, LmWitness witness)
{
    const LmHandler *entry = lm_handler(findings->search->world, handler);
    LmFinding *finding = lm_findings_add(findings, code, entry->element, &entry->decl->place, witness);

    if (finding)
        lm_finding_decided_by(finding, LM_STEP_SKIP_HANDLER, entry->id, entry->id);
    return finding;
}

static bool is_written_before(const LmWorld *world, const LmStep *step, const LmStep *other)
{
    LmPlace a = lm_world_command(world, step->subject)->place;
    LmPlace b = lm_world_command(world, other->subject)->place;

    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

/* The first in the file of the commands that were still repeating, so that every way into one loop gives
 * the same finding. NULL if no command is part of it. */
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
                            command->text, finding->element);
    else
        finding->symptom = g_strdup_printf(
            _("The game stutters: “%s” on %s runs again and again, until the dispatcher discards the event."),
            command->text, finding->element);
    finding->remedy = g_strdup(_("Break the cycle, so that no command sets off the handler that led to it."));
}

static bool cuts_a_loop(const LmStep *step)
{
    if (step->kind == LM_STEP_DISCARD)
        return step->reason == LM_REASON_TOO_DEEP;
    return step->kind == LM_STEP_HALT && lm_halt_is_runaway(step->reason);
}

static bool is_behind_clickable(const LmWorld *world, LmIndex handler)
{
    const LmHandler *entry = lm_handler(world, handler);
    const LmHandlerDecl *decl = entry->decl;

    return decl->event == LM_EVENT_POINTER_DOWN && decl->phase == LM_PHASE_BUBBLE &&
           decl->kind == LM_HANDLER_CALLBACK && lm_is_clickable(world, entry->element) &&
           (decl->key == LM_KEY_NONE || decl->key == LM_KEY_LEFT_MOUSE || decl->key == LM_KEY_TOUCH);
}

static void report_behind_clickable(LmFindings *findings, LmIndex handler, LmWitness witness)
{
    LmFinding *finding = add_for_handler(findings, LM_CHECK_BEHIND_CLICKABLE, handler, witness);

    if (!finding)
        return;
    finding->symptom =
        g_strdup_printf(_("Pressing %s never runs %s, because the built-in handler stops PointerDown first."),
                        finding->element, lm_handler(findings->search->world, handler)->decl->id);
    finding->remedy = g_strdup(_("Give the handler phase=\"trickle\"."));
}

void lm_find_unheard_callbacks(LmFindings *findings)
{
    const LmWorld *world = findings->search->world;

    for (LmIndex handler = 0; handler < world->document->n_handlers; handler++) {
        const LmHandlerDecl *decl = &world->document->handlers[handler];

        /* One that includes disabled elements does run while the built-in handler does not. */
        if (decl->registered && !decl->include_disabled && is_behind_clickable(world, handler))
            report_behind_clickable(findings, handler, LM_NO_WITNESS);
    }
}

/* The last of the element's handlers that ran for the event, or NULL. */
static const LmHandlerDecl *find_hearer(const LmWorld *world, LmIndex element, LmEventType event)
{
    const LmHandlerDecl *hearer = NULL;

    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_CALL && step->detail == event &&
            lm_handler(world, step->subject)->element == element)
            hearer = lm_handler(world, step->subject)->decl;
    }
    return hearer;
}

static void check_release(LmFindings *findings, const LmTrial *trial, const LmStep *skip)
{
    const LmWorld *world = findings->search->world;
    const LmHandler *handler = lm_handler(world, skip->subject);
    const LmHandlerDecl *press = find_hearer(world, handler->element, LM_EVENT_POINTER_DOWN);

    if (!press || find_hearer(world, handler->element, LM_EVENT_POINTER_UP))
        return;

    LmFinding *finding =
        add_for_handler(findings, LM_CHECK_RELEASE_LOST, skip->subject, LM_WITNESS_OF(trial));
    if (!finding)
        return;
    finding->symptom = g_strdup_printf(
        _("%s acts as if it were still pressed: it hears the press, but %s captures the pointer and %s "
          "never hears the release."),
        finding->element, lm_declared_id(world, skip->object), handler->decl->id);
    finding->remedy = g_strdup(
        press->phase == LM_PHASE_TRICKLE && lm_is_clickable(world, skip->object)
            ? _("Listen for the press in the bubble phase, or for the release on the element that captures "
                "the pointer.")
            : _("Stop the press on the element that captures the pointer, or listen for the release there."));
}

static void check_skip(LmFindings *findings, const LmTrial *trial, const LmStep *skip)
{
    const LmWorld *world = findings->search->world;

    if (skip->reason == LM_REASON_CAPTOR && skip->detail == LM_EVENT_POINTER_UP)
        check_release(findings, trial, skip);
    if (skip->reason != LM_REASON_STOPPED || !is_behind_clickable(world, skip->subject))
        return;

    const LmStep *stopper = lm_step(world, lm_step(world, skip->object)->object);
    if (stopper->kind == LM_STEP_BUILTIN && stopper->subject == lm_handler(world, skip->subject)->element)
        report_behind_clickable(findings, skip->subject, LM_WITNESS_OF(trial));
}

static void report_stop(LmFindings *findings, const LmTrial *trial, const LmStep *call)
{
    const LmHandler *handler = lm_handler(findings->search->world, call->subject);
    LmFinding *finding = lm_findings_add(findings, LM_CHECK_STOP_MOVES_FOCUS, handler->element,
                                         &handler->decl->place, LM_WITNESS_OF(trial));

    if (!finding)
        return;
    lm_finding_decided_by(finding, LM_STEP_FOCUS, NULL, "focus");
    finding->symptom = g_strdup_printf(_("Focus moves although %s on %s stops %s."), handler->decl->id,
                                       finding->element, lm_event_table[call->detail].name);
    finding->remedy = g_strdup(_("Run ignore-event in the handler as well as stop."));
}

/* Looks for a handler that stopped the event in whose post step focus is switching. */
static void check_switch(LmFindings *findings, const LmTrial *trial, LmIndex focus_switch)
{
    const LmWorld *world = findings->search->world;
    LmIndex event = lm_step_enclosing(world, focus_switch, LM_STEP_EVENT);

    for (LmIndex index = event; event != LM_NONE && index < focus_switch; index++) {
        const LmStep *stop = lm_step(world, index);

        if (stop->kind != LM_STEP_STOP || lm_step_enclosing(world, index, LM_STEP_EVENT) != event)
            continue;

        const LmStep *call = lm_step(world, stop->object);
        if (call->kind == LM_STEP_CALL &&
            (call->detail == LM_EVENT_NAVIGATION_MOVE || call->detail == LM_EVENT_POINTER_DOWN))
            report_stop(findings, trial, call);
    }
}

void lm_find_event_faults(LmFindings *findings, const LmTrial *trial)
{
    const LmWorld *world = findings->search->world;

    /* From the end, as a loop that D7 cuts may still run away. */
    for (LmIndex index = world->history.length - 1; index >= world->history.first; index--) {
        if (cuts_a_loop(lm_step(world, index))) {
            report_loop(findings, trial, index);
            return;
        }
    }
    LM_FOR_STEPS (world, index) {
        const LmStep *step = lm_step(world, index);

        if (step->kind == LM_STEP_SKIP_HANDLER)
            check_skip(findings, trial, step);
        if (step->kind == LM_STEP_FOCUS_SWITCH &&
            (step->reason == LM_REASON_PRESS || step->reason == LM_REASON_NAVIGATION))
            check_switch(findings, trial, index);
    }
}
