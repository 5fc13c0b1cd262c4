#include "export/lm-export.h"

#include "base/lm-dot.h"
#include "base/lm-json.h"
#include "router/lm-router-rules.h"
#include "trace/lm-sentence.h"

#include <glib/gi18n-lib.h>

static void add_label_line(GString *dot, const char *text)
{
    g_string_append(dot, "\\n");
    lm_dot_append_text(dot, text);
}

static void add_node_label(GString *dot, const LmWorld *world, LmIndex node)
{
    const LmNodeState *state = lm_node_state(world, node);
    LmOffer offer = lm_node_offer(world, node);
    g_autofree char *layer = g_strdup_printf(_("layer %d"), state->layer);

    lm_dot_append_text(dot, lm_element_id(world, node));
    if (node == lm_global(world)->active_root)
        add_label_line(dot, _("active root"));
    if (node == lm_router_leafmost(world))
        add_label_line(dot, _("leafmost"));
    if (!lm_node_is_receiving(world, node))
        add_label_line(dot, state->active ? _("no input") : _("inactive"));
    if (offer.kind != LM_REASON_NO_OFFER) {
        g_autofree char *mode = g_strdup_printf(_("mode %s"), lm_mode_names[offer.config->mode]);
        add_label_line(dot, mode);
    }
    if (state->domain != LM_NONE) {
        g_autofree char *domain =
            g_strdup_printf(_("domain %s"), world->document->domains[state->domain].name);
        add_label_line(dot, domain);
    }
    add_label_line(dot, layer);
}

static void add_node(GString *dot, const LmWorld *world, LmIndex node)
{
    const LmNodeState *state = lm_node_state(world, node);

    g_string_append_printf(dot, "  n%d [label=\"", node);
    add_node_label(dot, world, node);
    g_string_append_c(dot, '"');
    if (node == lm_router_leafmost(world))
        g_string_append(dot, ", style=\"rounded,filled\", fillcolor=\"#d4f2e0\"");
    else if (!state->active)
        g_string_append(dot, ", style=\"rounded,dashed\", fontcolor=\"#5e5c64\"");
    if (node == lm_global(world)->active_root)
        g_string_append(dot, ", color=\"#9141ac\", penwidth=2");
    g_string_append(dot, "];\n");
    if (state->parent != LM_NONE)
        g_string_append_printf(dot, "  n%d -> n%d;\n", state->parent, node);
}

static void append_nodes(GArray *nodes, const LmWorld *world, const LmList *list)
{
    g_autoptr(GArray) more = lm_list_copy(world, list);
    g_array_append_vals(nodes, more->data, more->len);
}

char *lm_export_dot(const LmWorld *world)
{
    GString *dot = g_string_new("digraph activatable_tree {\n"
                                "  node [shape=box, style=rounded, fontname=\"sans-serif\"];\n");
    g_autoptr(GArray) nodes = lm_list_copy(world, &lm_global(world)->roots);

    append_nodes(nodes, world, &lm_global(world)->domain_roots);
    for (guint i = 0; i < nodes->len; i++) {
        LmIndex node = g_array_index(nodes, LmIndex, i);

        add_node(dot, world, node);
        append_nodes(nodes, world, &lm_node_state(world, node)->children);
    }
    return g_string_free(g_string_append(dot, "}\n"), FALSE);
}

static void add_slice(GString *json, const LmSim *sim, LmIndex index, LmIndex end)
{
    const LmWorld *world = lm_sim_world(sim);
    const LmStep *step = lm_step(world, index);
    g_autofree char *label = lm_step_label(world, index, LM_PLAIN);
    g_autofree char *sentence = lm_step_sentence(world, index, LM_PLAIN);
    g_autofree char *outcome =
        step->parent == LM_NONE ? lm_input_outcome(sim, lm_sim_input_at(sim, index), LM_PLAIN) : NULL;
    LmIndex element = lm_step_element(world, index);
    LmPlace place = lm_step_place(world, index);

    g_string_append_printf(json, ",\n{\"ph\":\"X\",\"pid\":1,\"tid\":1,\"ts\":%d,\"dur\":%d", index,
                           MIN(lm_step_end(world, index), end) - index);
    lm_json_add_string(json, "name", label);
    lm_json_add_string(json, "cat", lm_step_kind_name(step->kind));
    g_string_append_printf(json, ",\"args\":{\"step\":%d", index);
    lm_json_add_string(json, "text", sentence);
    lm_json_add_string(json, "outcome", outcome);
    lm_json_add_string(json, "rule", lm_rule_code(step->rule));
    lm_json_add_string(json, "element", element == LM_NONE ? NULL : lm_element_id(world, element));
    if (place.line && place.file) {
        lm_json_add_string(json, "file", place.file);
        lm_json_add_number(json, "line", place.line);
    }
    g_string_append(json, "}}");
}

char *lm_export_trace(const LmSim *sim, LmIndex end, LmJobProgress *progress)
{
    const LmWorld *world = lm_sim_world(sim);
    GString *json =
        g_string_new("{\"traceEvents\":[\n{\"ph\":\"M\",\"pid\":1,\"name\":\"process_name\",\"args\":{");

    lm_json_add_string(json, "name", world->document->file);
    g_string_append(json, "}}");
    for (LmIndex step = world->history.first; step < end && lm_job_progress_note(progress, step, end); step++)
        add_slice(json, sim, step, end);
    return g_string_free(g_string_append(json, "\n]}\n"), FALSE);
}
