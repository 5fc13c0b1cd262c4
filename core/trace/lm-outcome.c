/* What a whole input came to, in one line. It reads no state, so a list of inputs can show it on every row.
 */
#include "router/lm-unknown-keys.h"
#include "state/lm-tree.h"
#include "trace/lm-highlights.h"
#include "trace/lm-wording.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const LmWorld *world;
    LmHighlights found;
    GString *text;
} Line;

static void add_part(Line *line, const char *format, const LmSlots *slots)
{
    if (line->text->len)
        /* Translators: this stands between the short sentences of an input's outcome. */
        g_string_append(line->text, C_("between sentences", ". "));
    lm_phrase_append(line->text, format, slots);
}

static void add_step(Line *line, LmIndex step, const char *format)
{
    LmSlots slots = lm_step_slots(line->world, lm_step(line->world, step));

    add_part(line, format, &slots);
}

static void add_actor(Line *line)
{
    const LmStep *actor = lm_step(line->world, line->found.actor);
    const char *format = _("Clicked {element}");

    if (actor->kind == LM_STEP_SET)
        format = _("{element} is now {value}");
    else if (actor->kind == LM_STEP_FIRE)
        format = lm_binding(line->world, actor->subject)->element == LM_NONE
                     ? _("The game got {action}")
                     : _("{action} fired on {element}");
    add_step(line, line->found.actor, format);
}

static void add_screen_change(Line *line)
{
    static const struct {
        const char *alone, *by_element;
    } formats[] = {
        [LM_SCREEN_OPENED] = {N_("Opened {other}"), N_("{element} opened {other}")},
        [LM_SCREEN_PUSHED] = {N_("Pushed {other}"), N_("{element} pushed {other}")},
        [LM_SCREEN_ACTIVATED] = {N_("Activated {other}"), N_("{element} activated {other}")},
        [LM_SCREEN_CLOSED] = {N_("Closed {other}"), N_("{element} closed {other}")},
        [LM_SCREEN_DEACTIVATED] = {N_("Deactivated {other}"), N_("{element} deactivated {other}")},
    };
    const LmHighlights *found = &line->found;
    const LmStep *change = lm_step(line->world, found->opened != LM_NONE ? found->opened : found->closed);
    LmIndex element = found->actor == LM_NONE ? LM_NONE : lm_step_element(line->world, found->actor);
    LmScreenChange row = lm_screen_change_of(found, change);

    if (found->actor != LM_NONE && element == LM_NONE)
        add_actor(line);
    add_part(line,
             element == LM_NONE || element == change->subject ? _(formats[row].alone)
                                                              : _(formats[row].by_element),
             LM_SLOTS(.element = lm_element_name(line->world, element),
                      .other = lm_element_name(line->world, change->subject)));
}

static void add_pointer_target(Line *line)
{
    const LmHighlights *found = &line->found;
    const LmEvent *event = lm_event(line->world, lm_step(line->world, found->pointer)->subject);

    if (found->skipped_builtin != LM_NONE &&
        lm_step(line->world, found->skipped_builtin)->reason == LM_REASON_DISABLED)
        add_step(line, found->skipped_builtin, _("{element} is disabled"));
    else if (event->type == LM_EVENT_POINTER_MOVE)
        return;
    else if (event->target <= LM_ROOT)
        add_step(line, found->pointer, _("Hit no element"));
    else if (event->type == LM_EVENT_WHEEL)
        add_step(line, found->pointer, _("{target} got the wheel"));
    else
        add_step(line, found->pointer,
                 event->type == LM_EVENT_POINTER_UP ? _("{target} got the release")
                                                    : _("{target} took the click"));
}

static bool has_unknown_keys(const LmDocument *document)
{
    for (LmIndex binding = 0; binding < document->n_bindings; binding++) {
        if (lm_action_keys_are_unknown(document, document->bindings[binding].action))
            return true;
    }
    return false;
}

static void add_result(Line *line)
{
    const LmStep *step = lm_step(line->world, line->found.result);
    LmSlots slots = {.element =
                         lm_element_name(line->world, lm_step_element(line->world, line->found.result))};

    if (step->detail == LM_RESULT_STOPPED)
        add_part(line, _("Stopped at {element}"), &slots);
    else if (line->world->document->format == LM_FORMAT_UNREAL_DUMP &&
             !lm_key_info(step->subject)->is_pointer && step->detail != LM_RESULT_NAVIGATION &&
             has_unknown_keys(line->world->document))
        add_part(line, _("No known binding took it, but the dump lacks some keys"), &slots);
    else if (step->rule == LM_W(60))
        add_part(line, _("Blocked by SetInputMode UIOnly"), &slots);
    else if (step->detail == LM_RESULT_DROPPED && step->rule != LM_R(60))
        add_part(line, _("Did not reach the router"), &slots);
    else if (step->detail == LM_RESULT_BLOCKED)
        add_part(line, _("Blocked by Menu mode"), &slots);
    else if (step->detail == LM_RESULT_GAME && !lm_uses_unity_words(line->world))
        add_part(line, _("Reached the game"), &slots);
    else if (step->detail == LM_RESULT_GAME && line->found.stop != LM_NONE)
        add_step(line, line->found.stop, _("Stopped at {element}"));
    else if (step->detail == LM_RESULT_GAME && line->text->len == 0)
        add_part(line, _("Not handled"), &slots);
}

/* For an input that fired nothing and changed no screen. */
static void add_route(Line *line)
{
    const LmHighlights *found = &line->found;

    if (found->bypass != LM_NONE && lm_step(line->world, found->bypass)->reason == LM_REASON_SUSPENDED) {
        add_step(line, found->bypass, _("Dropped: input is suspended"));
    } else if (found->bypass != LM_NONE && lm_step(line->world, found->bypass)->reason == LM_REASON_LEFT) {
        add_step(line, found->bypass, _("Dropped: the player has left"));
    } else if (found->hold != LM_NONE) {
        add_step(line, found->hold,
                 lm_step(line->world, found->hold)->kind == LM_STEP_HOLD
                     ? _("Holding for {action}")
                     : _("The hold for {action} was cancelled"));
    } else if (found->builtin != LM_NONE) {
        g_autofree char *label = lm_step_label_phrase(line->world, found->builtin);
        add_part(line, "{reason}", LM_SLOTS(.reason = label));
    } else if (found->pointer != LM_NONE) {
        add_pointer_target(line);
    }
    if (found->n_handlers == 1)
        add_step(line, found->call, _("{handler} ran"));
    else if (found->n_handlers > 1)
        add_part(line, _("{handlers} ran"), LM_SLOTS(.count = found->n_handlers));

    if (found->navigation != LM_NONE && !lm_highlights_moved_focus(found, line->world))
        add_part(line, _("Focus did not move"), LM_SLOTS(.count = 0));
    else if (found->result != LM_NONE && found->navigation == LM_NONE && found->hold == LM_NONE &&
             found->builtin == LM_NONE)
        add_result(line);
}

static void add_highlights(Line *line)
{
    const LmHighlights *found = &line->found;
    bool changed_screens = found->opened != LM_NONE || found->closed != LM_NONE;
    LmMode mode = LM_MODE_UNSET;

    if (changed_screens)
        add_screen_change(line);
    else if (found->actor != LM_NONE)
        add_actor(line);
    else
        add_route(line);

    if (found->leave != LM_NONE)
        add_step(line, found->leave, _("The player left"));
    if (lm_highlights_new_mode(found, line->world, &mode))
        add_part(line, _("Mode is now {mode}"), LM_SLOTS(.mode = lm_mode_title(mode)));
    if (found->n_flushed == 1)
        add_step(line, found->flush, _("The game was told {key} is up"));
    else if (found->n_flushed > 1)
        add_part(line, _("The game was told {keys} are up"), LM_SLOTS(.count = found->n_flushed));
    if (!changed_screens && lm_highlights_moved_focus(found, line->world) &&
        (found->actor == LM_NONE ||
         lm_step_element(line->world, found->actor) != lm_step(line->world, found->last_focus)->subject))
        add_step(line, found->last_focus,
                 lm_step(line->world, found->last_focus)->subject == LM_NONE ? _("Nothing has focus now")
                                                                             : _("Focus moved to {element}"));
    if (found->n_waiting > 0)
        add_part(line, _("{events} queued"), LM_SLOTS(.count = found->n_waiting));
}

static void add_answer(Line *line, LmIndex index)
{
    const LmStep *step = lm_step(line->world, index);

    if (step->object == LM_NONE)
        return;
    if (lm_world_command(line->world, step->subject)->kind == LM_COMMAND_SHOW)
        add_step(line, index, "{value}");
    else
        add_step(line, index, step->detail ? _("failed: it is {value}") : _("passed"));
}

char *lm_input_outcome(const LmSim *sim, guint input, LmTextForm form)
{
    const LmWorld *world = lm_sim_world(sim);
    LmInputGroup group = lm_input_group_of(sim, input);

    if (!lm_history_has(world, group.first_step))
        return g_strdup("");

    Line line = {world, lm_highlights_find(world, group), g_string_new(NULL)};

    if (lm_step(world, group.first_step)->kind == LM_STEP_ANSWER)
        add_answer(&line, group.first_step);
    else if (line.found.halt != LM_NONE)
        add_step(&line, line.found.halt, _("Halted"));
    else
        add_highlights(&line);
    lm_phrase_finish(line.text, 0, form);
    return g_string_free(line.text, FALSE);
}

/* Whether a command such as `click Play` names a control that never got the press. */
static bool missed_its_control(const LmWorld *world, const LmCommand *command, const LmHighlights *found)
{
    if (!command || (command->kind != LM_COMMAND_CLICK && command->kind != LM_COMMAND_TAP) ||
        command->element.decl == LM_NONE)
        return false;

    const LmElementDecl *named = &world->document->elements[command->element.decl];
    return lm_tags[named->tag].flags & LM_IS_CLICKABLE &&
           (found->builtin == LM_NONE ||
            lm_element(world, lm_step(world, found->builtin)->subject)->decl != named);
}

LmTone lm_input_tone(const LmSim *sim, guint input)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmInput *record = lm_sim_input(sim, input);

    if (record->outcome != LM_OUTCOME_OK)
        return LM_TONE_ERROR;
    if (!lm_history_has(world, record->first_step))
        return LM_TONE_NEUTRAL;

    LmHighlights found = lm_highlights_find(world, lm_input_group_of(sim, input));
    LmResult result = found.result == LM_NONE ? LM_RESULT_NONE : lm_step(world, found.result)->detail;

    if (missed_its_control(world, record->command, &found))
        return LM_TONE_BLOCKED;
    if (found.actor != LM_NONE || found.opened != LM_NONE || found.closed != LM_NONE ||
        found.builtin != LM_NONE || (found.navigation != LM_NONE && lm_highlights_moved_focus(&found, world)))
        return LM_TONE_DONE;
    if (found.skipped_builtin != LM_NONE || result == LM_RESULT_DROPPED ||
        (result == LM_RESULT_BLOCKED && found.pointer == LM_NONE))
        return LM_TONE_BLOCKED;
    return found.call != LM_NONE && found.hold == LM_NONE ? LM_TONE_DONE : LM_TONE_NEUTRAL;
}
