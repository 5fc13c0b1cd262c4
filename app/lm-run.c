#include "app/lm-subcommands.h"

#include <glib/gi18n-lib.h>

#include "base/lm-terminal.h"
#include "export/lm-trace-writer.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSONL,
    FORMAT_TAP,
    FORMAT_NONE,
} Format;

typedef struct {
    LmSim *sim;
    Format format;
    guint n_tests; /* TAP's, so far */
    LmExitStatus status;
} Run;

static void print_test_point(Run *run, bool passed, const char *description)
{
    g_autoptr(GString) escaped = g_string_new(description);

    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "#", "\\#", 0);
    printf("%s %u - ", passed ? "ok" : "not ok", ++run->n_tests);
    lm_terminal_put_line(stdout, escaped->str);
}

static void print_tap_fault(const LmSim *sim, guint input)
{
    const char *prefix = lm_sim_input(sim, input)->outcome == LM_OUTCOME_BAD_COMMAND ? "Bail out!" : "#";
    g_autoptr(LmDiagnostics) faults = lm_diagnostics_new();

    lm_sim_report(sim, input, faults);

    g_autofree char *line = lm_diagnostic_format(lm_diagnostics_get(faults, 0));
    printf("%s %s\n", prefix, line);
}

static void print_tap(Run *run, guint index)
{
    const LmInput *input = lm_sim_input(run->sim, index);
    const LmCommand *command = input->command;
    LmCommandKind kind = command ? command->kind : LM_N_COMMANDS;

    if (kind == LM_COMMAND_EXPECT || input->outcome == LM_OUTCOME_RUNAWAY) {
        print_test_point(run, input->outcome == LM_OUTCOME_OK, command ? command->text : "load");
    } else if (kind == LM_COMMAND_SHOW) {
        g_autofree char *sentence = lm_step_sentence(lm_sim_world(run->sim), input->first_step, LM_PLAIN);
        fputs("# ", stdout);
        lm_terminal_put_line(stdout, sentence);
    } else if (kind == LM_COMMAND_WHY) {
        g_autoptr(LmAnswer) answer = lm_why(run->sim, command->query);
        lm_answer_write_text(answer, "# ", stdout);
    }
    if (input->outcome != LM_OUTCOME_OK)
        print_tap_fault(run->sim, index);
}

static void report_last_input(Run *run)
{
    guint index = lm_sim_count_inputs(run->sim) - 1;

    if (run->format == FORMAT_TEXT)
        lm_trace_write_text(run->sim, index, stdout);
    else if (run->format == FORMAT_JSONL)
        lm_trace_write_jsonl(run->sim, index, stdout);
    else if (run->format == FORMAT_TAP)
        print_tap(run, index);

    LmExitStatus status = lm_cli_report_last_input(run->sim);
    run->status = MAX(run->status, status);
}

static LmExitStatus run_script(Run *run, const LmScript *script)
{
    if (run->format == FORMAT_TAP)
        puts("TAP version 13");
    report_last_input(run);
    for (guint i = 0; script && i < script->n_commands; i++) {
        if (run->status == LM_EXIT_BAD_INPUT || ferror(stdout))
            break;
        lm_sim_run(run->sim, &script->commands[i]);
        report_last_input(run);
    }
    if (run->format == FORMAT_TAP && run->status != LM_EXIT_BAD_INPUT)
        printf("1..%u\n", run->n_tests);
    return run->status;
}

static LmExitStatus run_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};

    if (!lm_cli_parse(&cli, &lm_run_subcommand, NULL, argc, argv))
        return LM_EXIT_BAD_INPUT;

    const char *scenario = cli.operands[1];
    g_autoptr(LmDocument) document = lm_cli_load(&cli, cli.operands[0]);
    g_autofree char *text = document && scenario ? lm_cli_read(scenario) : NULL;

    if (!document || (scenario && !text))
        return LM_EXIT_BAD_INPUT;

    g_autoptr(LmSim) sim = lm_sim_new(document);
    const LmScript *script = text ? lm_cli_parse_scenario(lm_sim_script_context(sim), scenario, text) : NULL;

    if (text && !script)
        return LM_EXIT_BAD_INPUT;
    return run_script(&(Run){.sim = sim, .format = cli.format}, script);
}

const LmSubcommand lm_run_subcommand = {
    .name = "run",
    .operands = N_("FILE [SCENARIO|-]"),
    .summary = N_("Load a layout, run a scenario on it, and print what happens."),
    .min_operands = 1,
    .max_operands = 2,
    .formats = (const char *const[]){"text", "jsonl", "tap", "none", NULL},
    .main = run_main,
};
