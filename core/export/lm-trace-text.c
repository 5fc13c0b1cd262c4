#include "export/lm-trace-writer.h"
#include "why/lm-summary.h"

#include <glib/gi18n-lib.h>

#include "base/lm-terminal.h"

enum {
    MAX_INDENT = 16
};

#define MARGIN "        "

static bool is_unheard_notice(const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);

    if (step->kind != LM_STEP_EVENT ||
        lm_event_table[lm_event(world, step->subject)->type].notice == LM_NOTICE_NONE)
        return false;
    if (step->parent != LM_NONE && lm_step(world, step->parent)->kind == LM_STEP_COMMAND &&
        lm_world_command(world, lm_step(world, step->parent)->subject)->kind == LM_COMMAND_SEND)
        return false;

    LmIndex next = index + 1;
    while (lm_history_has(world, next) && lm_step(world, next)->kind == LM_STEP_PRUNE)
        next++;
    return !lm_history_has(world, next) || lm_step(world, next)->kind == LM_STEP_DONE ||
           lm_step(world, next)->kind == LM_STEP_FOCUS;
}

static bool is_bookkeeping(const LmWorld *world, const LmStep *step)
{
    switch (step->kind) {
    case LM_STEP_END:
        return !step->detail;
    case LM_STEP_DONE:
        return step->reason != LM_REASON_EXITED;
    case LM_STEP_DRAIN:
    case LM_STEP_PRUNE:
    case LM_STEP_MODE_TAGS:
        return true;
    case LM_STEP_ATTACH:
    case LM_STEP_DETACH:
        return lm_element(world, step->subject)->tag == LM_TAG_BAR_BUTTON;
    case LM_STEP_BUILD:
        return step->object == 0;
    case LM_STEP_FLUSH_DUE:
        return step->subject == 0;
    default:
        return false;
    }
}

/* For each step of the input, whether it is left out. */
static bool *find_hidden(const LmWorld *world, const LmInput *input)
{
    bool *hidden = g_new0(bool, input->end_step - input->first_step);

    for (LmIndex index = input->first_step; index < input->end_step; index++) {
        const LmStep *step = lm_step(world, index);
        bool unheard = is_unheard_notice(world, index);

        hidden[index - input->first_step] = unheard || is_bookkeeping(world, step);
        if (unheard && step->object >= input->first_step)
            hidden[step->object - input->first_step] = true;
    }
    return hidden;
}

static void write_steps(const LmWorld *world, const LmInput *input, FILE *stream)
{
    g_autofree bool *hidden = find_hidden(world, input);
    g_autofree guint8 *depths = g_new0(guint8, input->end_step - input->first_step);
    g_autoptr(GString) line = g_string_new(NULL);

    for (LmIndex index = input->first_step + 1; index < input->end_step; index++) {
        const LmStep *step = lm_step(world, index);
        LmIndex own = index - input->first_step;
        int depth = step->parent >= input->first_step ? depths[step->parent - input->first_step] : 0;

        depths[own] = MIN(depth + !hidden[own], MAX_INDENT);
        if (hidden[own])
            continue;
        g_string_printf(line, "%6d  %*s", index, 2 * depths[own], "");
        lm_step_append_sentence(line, world, index, LM_PLAIN);
        if (step->rule != LM_NO_RULE)
            g_string_append_printf(line, " [%s]", lm_rule_code(step->rule));
        lm_terminal_put_line(stream, line->str);
    }
}

static void append_references(GString *line, LmIndex step, LmRule rule, LmPlace place)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(3, g_free, TRUE);

    if (step != LM_NONE)
        g_ptr_array_add(parts, g_strdup_printf(_("step %d"), step));
    if (rule != LM_NO_RULE)
        g_ptr_array_add(parts, g_strdup(lm_rule_code(rule)));
    if (place.line && place.file) {
        g_autofree char *name = g_path_get_basename(place.file);
        g_ptr_array_add(parts, g_strdup_printf("%s:%u", name, place.line));
    }
    if (parts->len) {
        g_autofree char *joined = g_strjoinv(", ", (char **)parts->pdata);
        g_string_append_printf(line, " [%s]", joined);
    }
}

void lm_answer_write_text(const LmAnswer *answer, const char *prefix, FILE *stream)
{
    static const char bullets[] = {[LM_LINK_CAUSE] = '-', [LM_LINK_CONTENDER] = '*', [LM_LINK_NOTE] = '!'};
    g_autoptr(GString) line = g_string_new(prefix);

    g_string_append(line, answer->text);
    append_references(line, answer->step, answer->rule, answer->place);
    lm_terminal_put_line(stream, line->str);
    for (guint i = 0; i < answer->links->len; i++) {
        const LmLink *link = &g_array_index(answer->links, LmLink, i);

        g_string_printf(line, "%s  %c %s", prefix, bullets[link->kind], link->text);
        append_references(line, link->step, link->rule, link->place);
        lm_terminal_put_line(stream, line->str);
    }
}

void lm_trace_write_text(LmSim *sim, guint input, FILE *stream)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmInput *record = lm_sim_input(sim, input);
    g_autofree char *label = lm_step_label(world, record->first_step, LM_PLAIN);
    g_autofree char *outcome = lm_input_outcome(sim, input, LM_PLAIN);
    g_autofree char *heading =
        g_strdup_printf("%6d  %s%s%s", record->first_step, label, *outcome ? "  ⇒  " : "", outcome);
    bool is_query = record->command && lm_command_group(record->command->kind) == LM_GROUP_QUERY;

    if (input > 0 && !is_query)
        fputc('\n', stream);
    lm_terminal_put_line(stream, heading);
    write_steps(world, record, stream);
    if (record->command && record->command->kind == LM_COMMAND_WHY) {
        g_autoptr(LmAnswer) answer = lm_why(sim, record->command->query);
        lm_answer_write_text(answer, MARGIN "  ", stream);
    }
}

static void write_summary(LmSim *sim, guint input, FILE *stream)
{
    g_autoptr(LmSummary) summary = lm_summarize_input(sim, lm_input_group_of(sim, input));
    g_autoptr(GString) line = g_string_new("  ");

    lm_terminal_put_line(stream, g_string_append(line, summary->text)->str);
    for (guint i = 0; i < summary->causes->len; i++) {
        const LmSummaryCause *cause = lm_summary_cause(summary, i);
        LmSummaryLink link = cause->link;

        if (link.target == LM_LINKS_TO_ELEMENT)
            link.place = lm_element(lm_sim_world(sim), link.element)->decl->place;
        g_string_printf(line, "    - %s", cause->text);
        append_references(line, link.step, link.rule, link.place);
        lm_terminal_put_line(stream, line->str);
    }
}

void lm_trace_write_answer(LmSim *sim, guint input, FILE *stream)
{
    const LmCommand *command = lm_sim_input(sim, input)->command;

    if (!command)
        return;
    lm_terminal_put_line(stream, command->text);
    if (command->kind == LM_COMMAND_WHY) {
        g_autoptr(LmAnswer) answer = lm_why(sim, command->query);
        lm_answer_write_text(answer, "  ", stream);
    } else {
        write_summary(sim, input, stream);
    }
}
