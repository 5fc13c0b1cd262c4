/* Records and describes why a command was halted. */
#include "sim/lm-pipeline.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_STEPS_BACK = 20000,
    MAX_NAMES = 12
};

bool lm_halt_is_runaway(LmReason reason)
{
    return reason == LM_REASON_TOO_MANY_STEPS || reason == LM_REASON_TOO_MANY_CHANGES ||
           reason == LM_REASON_TOO_NESTED || reason == LM_REASON_TOO_MANY_FRAMES ||
           reason == LM_REASON_TOO_LARGE;
}

/* The name of whatever runs commands at this step, or NULL. All instances of a screen share a name. */
static const char *actor_of(const LmWorld *world, const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_CALL:
        return lm_handler(world, step->subject)->decl->script ? lm_handler(world, step->subject)->decl->id
                                                              : NULL;
    case LM_STEP_ACTIVATE:
    case LM_STEP_CLICK:
    case LM_STEP_PUSH:
        return lm_element(world, step->subject)->decl->id;
    case LM_STEP_TRANSITION:
        return step->detail != LM_TRANSITION_NONE ? lm_element(world, step->subject)->decl->id : NULL;
    default:
        return NULL;
    }
}

/* Names the loop: what ran commands before the halt, back to the previous turn of the last one. */
static char *name_cycle(const LmWorld *world)
{
    LmIndex oldest = MAX(world->history.first, world->run.halt_step - MAX_STEPS_BACK);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (LmIndex index = world->run.halt_step; index >= oldest && names->len < MAX_NAMES; index--) {
        const char *actor = actor_of(world, lm_step(world, index));

        if (actor && !g_ptr_array_find(names, actor, NULL))
            g_ptr_array_insert(names, 0, (gpointer)actor);
        else if (actor && names->len > 1 && actor == g_ptr_array_index(names, names->len - 1))
            break;
        if (lm_step(world, index)->parent == LM_NONE)
            break;
    }
    if (names->len > 0)
        g_ptr_array_add(names, g_ptr_array_index(names, 0));
    g_ptr_array_add(names, NULL);
    return g_strjoinv(" → ", (char **)names->pdata);
}

/* The element that a pointer command names and that has no rect. A drag may name two. */
static LmIndex find_unplaced(LmWorld *world, const LmCommand *command)
{
    LmIndex first = lm_world_resolve(world, command->element, LM_NONE);
    bool has_place = command->element.decl == LM_NONE ||
                     (lm_tree_is_attached(world, first) && lm_world_rect(world, first));

    return command->kind == LM_COMMAND_DRAG && has_place
               ? lm_world_resolve(world, command->destination->element, LM_NONE)
               : first;
}

void lm_halt_record(LmWorld *world)
{
    LmReason reason = world->run.halt_reason;
    const LmCommand *command = world->run.halt_command;
    g_autofree char *names = NULL;
    LmRule rule = LM_NO_RULE;

    if (lm_halt_is_runaway(reason))
        names = name_cycle(world);
    else if (reason == LM_REASON_NO_RECT)
        names = g_strdup(lm_element_id(world, find_unplaced(world, command)));
    else
        rule = LM_D(reason == LM_REASON_GATE_NOT_CLOSED ? 4 : 11);
    lm_record(world, LM_STEP(HALT, rule, reason, lm_world_add_text(world, names ? names : ""),
                             command ? lm_world_add_command(world, command) : LM_NONE, 0));
}

static char *describe_limit(LmReason reason)
{
    switch (reason) {
    case LM_REASON_TOO_MANY_STEPS:
        return g_strdup_printf(_("Runaway loop: the command was stopped after %d steps."),
                               LM_MAX_COMMAND_STEPS);
    case LM_REASON_TOO_MANY_CHANGES:
        return g_strdup_printf(_("Runaway loop: the command was stopped after %d changes of state."),
                               LM_MAX_COMMAND_CHANGES);
    case LM_REASON_TOO_NESTED:
        return g_strdup_printf(
            _("Runaway loop: the command was stopped after %d nested sends or activations."), LM_MAX_NESTING);
    case LM_REASON_TOO_MANY_FRAMES:
        return g_strdup_printf(_("Runaway loop: the layout had not settled after %d frames."),
                               LM_MAX_SETTLE_FRAMES);
    default:
        return g_strdup_printf(_("Runaway loop: the screens would pass %d elements, or nest too deeply."),
                               LM_MAX_ELEMENTS);
    }
}

char *lm_halt_describe(const LmWorld *world, const LmStep *halt)
{
    const char *names = lm_world_text(world, halt->subject);

    switch (halt->reason) {
    case LM_REASON_NO_RECT:
        return g_strdup_printf(
            _("%s has no place on screen to point at: it is collapsed, covered or not attached."), names);
    case LM_REASON_GATE_NOT_CLOSED:
        return g_strdup(_("open-gate has no close-gate to match."));
    case LM_REASON_NO_CONTEXT:
        return g_strdup(_("pop-context has no push-context to match."));
    case LM_REASON_CONTEXT_BUSY:
        return g_strdup(_("pop-context needs an open gate and an empty queue."));
    default:
        break;
    }

    g_autofree char *limit = describe_limit(halt->reason);
    if (*names == '\0')
        return g_steal_pointer(&limit);
    /* Translators: the first %s is a whole sentence that says which limit was passed. */
    return g_strdup_printf(_("%s The cycle is %s."), limit, names);
}
