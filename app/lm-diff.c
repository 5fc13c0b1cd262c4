#include "app/lm-subcommands.h"

#include <glib/gi18n-lib.h>

#include "debug/lm-diff.h"

static void print_fault(LmSim *sim)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();

    lm_sim_report(sim, lm_sim_count_inputs(sim) - 1, diagnostics);
    lm_cli_print_diagnostics(diagnostics);
}

/* A loop that both layouts have is no difference, but it is a fault. */
static bool report_runaway(LmSim *sim)
{
    bool ran_away = lm_sim_input(sim, lm_sim_count_inputs(sim) - 1)->outcome == LM_OUTCOME_RUNAWAY;

    if (ran_away)
        print_fault(sim);
    return ran_away;
}

static LmExitStatus compare(LmDiff *diff, const LmScript *before, const LmScript *after, char **files)
{
    g_autoptr(LmDifference) difference = lm_diff_compare(diff);
    bool ran_away = !difference && report_runaway(lm_diff_sim(diff, LM_AFTER));

    for (guint i = 0; !difference && i < after->n_commands; i++) {
        lm_sim_run(lm_diff_sim(diff, LM_BEFORE), &before->commands[i]);

        LmOutcome outcome = lm_sim_run(lm_diff_sim(diff, LM_AFTER), &after->commands[i]);
        difference = lm_diff_compare(diff);
        if (!difference && outcome == LM_OUTCOME_BAD_COMMAND) {
            print_fault(lm_diff_sim(diff, LM_AFTER));
            return LM_EXIT_BAD_INPUT;
        }
        ran_away |= !difference && report_runaway(lm_diff_sim(diff, LM_AFTER));
    }
    if (!difference) {
        puts(_("The two layouts behave alike in this scenario."));
        return ran_away ? LM_EXIT_FAULT : LM_EXIT_FINE;
    }

    g_autofree char *text = lm_difference_write(difference, (const char *const *)files);
    fputs(text, stdout);
    return LM_EXIT_FAULT;
}

static const LmScript *parse_for(LmSim *sim, const char *file, const char *text)
{
    const LmScript *script = lm_cli_parse_scenario(lm_sim_scope(sim), file, text);

    if (!script)
        lm_cli_error(lm_sim_world(sim)->document->file, "%s", _("the scenario does not fit this layout"));
    return script;
}

static LmExitStatus diff_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};

    if (!lm_cli_parse(&cli, &lm_diff_subcommand, NULL, argc, argv))
        return LM_EXIT_BAD_INPUT;

    const char *scenario = cli.operands[LM_N_VERSIONS];
    g_autoptr(LmDocument) before = lm_cli_load(&cli, cli.operands[LM_BEFORE]);
    g_autoptr(LmDocument) after = lm_cli_load(&cli, cli.operands[LM_AFTER]);
    g_autofree char *text = before && after ? lm_cli_read(scenario) : NULL;

    if (!text)
        return LM_EXIT_BAD_INPUT;

    g_autoptr(LmDiff) diff = lm_diff_new(before, after);
    const LmScript *first = parse_for(lm_diff_sim(diff, LM_BEFORE), scenario, text);
    const LmScript *second = first ? parse_for(lm_diff_sim(diff, LM_AFTER), scenario, text) : NULL;

    return second ? compare(diff, first, second, cli.operands) : LM_EXIT_BAD_INPUT;
}

const LmSubcommand lm_diff_subcommand = {
    .name = "diff",
    .operands = N_("OLD NEW SCENARIO"),
    .summary = N_("Say where two layouts first behave differently in a scenario."),
    .min_operands = 3,
    .max_operands = 3,
    .main = diff_main,
};
