#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#include "app/lm-inspect-origin.h"
#include "app/lm-inspect-provenance.h"
#include "app/lm-subcommands.h"
#include "base/lm-terminal.h"
#include "document/lm-origin.h"
#include "document/lm-ui-documents.h"
#include "inspect/lm-element-title.h"
#include "inspect/lm-size-words.h"
#include "inspect/lm-style-groups.h"
#include "router/lm-router-rules.h"
#include "sim/lm-sim.h"
#include "state/lm-tree.h"

enum {
    FORMAT_TEXT,
    FORMAT_JSON,
};

static const char *const formats[] = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", NULL};

static JsonObject *element_to_json(const LmWorld *world, LmIndex element, bool with_provenance)
{
    const LmElementState *state = lm_element_state(world, element);
    const LmRect *rect = lm_world_rect(world, element);
    JsonObject *object = json_object_new();
    JsonArray *sides = NULL;

    if (rect) {
        sides = json_array_new();
        json_array_add_double_element(sides, rect->x);
        json_array_add_double_element(sides, rect->y);
        json_array_add_double_element(sides, rect->width);
        json_array_add_double_element(sides, rect->height);
    }
    /* json-glib writes null for a NULL string or array. */
    json_object_set_string_member(object, "id", lm_element_id(world, element));
    json_object_set_string_member(object, "type", lm_element_type(world, element));
    json_object_set_string_member(object, "parent",
                                  state->parent == LM_NONE ? NULL : lm_element_id(world, state->parent));
    json_object_set_array_member(object, "rect", sides);
    json_object_set_string_member(object, "visibility",
                                  lm_visibility_names[lm_tree_visibility(world, element)]);
    json_object_set_boolean_member(object, "focusable", state->focusable);
    lm_element_add_origin_to_json(object, world, element);
    if (with_provenance)
        json_object_set_object_member(object, "provenance",
                                      lm_element_provenance_to_json(lm_element(world, element)->decl));
    return object;
}

static JsonObject *ui_document_to_json(const LmDocument *document, const LmUiDocument *shown)
{
    JsonObject *object = json_object_new();
    g_autofree char *path = shown->uxml ? lm_path_in_project(document->project, shown->uxml) : NULL;
    g_autofree char *uxml = path ? g_filename_display_name(path) : NULL;
    JsonArray *size = shown->has_panel ? json_array_new() : NULL;

    if (size) {
        json_array_add_double_element(size, shown->width);
        json_array_add_double_element(size, shown->height);
    }
    json_object_set_string_member(object, "object", shown->object);
    json_object_set_string_member(object, "uxml", uxml);
    json_object_set_double_member(object, "sort_order", shown->sort_order);
    json_object_set_boolean_member(object, "active", shown->is_active);
    json_object_set_array_member(object, "panel", size);
    json_object_set_string_member(object, "root", shown->root);
    return object;
}

static void print_ui_documents(const LmDocument *document)
{
    fputs(", \"documents\": [", stdout);
    for (LmIndex i = 0; i < document->n_ui_documents; i++) {
        g_autoptr(JsonObject) object = ui_document_to_json(document, &document->ui_documents[i]);

        lm_cli_print_json_item(object, i == 0);
    }
    fputs(document->n_ui_documents > 0 ? "\n]" : "]", stdout);
}

/* An element at a time, as one tree of a million would take a gigabyte. */
static void print_json(const LmWorld *world, bool with_provenance)
{
    fputs("{\"elements\": [", stdout);
    LM_FOR_SUBTREE (world, element, LM_ROOT) {
        g_autoptr(JsonObject) object = element_to_json(world, element, with_provenance);

        lm_cli_print_json_item(object, element == LM_ROOT);
    }
    fputs("\n]", stdout);
    if (world->document->format == LM_FORMAT_UXML)
        print_ui_documents(world->document);
    printf(", \"engine\": \"%s\"}\n", lm_engine_names[world->document->engine]);
}

static void append_pixels(GString *line, const char *before, float pixels)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append(line, before);
    g_string_append(line, g_ascii_formatd(digits, sizeof digits, "%.6g", pixels));
}

/* The words are those of attributes and facts, so they are not translated. */
static void append_mark(GString *line, bool applies, const char *word)
{
    if (applies)
        g_string_append_printf(line, " %s", word);
}

static void append_node_marks(GString *line, const LmWorld *world, LmIndex node)
{
    const LmNodeState *state = lm_node_state(world, node);

    append_mark(line, true, state->active ? "active" : "inactive");
    append_mark(line, lm_node_is_receiving(world, node), "receiving");
    append_mark(line, lm_global(world)->active_root == node, "active-root");
    append_mark(line, state->built && lm_node_state(world, lm_node_root(world, node))->leafmost == node,
                "leafmost");
    g_string_append_printf(line, " layer=%d", state->layer);
}

static void describe_element(GString *line, const LmWorld *world, LmIndex element)
{
    const LmElementState *state = lm_element_state(world, element);
    const LmRect *rect = lm_world_rect(world, element);
    LmVisibility visibility = lm_tree_visibility(world, element);

    g_string_printf(line, "%*s%s <%s>", 2 * lm_tree_depth(world, element), "", lm_element_id(world, element),
                    lm_element_type(world, element));
    if (rect) {
        append_pixels(line, " ", rect->x);
        append_pixels(line, ",", rect->y);
        append_pixels(line, " ", rect->width);
        append_pixels(line, "x", rect->height);
    }
    append_mark(line, visibility != LM_VISIBLE, lm_visibility_names[visibility]);
    append_mark(line, lm_tree_is_covered(world, element), "covered");
    append_mark(line, state->disabled, "disabled");
    append_mark(line, state->focusable, "focusable");
    append_mark(line, lm_global(world)->focused == element, "focus");
    if (lm_is_activatable(world, element))
        append_node_marks(line, world, element);
}

static void print_fact(const LmSim *sim, LmFact fact)
{
    g_autofree char *value = lm_fact_read(sim, fact, LM_NONE);
    g_autofree char *line = g_strdup_printf("%s = %s", lm_fact_name(fact), value);

    lm_terminal_put_line(stdout, line);
}

static void print_text(const LmSim *sim)
{
    static const LmFact facts[] = {
        LM_FACT_ROOTS,         LM_FACT_ACTIVE_ROOT,   LM_FACT_LEAFMOST, LM_FACT_MODE,
        LM_FACT_CONFIG_SOURCE, LM_FACT_MOUSE_CAPTURE, LM_FACT_FOCUS,    LM_FACT_ACTION_BAR,
    };
    const LmWorld *world = lm_sim_world(sim);
    g_autoptr(GString) line = g_string_new(NULL);

    LM_FOR_SUBTREE (world, element, LM_ROOT) {
        describe_element(line, world, element);
        lm_terminal_put_line(stdout, line->str);
    }
    printf("\nengine = %s\n", lm_engine_names[world->document->engine]);
    for (gsize i = 0; i < G_N_ELEMENTS(facts) && world->document->routed; i++)
        print_fact(sim, facts[i]);
    if (world->document->n_contexts > 0)
        print_fact(sim, LM_FACT_CONTEXTS);
    if (lm_global(world)->overrides_config || lm_global(world)->ignores_input) {
        print_fact(sim, LM_FACT_IGNORE_INPUT);
        print_fact(sim, LM_FACT_VIEWPORT_CAPTURE_MODE);
    }
    for (LmIndex i = 0; i < world->document->n_variables; i++) {
        g_string_printf(line, "%s = %s", world->document->variables[i].name, lm_variable_value(world, i));
        lm_terminal_put_line(stdout, line->str);
    }
}

static void print_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line && line[1]; line++)
        lm_terminal_put_line(stdout, *line);
}

static void append_edges(GString *text, const char *name, const float widths[4])
{
    static const LmEdge clockwise[] = {LM_EDGE_TOP, LM_EDGE_RIGHT, LM_EDGE_BOTTOM, LM_EDGE_LEFT};

    g_string_append(text, name);
    for (gsize i = 0; i < G_N_ELEMENTS(clockwise); i++)
        append_pixels(text, " ", widths[clockwise[i]]);
    g_string_append_c(text, '\n');
}

/* What the window's Size and Styles panes show. */
static void print_details(const LmSim *sim, LmIndex element)
{
    const LmWorld *world = lm_sim_world(sim);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) groups = lm_style_groups(sim, element);
    g_autofree char *styles = lm_style_groups_write(groups);
    LmSizeWords words[2];
    LmBoxModel model;

    describe_element(text, world, element);
    lm_terminal_put_line(stdout, text->str + strspn(text->str, " "));
    g_string_truncate(text, 0);
    if (lm_size_words(world, element, words) && lm_element_box_model(world, element, &model)) {
        append_edges(text, "margin", model.margin);
        append_edges(text, "border", model.border);
        append_edges(text, "padding", model.padding);
        for (LmAxis axis = LM_AXIS_X; axis <= LM_AXIS_Y; axis++) {
            g_string_append_printf(text, "%s: %s\n", words[axis].size, words[axis].reason);
            if (words[axis].detail)
                g_string_append_printf(text, "  %s\n", words[axis].detail);
        }
    }
    lm_size_words_clear(words);
    g_string_append_printf(text, "%s%s", *styles ? "\n" : "", styles);
    print_lines(text->str);
}

static LmExitStatus inspect_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};
    gboolean with_provenance = FALSE;
    g_autofree char *id = NULL;
    const GOptionEntry options[] = {
        {"element", 0, 0, G_OPTION_ARG_FILENAME, &id,
         N_("Print why this element has its size, and its styles"), N_("ID")},
        {"provenance", 0, 0, G_OPTION_ARG_NONE, &with_provenance,
         N_("Show which imported values were read, inferred or defaulted"), NULL},
        G_OPTION_ENTRY_NULL,
    };

    if (!lm_cli_parse(&cli, &lm_inspect_subcommand, options, argc, argv))
        return LM_EXIT_BAD_INPUT;
    if (id && cli.format == FORMAT_JSON) {
        lm_cli_error(NULL, "%s", _("--element prints text, so it cannot go with --format json"));
        return LM_EXIT_BAD_INPUT;
    }

    g_autoptr(LmDocument) document = lm_cli_load(&cli, cli.operands[0]);
    if (!document)
        return LM_EXIT_BAD_INPUT;
    if (with_provenance && document->format == LM_FORMAT_LAYOUT) {
        lm_cli_error(cli.operands[0], _("--provenance applies only to imported files, and this is a layout"));
        return LM_EXIT_BAD_INPUT;
    }

    LmIndex element = id ? lm_document_find_element(document, id) : LM_NONE;
    if (id && element == LM_NONE) {
        lm_cli_error(cli.operands[0], _("no element has the id \"%s\"; leave out --element to list them"),
                     id);
        return LM_EXIT_BAD_INPUT;
    }

    g_autoptr(LmSim) sim = lm_sim_new(document);
    if (id)
        print_details(sim, element);
    else if (cli.format == FORMAT_JSON)
        print_json(lm_sim_world(sim), with_provenance);
    else
        print_text(sim);
    if (with_provenance && cli.format == FORMAT_TEXT)
        lm_print_provenance(document);
    /* The start commands can fail or run away; the tree is then as the engine left it. */
    return lm_cli_report_last_input(sim);
}

const LmSubcommand lm_inspect_subcommand = {
    .name = "inspect",
    .operands = N_("FILE"),
    .summary = N_("Print the tree as it is after loading and settling."),
    .min_operands = 1,
    .max_operands = 1,
    .formats = formats,
    .main = inspect_main,
};
