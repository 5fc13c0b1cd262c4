#include "app/lm-subcommands.h"

#include <glib/gi18n-lib.h>

#include "export/lm-export.h"
#include "scene/lm-svg.h"
#include "trace/lm-input-group.h"

typedef enum {
    FORMAT_SVG,
    FORMAT_DOT,
    FORMAT_TRACE,
} Format;

static Format choose_format(const LmCli *cli, const char *output)
{
    g_autofree char *name = g_ascii_strdown(output ? output : "", -1);

    if (cli->has_format)
        return cli->format;
    if (g_str_has_suffix(name, ".dot") || g_str_has_suffix(name, ".gv"))
        return FORMAT_DOT;
    return g_str_has_suffix(name, ".json") ? FORMAT_TRACE : FORMAT_SVG;
}

/* A failed `expect` or a runaway loop is worth exporting, so those only set the status. */
static LmExitStatus run_script(LmSim *sim, const LmScript *script)
{
    LmExitStatus worst = lm_cli_report_last_input(sim);

    for (guint i = 0; i < script->n_commands && worst != LM_EXIT_BAD_INPUT; i++) {
        lm_sim_run(sim, &script->commands[i]);

        LmExitStatus status = lm_cli_report_last_input(sim);
        worst = MAX(worst, status);
    }
    return worst;
}

static bool seek(LmWorld *world, const char *word)
{
    const LmHistory *history = &world->history;
    gint64 step = 0;

    if (!g_ascii_string_to_signed(word, 10, history->first, history->length - 1, &step, NULL)) {
        lm_cli_error(NULL, _("there is no step \"%s\"; the steps go from %d to %d"), word, history->first,
                     history->length - 1);
        return false;
    }
    lm_history_seek(world, (LmIndex)step);
    return true;
}

static char *render(LmSim *sim, Format format)
{
    LmWorld *world = lm_sim_world(sim);

    if (format == FORMAT_SVG)
        return lm_svg_export(world, lm_route_at(sim, world->history.position));
    return format == FORMAT_DOT ? lm_export_dot(world)
                                : lm_export_trace(sim, world->history.position + 1, NULL);
}

static LmExitStatus export(const LmCli *cli, const char *step, const char *output)
{
    const char *scenario = cli->operands[1];
    g_autoptr(LmDocument) document = lm_cli_load(cli, cli->operands[0]);

    if (!document || !lm_cli_may_replace(output, document->sources) ||
        !lm_cli_may_replace(output, (const char *const[]){scenario, NULL}))
        return LM_EXIT_BAD_INPUT;

    g_autoptr(LmSim) sim = lm_sim_new(document);
    g_autofree char *inputs = scenario ? lm_cli_read(scenario) : g_strdup("");
    const LmScript *script =
        inputs ? lm_cli_parse_scenario(lm_sim_script_context(sim), scenario ? scenario : "-", inputs) : NULL;
    LmExitStatus status = script ? run_script(sim, script) : LM_EXIT_BAD_INPUT;

    if (status == LM_EXIT_BAD_INPUT || (step && !seek(lm_sim_world(sim), step)))
        return LM_EXIT_BAD_INPUT;

    g_autofree char *text = render(sim, choose_format(cli, output));
    return lm_cli_write(output, text, strlen(text)) ? status : LM_EXIT_BAD_INPUT;
}

static LmExitStatus export_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};
    g_autofree char *step = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"step", 0, 0, G_OPTION_ARG_STRING, &step, N_("Export the run as it stands after this step"), "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write to this file, not to standard output"),
         N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };

    if (!lm_cli_parse(&cli, &lm_export_subcommand, options, argc, argv))
        return LM_EXIT_BAD_INPUT;
    return export(&cli, step, output);
}

const LmSubcommand lm_export_subcommand = {
    .name = "export",
    .operands = N_("FILE [SCENARIO|-]"),
    .summary = N_("Write the canvas as SVG, the activatable tree as DOT, or the trace for Perfetto."),
    .min_operands = 1,
    .max_operands = 2,
    .formats = (const char *const[]){"svg", "dot", "trace", NULL},
    .main = export_main,
};
