/* What a whole input came to, in one line. */
#include "trace/lm-wording.h"

#include <glib/gi18n-lib.h>

/* The steps that are worth a word. Each may be none. */
typedef struct {
    LmIndex actor;  /* the first FIRE or CLICK */
    LmIndex effect; /* the first push, else the first other change to the screens */
    LmIndex hold;
    LmIndex result; /* of the press, else of the release */
    LmIndex first_call;
    LmIndex focus;
    LmIndex flush;
    LmIndex halt;
    LmIndex first_mode, last_mode;
    gint32 n_waiting;
} Highlights;

static void keep_first(LmIndex *kept, LmIndex step)
{
    if (*kept == LM_NONE)
        *kept = step;
}

static void note_effect(Highlights *found, const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);

    if (step->kind == LM_STEP_PUSH && found->effect != LM_NONE &&
        lm_step(world, found->effect)->kind != LM_STEP_PUSH)
        found->effect = index;
    else if (step->kind == LM_STEP_PUSH || step->reason == LM_REASON_COMMAND ||
             step->reason == LM_REASON_BACK)
        keep_first(&found->effect, index);
}

static void note_step(Highlights *found, const LmWorld *world, LmIndex index, LmIndex first)
{
    const LmStep *step = lm_step(world, index);

    switch (step->kind) {
    case LM_STEP_FIRE:
    case LM_STEP_CLICK:
        keep_first(&found->actor, index);
        break;
    case LM_STEP_PUSH:
    case LM_STEP_POP:
    case LM_STEP_ACTIVATE:
    case LM_STEP_DEACTIVATE:
        note_effect(found, world, index);
        break;
    case LM_STEP_HOLD:
    case LM_STEP_HOLD_CANCEL:
        found->hold = index;
        break;
    case LM_STEP_RESULT:
        keep_first(&found->result, index);
        break;
    case LM_STEP_CALL:
        keep_first(&found->first_call, index);
        break;
    case LM_STEP_FOCUS:
        found->focus = index;
        break;
    case LM_STEP_FLUSH:
        keep_first(&found->flush, index);
        break;
    case LM_STEP_HALT:
        found->halt = index;
        break;
    case LM_STEP_APPLY:
    case LM_STEP_UNSET:
        keep_first(&found->first_mode, index);
        found->last_mode = index;
        break;
    case LM_STEP_QUEUE:
        found->n_waiting++;
        break;
    case LM_STEP_EVENT:
        found->n_waiting -= step->object >= first;
        break;
    case LM_STEP_END:
        if (!step->detail)
            found->n_waiting = 0;
        break;
    default:
        break;
    }
}

static void add_part(GString *line, const char *format, const LmSlots *slots)
{
    if (line->len)
        g_string_append(line, " · ");
    lm_phrase_append(line, format, slots);
}

static void add_step(GString *line, const LmWorld *world, LmIndex step, const char *format)
{
    LmSlots slots = lm_step_slots(world, lm_step(world, step));

    add_part(line, format, &slots);
}

/* By what acted (nothing, a binding, a button), then by its effect. */
static const char *const action_formats[3][4] = {
    {NULL, N_("pushed {other}"), N_("activated {other}"), N_("closed {other}")},
    {N_("{element}'s {action} fired"), N_("{element}'s {action} pushed {other}"),
     N_("{element}'s {action} activated {other}"), N_("{element}'s {action} closed {other}")},
    {N_("clicked {element}"), N_("{element} pushed {other}"), N_("{element} activated {other}"),
     N_("{element} closed {other}")},
};

static void add_action(GString *line, const LmWorld *world, LmIndex actor, LmIndex effect)
{
    LmSlots slots = {0};
    int row = 0;
    int column = 0;

    if (actor != LM_NONE) {
        const LmStep *step = lm_step(world, actor);
        slots = lm_step_slots(world, step);
        row = step->kind == LM_STEP_FIRE ? 1 : 2;
        if (row == 1 && lm_binding(world, step->subject)->element == LM_NONE)
            slots.element = "game";
    }
    if (effect != LM_NONE) {
        const LmStep *step = lm_step(world, effect);
        slots.other = lm_element_id(world, step->subject);
        column = step->kind == LM_STEP_PUSH ? 1 : 2 + (step->kind != LM_STEP_ACTIVATE);
    }
    if (action_formats[row][column])
        add_part(line, _(action_formats[row][column]), &slots);
}

/* The innermost binding or button during which the step happened, or none. */
static LmIndex actor_of(const LmWorld *world, LmIndex step)
{
    return MAX(lm_step_enclosing(world, step, LM_STEP_FIRE), lm_step_enclosing(world, step, LM_STEP_CLICK));
}

static void add_result(GString *line, const LmWorld *world, LmIndex result)
{
    const LmStep *step = lm_step(world, result);
    LmSlots slots = lm_step_slots(world, step);

    slots.element = lm_element_id(world, lm_step_element(world, result));
    if (step->detail == LM_RESULT_DROPPED)
        add_part(line, _("dropped: input is suspended"), &slots);
    else if (step->detail == LM_RESULT_STOPPED)
        add_part(line, _("stopped at {element}"), &slots);
    else if (step->detail == LM_RESULT_BLOCKED)
        add_part(line, _("blocked by mode Menu"), &slots);
    else if (step->detail == LM_RESULT_GAME)
        add_part(line, _("reached the game"), &slots);
    else if (step->detail == LM_RESULT_NAVIGATION)
        add_part(line, _("navigation"), &slots);
}

static const char *mode_word(LmMode mode)
{
    return mode == LM_MODE_UNSET ? lm_mode_title(mode) : lm_mode_names[mode];
}

static void add_mode(GString *line, const LmWorld *world, const Highlights *found)
{
    const LmStep *last = lm_step(world, found->last_mode);
    LmMode before = lm_step(world, found->first_mode)->object;
    LmMode after = last->kind == LM_STEP_APPLY ? last->subject : LM_MODE_UNSET;

    if (before != after)
        add_part(line, "{first} → {second}",
                 LM_SLOTS(.first = mode_word(before), .second = mode_word(after)));
}

static void add_main_part(GString *line, const LmWorld *world, const Highlights *found)
{
    LmIndex actor = found->effect != LM_NONE ? actor_of(world, found->effect) : found->actor;

    if (actor == LM_NONE && found->actor != LM_NONE)
        add_action(line, world, found->actor, LM_NONE);
    add_action(line, world, actor, found->effect);
    if (line->len)
        return;

    if (found->hold != LM_NONE)
        add_step(line, world, found->hold,
                 lm_step(world, found->hold)->kind == LM_STEP_HOLD ? _("holding for {binding}")
                                                                   : _("hold of {binding} cancelled"));
    else if (found->first_call != LM_NONE)
        add_step(line, world, found->first_call, _("{handler} ran"));
    bool focus_says_it = found->focus != LM_NONE && found->result != LM_NONE &&
                         lm_step(world, found->result)->detail == LM_RESULT_NAVIGATION;
    if (found->hold == LM_NONE && found->result != LM_NONE && !focus_says_it)
        add_result(line, world, found->result);
}

static void add_highlights(GString *line, const LmWorld *world, const Highlights *found)
{
    if (found->halt != LM_NONE) {
        add_step(line, world, found->halt, _("halted"));
        return;
    }
    add_main_part(line, world, found);
    if (found->first_mode != LM_NONE)
        add_mode(line, world, found);
    if (found->flush != LM_NONE)
        add_step(line, world, found->flush, _("{key} flushed"));
    if (found->focus != LM_NONE && found->effect == LM_NONE)
        add_step(line, world, found->focus,
                 lm_step(world, found->focus)->subject == LM_NONE ? _("no focus") : _("focus on {element}"));
    if (found->n_waiting > 0)
        add_part(line, _("{events} queued"), LM_SLOTS(.count = found->n_waiting));
}

static void add_answer(GString *line, const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);

    if (step->object == LM_NONE)
        return;
    if (lm_world_command(world, step->subject)->kind == LM_COMMAND_SHOW)
        add_step(line, world, index, "{value}");
    else
        add_step(line, world, index, step->detail ? _("failed: it is {value}") : _("passed"));
}

char *lm_input_outcome(const LmSim *sim, guint input, LmTextForm form)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmInput *record = lm_sim_input(sim, input);
    Highlights found = {LM_NONE, LM_NONE, LM_NONE, LM_NONE, LM_NONE,
                        LM_NONE, LM_NONE, LM_NONE, LM_NONE, LM_NONE};

    if (!lm_history_has(world, record->first_step))
        return g_strdup("");

    GString *line = g_string_new(NULL);

    if (lm_step(world, record->first_step)->kind == LM_STEP_ANSWER) {
        add_answer(line, world, record->first_step);
    } else {
        for (LmIndex step = record->first_step; step < record->end_step; step++)
            note_step(&found, world, step, record->first_step);
        add_highlights(line, world, &found);
    }
    lm_phrase_finish(line, 0, form);
    return g_string_free(line, FALSE);
}
