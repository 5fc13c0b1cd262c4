/* Written by hand, as a tree of JSON nodes for each of millions of steps would cost more than the run. */
#include "debug/lm-trace-writer.h"

#include "debug/lm-quoting.h"
#include "debug/lm-wording.h"

static void add_key(GString *json, const char *key)
{
    g_string_append(json, json->str[json->len - 1] == '{' ? "\"" : ",\"");
    g_string_append(json, key);
    g_string_append(json, "\":");
}

/* A member with no value is left out. */
static void add_string(GString *json, const char *key, const char *value)
{
    if (!value || !*value)
        return;
    add_key(json, key);
    lm_json_append_string(json, value);
}

static void add_number(GString *json, const char *key, gint64 value)
{
    char digits[24];
    char *start = digits + sizeof digits;

    if (value < 0)
        return;
    do {
        *--start = (char)('0' + value % 10);
        value /= 10;
    } while (value);
    add_key(json, key);
    g_string_append_len(json, start, digits + sizeof digits - start);
}

static void add_element(GString *json, const char *key, const LmWorld *world, LmIndex element)
{
    if (element != LM_NONE)
        add_string(json, key, lm_element_id(world, element));
}

static void add_place(GString *json, LmPlace place)
{
    if (!place.line)
        return;
    add_string(json, "file", place.file);
    add_number(json, "line", place.line);
}

static void add_links(GString *json, const LmWorld *world, const GArray *links)
{
    add_key(json, "links");
    g_string_append_c(json, '[');
    for (guint i = 0; i < links->len; i++) {
        const LmLink *link = &g_array_index(links, LmLink, i);

        g_string_append(json, i ? ",{" : "{");
        add_string(json, "kind", lm_link_kind_name(link->kind));
        add_string(json, "text", link->text);
        add_number(json, "step", link->step);
        add_string(json, "rule", lm_rule_code(link->rule));
        add_element(json, "element", world, link->element);
        add_place(json, link->place);
        g_string_append_c(json, '}');
    }
    g_string_append_c(json, ']');
}

static void add_why(GString *json, LmSim *sim, const LmCommand *command)
{
    g_autoptr(LmAnswer) answer = lm_why(sim, command->query);

    add_string(json, "kind", "answer");
    add_string(json, "text", answer->text);
    add_string(json, "command", command->text);
    add_element(json, "culprit", lm_sim_world(sim), answer->culprit);
    add_number(json, "decided", answer->step);
    add_string(json, "rule", lm_rule_code(answer->rule));
    add_place(json, answer->place);
    add_links(json, lm_sim_world(sim), answer->links);
}

static void add_operands(GString *json, const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);
    LmSlots slots = lm_step_slots(world, step);

    add_string(json, "command", slots.command);
    add_string(json, "handler", slots.handler);
    add_string(json, "binding", slots.binding);
    add_string(json, "event",
               step->kind == LM_STEP_STOP || step->kind == LM_STEP_IGNORE ? NULL : slots.event);
    add_string(json, "target", slots.target);
    add_element(json, "element", world, lm_step_element(world, index));
    add_string(json, "key", slots.key);
    if (step->kind == LM_STEP_CALL || step->kind == LM_STEP_SKIP_HANDLER)
        add_string(json, "phase", lm_phase_names[lm_handler(world, step->subject)->decl->phase]);
    if (step->kind == LM_STEP_RESULT)
        add_string(json, "result", lm_result_names[step->detail]);
    if (step->kind == LM_STEP_ANSWER) {
        add_string(json, "fact", slots.fact);
        add_string(json, "value", slots.value);
    }
}

static void add_step(GString *json, GString *sentence, LmSim *sim, LmIndex index)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmStep *step = lm_step(world, index);
    const LmCommand *query = step->kind == LM_STEP_ANSWER ? lm_world_command(world, step->subject) : NULL;
    bool is_expect = query && query->kind == LM_COMMAND_EXPECT;

    add_number(json, "step", index);
    if (query && query->kind == LM_COMMAND_WHY) {
        add_why(json, sim, query);
        return;
    }
    add_string(json, "kind", is_expect ? "expect" : lm_step_kind_name(step->kind));
    g_string_truncate(sentence, 0);
    lm_step_append_sentence(sentence, world, index, LM_PLAIN);
    add_string(json, "text", sentence->str);
    add_number(json, "parent", step->parent);
    add_string(json, "rule", lm_rule_code(step->rule));
    add_string(json, "reason", lm_reason_name(step->reason));
    add_string(json, "stage", lm_stage_name(lm_step_stage(world, index)));
    add_operands(json, world, index);
    if (is_expect) {
        add_key(json, "passed");
        g_string_append(json, step->detail ? "false" : "true");
    }
    add_place(json, lm_step_place(world, index));
}

void lm_trace_write_jsonl(LmSim *sim, guint input, FILE *stream)
{
    const LmInput *record = lm_sim_input(sim, input);
    g_autoptr(GString) json = g_string_new(NULL);
    g_autoptr(GString) sentence = g_string_new(NULL);

    for (LmIndex step = record->first_step; step < record->end_step; step++) {
        g_string_assign(json, "{");
        add_step(json, sentence, sim, step);
        g_string_append(json, "}\n");
        fwrite(json->str, 1, json->len, stream);
    }
}
