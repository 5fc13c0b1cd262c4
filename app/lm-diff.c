#include "app/lm-subcommands.h"

#include <glib/gi18n-lib.h>

#include "debug/lm-diff.h"

/* A halt that both layouts have is no difference, but it is a fault. A failed `expect` is neither. */
static LmExitStatus report_shared_halt(const LmSim *sim)
{
    bool halted = lm_sim_input(sim, lm_sim_count_inputs(sim) - 1)->outcome >= LM_OUTCOME_RUNAWAY;

    return halted ? lm_cli_report_last_input(sim) : LM_EXIT_FINE;
}

static LmExitStatus compare(LmDiff *diff, const LmScript *before, const LmScript *after, char **files)
{
    LmExitStatus worst = LM_EXIT_FINE;

    /* The loads are compared first, and then each command. */
    for (guint next = 0;; next++) {
        g_autoptr(LmDifference) difference = lm_diff_compare(diff);

        if (difference) {
            g_autofree char *text = lm_difference_write(difference, (const char *const *)files);

            fputs(text, stdout);
            return LM_EXIT_FAULT;
        }

        LmExitStatus status = report_shared_halt(lm_diff_sim(diff, LM_AFTER));

        if (status == LM_EXIT_BAD_INPUT)
            return status;
        worst = MAX(worst, status);
        if (next == after->n_commands)
            break;
        lm_sim_run(lm_diff_sim(diff, LM_BEFORE), &before->commands[next]);
        lm_sim_run(lm_diff_sim(diff, LM_AFTER), &after->commands[next]);
    }
    puts(_("The two layouts behave alike in this scenario."));
    return worst;
}

static const LmScript *parse_for(LmSim *sim, const char *file, const char *text)
{
    const LmScript *script = lm_cli_parse_scenario(lm_sim_script_context(sim), file, text);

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
