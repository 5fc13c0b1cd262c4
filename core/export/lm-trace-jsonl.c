#include "export/lm-trace-writer.h"

#include "base/lm-json.h"
#include "trace/lm-wording.h"

static void add_element(GString *json, const char *key, const LmWorld *world, LmIndex element)
{
    if (element != LM_NONE)
        lm_json_add_string(json, key, lm_element_id(world, element));
}

static void add_place(GString *json, LmPlace place)
{
    if (!place.line)
        return;
    lm_json_add_string(json, "file", place.file);
    lm_json_add_number(json, "line", place.line);
}

static void add_links(GString *json, const LmWorld *world, const GArray *links)
{
    lm_json_add_key(json, "links");
    g_string_append_c(json, '[');
    for (guint i = 0; i < links->len; i++) {
        const LmLink *link = &g_array_index(links, LmLink, i);

        g_string_append(json, i ? ",{" : "{");
        lm_json_add_string(json, "kind", lm_link_kind_name(link->kind));
        lm_json_add_string(json, "text", link->text);
        lm_json_add_number(json, "step", link->step);
        lm_json_add_string(json, "rule", lm_rule_code(link->rule));
        add_element(json, "element", world, link->element);
        add_place(json, link->place);
        g_string_append_c(json, '}');
    }
    g_string_append_c(json, ']');
}

static void add_why(GString *json, LmSim *sim, const LmCommand *command)
{
    g_autoptr(LmAnswer) answer = lm_why(sim, command->query);

    lm_json_add_string(json, "kind", "answer");
    lm_json_add_string(json, "text", answer->text);
    lm_json_add_string(json, "command", command->text);
    add_element(json, "culprit", lm_sim_world(sim), answer->culprit);
    lm_json_add_number(json, "decided", answer->step);
    lm_json_add_string(json, "rule", lm_rule_code(answer->rule));
    add_place(json, answer->place);
    add_links(json, lm_sim_world(sim), answer->links);
}

static void add_operands(GString *json, const LmWorld *world, LmIndex index)
{
    const LmStep *step = lm_step(world, index);
    LmSlots slots = lm_step_slots(world, step);

    lm_json_add_string(json, "command", slots.command);
    lm_json_add_string(json, "handler", slots.handler);
    lm_json_add_string(json, "binding", slots.binding);
    lm_json_add_string(json, "event",
                       step->kind == LM_STEP_STOP || step->kind == LM_STEP_IGNORE ? NULL : slots.event);
    lm_json_add_string(json, "target", slots.target);
    add_element(json, "element", world, lm_step_element(world, index));
    lm_json_add_string(json, "key", slots.key);
    if (step->kind == LM_STEP_CALL || step->kind == LM_STEP_SKIP_HANDLER)
        lm_json_add_string(json, "phase", lm_phase_names[lm_handler(world, step->subject)->decl->phase]);
    if (step->kind == LM_STEP_RESULT)
        lm_json_add_string(json, "result", lm_result_names[step->detail]);
    if (step->kind == LM_STEP_ANSWER) {
        lm_json_add_string(json, "fact", slots.fact);
        lm_json_add_string(json, "value", slots.value);
    }
}

static void add_step(GString *json, GString *sentence, LmSim *sim, LmIndex index)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmStep *step = lm_step(world, index);
    const LmCommand *query = step->kind == LM_STEP_ANSWER ? lm_world_command(world, step->subject) : NULL;
    bool is_expect = query && query->kind == LM_COMMAND_EXPECT;

    lm_json_add_number(json, "step", index);
    if (query && query->kind == LM_COMMAND_WHY) {
        add_why(json, sim, query);
        return;
    }
    lm_json_add_string(json, "kind", is_expect ? "expect" : lm_step_kind_name(step->kind));
    g_string_truncate(sentence, 0);
    lm_step_append_sentence(sentence, world, index, LM_PLAIN);
    lm_json_add_string(json, "text", sentence->str);
    lm_json_add_number(json, "parent", step->parent);
    lm_json_add_string(json, "rule", lm_rule_code(step->rule));
    lm_json_add_string(json, "reason", lm_reason_name(step->reason));
    lm_json_add_string(json, "stage", lm_stage_name(lm_step_stage(world, index)));
    add_operands(json, world, index);
    if (is_expect) {
        lm_json_add_key(json, "passed");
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
