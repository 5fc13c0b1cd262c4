#include "check/lm-check.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

#include "app/lm-subcommands.h"
#include "check/lm-reach.h"
#include "check/lm-report.h"

enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_SARIF,
    FORMAT_DOT,
};

static const char *const formats[] = {
    [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_SARIF] = "sarif", [FORMAT_DOT] = "dot", NULL,
};

static void show_progress(guint states, gpointer data)
{
    fputs("\r\033[K", stderr);
    fprintf(stderr, ngettext("Searching: %u state so far", "Searching: %u states so far", states), states);
    *(bool *)data = true;
}

static void hide_progress(const LmLimits *limits)
{
    bool *shown = limits->data;

    if (*shown)
        fputs("\r\033[K", stderr);
    *shown = false;
}

static LmExitStatus reach(const LmCli *cli, const char *goal, const LmLimits *limits)
{
    const char *file = cli->operands[0];
    g_autoptr(LmDocument) document = lm_cli_load(cli, file);

    if (!document)
        return LM_EXIT_BAD_INPUT;

    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmReach) way = lm_reach(document, goal, limits, diagnostics);
    hide_progress(limits);
    if (!way) {
        for (guint i = 0; i < lm_diagnostics_count(diagnostics); i++)
            lm_cli_error("--reach", "%s", lm_diagnostics_get(diagnostics, i)->message);
        return LM_EXIT_BAD_INPUT;
    }
    if (!way->scenario) {
        g_autofree char *coverage = lm_coverage_describe(&way->coverage);

        lm_cli_error(file, _("no scenario was found that reaches “%s”. %s"), goal, coverage);
        return LM_EXIT_FAULT;
    }
    if (*way->scenario)
        fputs(way->scenario, stdout);
    else
        printf("# %s\n", _("That holds as soon as the layout has loaded."));
    return LM_EXIT_FINE;
}

static void print_report(char *report)
{
    fputs(report, stdout);
    fflush(stdout);
    g_free(report);
}

/* A start command that cannot run leaves nothing to search, which must not pass for a clean result. */
static bool report_bad_start(LmDocument *document, const LmCheck *check)
{
    if (check->coverage.states > 0)
        return false;

    g_autoptr(LmSim) sim = lm_sim_new(document);
    if (lm_sim_input(sim, 0)->outcome != LM_OUTCOME_BAD_COMMAND)
        return false;
    lm_cli_report_last_input(sim);
    return true;
}

/* A file that cannot be read does not keep the others from being checked. */
static LmExitStatus check_files(const LmCli *cli, const LmLimits *limits)
{
    g_autoptr(GPtrArray) checks = g_ptr_array_new_with_free_func((GDestroyNotify)lm_check_free);
    LmExitStatus status = LM_EXIT_FINE;

    for (guint i = 0; i < cli->n_operands; i++) {
        g_autoptr(LmDocument) document = lm_cli_load(cli, cli->operands[i]);

        if (!document) {
            status = LM_EXIT_BAD_INPUT;
            continue;
        }

        LmCheck *check = lm_check_run(document, limits);
        hide_progress(limits);
        g_ptr_array_add(checks, check);
        if (report_bad_start(document, check))
            status = LM_EXIT_BAD_INPUT;
        if (lm_check_count(check, LM_SEVERITY_NOTE) < check->findings->len)
            status = MAX(status, LM_EXIT_FAULT);
        if (cli->format == FORMAT_TEXT)
            print_report(lm_report_text(check));
        else if (cli->format == FORMAT_DOT)
            print_report(lm_map_to_dot(check->map));
    }
    if (checks->len > 0 && cli->format == FORMAT_JSON)
        print_report(lm_report_json(checks));
    else if (checks->len > 0 && cli->format == FORMAT_SARIF)
        print_report(lm_report_sarif(checks));
    return status;
}

static const char *find_misuse(const LmCli *cli, gint max_states, double max_seconds, const char *goal)
{
    if (max_states < 1)
        return _("--max-states must be at least 1");
    if (!(max_seconds > 0))
        return _("--max-seconds must be above 0");
    if (goal && (cli->n_operands > 1 || cli->format != FORMAT_TEXT))
        return _("--reach prints a scenario for one file, so it takes no other file and no --format");
    return NULL;
}

static LmExitStatus check_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};
    g_autofree char *goal = NULL;
    gint max_states = LM_DEFAULT_MAX_STATES;
    double max_seconds = LM_DEFAULT_MAX_SECONDS;
    const GOptionEntry options[] = {
        {"max-states", 0, 0, G_OPTION_ARG_INT, &max_states, N_("Stop a file's search after N states (50000)"),
         "N"},
        {"max-seconds", 0, 0, G_OPTION_ARG_DOUBLE, &max_seconds,
         N_("Stop a file's search after N seconds (10)"), "N"},
        /* As a file name, so that the locale's encoding has no say in it. */
        {"reach", 0, 0, G_OPTION_ARG_FILENAME, &goal,
         N_("Print the shortest scenario that makes a fact true"), N_("\"FACT = VALUE\"")},
        {NULL},
    };

    if (!lm_cli_parse(&cli, &lm_check_subcommand, options, argc, argv))
        return LM_EXIT_BAD_INPUT;

    const char *misuse = find_misuse(&cli, max_states, max_seconds, goal);
    if (misuse) {
        lm_cli_error(NULL, "%s", misuse);
        return LM_EXIT_BAD_INPUT;
    }

    bool progress_shown = false;
    LmLimits limits = {max_states, max_seconds, .progress = isatty(STDERR_FILENO) ? show_progress : NULL,
                       .data = &progress_shown};
    return goal ? reach(&cli, goal, &limits) : check_files(&cli, &limits);
}

const LmSubcommand lm_check_subcommand = {
    .name = "check",
    .operands = N_("FILE..."),
    .summary = N_("Search every sequence of inputs for the ones that strand a player."),
    .min_operands = 1,
    .max_operands = G_MAXUINT,
    .formats = formats,
    .main = check_main,
};
