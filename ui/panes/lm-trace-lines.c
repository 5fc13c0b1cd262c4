#include "ui/panes/lm-trace-lines.h"

#include <glib/gi18n-lib.h>

#include "state/lm-element-names.h"
#include "trace/lm-highlights.h"
#include "trace/lm-sentence.h"
#include "ui/widgets/lm-rows.h"

static const struct {
    const char *icon, *css_class;
} tones[] = {
    [LM_TONE_NEUTRAL] = {"", "input-row"},
    [LM_TONE_DONE] = {"lm-check-symbolic", "input-done"},
    [LM_TONE_BLOCKED] = {"lm-blocked-symbolic", "input-blocked"},
    [LM_TONE_ERROR] = {"lm-warning-symbolic", "input-failed"},
};

/* What follows the key's cap. NULL for a command that is better shown as it was written. */
static const char *verb_of(const LmCommand *command)
{
    if (command->modifiers)
        return NULL;
    switch (command->kind) {
    case LM_COMMAND_PRESS:
        return C_("key input", "tapped");
    case LM_COMMAND_DOWN:
        return C_("key input", "pressed");
    case LM_COMMAND_REPEAT:
        return C_("key input", "repeated");
    case LM_COMMAND_UP:
        return C_("key input", "released");
    default:
        return NULL;
    }
}

/* The element that a click or tap landed on, or LM_NONE. */
static LmIndex find_clicked(const LmSim *sim, guint input)
{
    const LmWorld *world = lm_sim_world(sim);
    LmIndex step = lm_highlights_find(world, lm_input_group_of(sim, input)).pointer;

    return step == LM_NONE ? LM_NONE : lm_event(world, lm_step(world, step)->subject)->target;
}

static void name_input(const LmSim *sim, guint input, LmRowData *data)
{
    const LmCommand *command = lm_sim_input(sim, input)->command;
    const char *verb = verb_of(command);
    bool is_click = command->kind == LM_COMMAND_CLICK || command->kind == LM_COMMAND_TAP;
    LmIndex target = is_click ? find_clicked(sim, input) : LM_NONE;

    if (verb) {
        data->key = command->key;
        data->title = lm_escape(verb);
    } else if (target != LM_NONE) {
        data->title = g_markup_printf_escaped(command->kind == LM_COMMAND_TAP ? _("Tap on <b>%s</b>")
                                                                              : _("Click on <b>%s</b>"),
                                              lm_element_brief_name(lm_sim_world(sim), target));
    } else {
        data->title = lm_escape(command->text);
    }
}

static void fill_input(const LmSim *sim, const LmTraceRow *row, LmRowData *data)
{
    guint input = lm_sim_input_at(sim, row->step);
    const LmCommand *command = lm_sim_input(sim, input)->command;
    LmTone tone = row->n_moves > 0 || !command ? LM_TONE_NEUTRAL : lm_input_tone(sim, input);

    data->icon = tones[tone].icon;
    data->css_class = tones[tone].css_class;
    if (row->n_moves > 0) {
        data->title = g_markup_printf_escaped(ngettext("%u pointer move", "%u pointer moves", row->n_moves),
                                              row->n_moves);
        data->is_dim = true;
    } else if (command) {
        name_input(sim, input, data);
    } else {
        data->title = lm_step_label(lm_sim_world(sim), row->step, LM_MARKUP);
    }
    if (row->n_moves == 0)
        data->detail = lm_input_outcome(sim, input, LM_MARKUP);
    data->is_dim |= command && lm_command_group(command->kind) == LM_GROUP_TIME;
    /* A click on a folded input goes to its end, where its outcome is. */
    if (!row->is_open)
        data->step = lm_sim_input(sim, input)->end_step - 1;
}

static char *describe_place(const LmWorld *world, LmIndex step)
{
    LmPlace place = lm_step_place(world, step);
    LmStepKind kind = lm_step(world, step)->kind;
    bool is_written = kind == LM_STEP_CALL || kind == LM_STEP_FIRE || kind == LM_STEP_SKIP_HANDLER ||
                      kind == LM_STEP_SKIP_BINDING;
    /* A handler that `on` added has a line too, but in the scenario. */
    bool is_in_layout = place.line && g_strcmp0(place.file, world->document->file) == 0;

    return is_written && is_in_layout ? g_markup_printf_escaped(_("line %u"), place.line) : NULL;
}

static char *make_tooltip(const LmWorld *world, LmIndex step)
{
    g_autofree char *sentence = lm_step_sentence(world, step, LM_PLAIN);
    LmRule rule = lm_step(world, step)->rule;

    if (rule == LM_NO_RULE)
        return g_strdup_printf(_("Step %d: %s"), step, sentence);
    return g_strdup_printf(_("Step %d: %s\nRule %s: %s"), step, sentence, lm_rule_code(rule),
                           lm_rule_title(rule));
}

void lm_trace_line_fill(LmSession *session, const LmTraceRow *row, LmRowData *data)
{
    const LmSim *sim = lm_session_get_sim(session);
    const LmWorld *world = lm_sim_world(sim);
    const LmStep *step = lm_step(world, row->step);

    data->depth = row->depth;
    data->fold = !row->can_open ? LM_FOLD_LEAF : row->is_open ? LM_FOLD_OPEN : LM_FOLD_CLOSED;
    data->is_dim = row->step > lm_session_get_cursor(session);
    data->step = row->step;
    data->place = lm_step_place(world, row->step);
    if (step->parent == LM_NONE) {
        fill_input(sim, row, data);
        return;
    }
    data->title = lm_step_label(world, row->step, LM_MARKUP);
    data->detail = describe_place(world, row->step);
    data->tooltip = make_tooltip(world, row->step);
    if (lm_step_is_failure(sim, row->step))
        data->badges[0] = (LmBadge){_("failed"), LM_COLOUR_STOPPED};
    if (step->kind == LM_STEP_CALL || step->kind == LM_STEP_SKIP_HANDLER)
        lm_row_data_ask(data, LM_ABOUT_HANDLER, step->subject, LM_NONE);
    if (step->kind == LM_STEP_FIRE || step->kind == LM_STEP_SKIP_BINDING)
        lm_row_data_ask(data, LM_ABOUT_BINDING, step->subject, LM_NONE);
}
