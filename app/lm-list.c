/* `leafmost list`: what a project offers to open. */
#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#include "app/lm-subcommands.h"
#include "base/lm-terminal.h"
#include "import/lm-project.h"

enum {
    FORMAT_TEXT,
    FORMAT_JSON,
};

static const char *const formats[] = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", NULL};

static void print_entry(const LmImportEntry *entry, guint format, bool is_first)
{
    g_autofree char *path = g_filename_display_name(entry->path);

    if (format == FORMAT_TEXT) {
        g_autofree char *line = g_strdup_printf("%-8s  %s", entry->kind, path);

        lm_terminal_put_line(stdout, line);
        return;
    }

    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "path", path);
    json_object_set_string_member(object, "kind", entry->kind);
    lm_cli_print_json_item(object, is_first);
}

static LmExitStatus list_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};

    if (!lm_cli_parse(&cli, &lm_list_subcommand, NULL, argc, argv))
        return LM_EXIT_BAD_INPUT;

    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmProject) project = lm_project_open(cli.operands[0], NULL, diagnostics);
    if (project && project->entries->len == 0)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, (LmPlace){cli.operands[0]},
                           _("this project has no UI that Leafmost can read"));
    lm_cli_print_diagnostics(diagnostics);
    if (!project)
        return LM_EXIT_BAD_INPUT;
    if (cli.format == FORMAT_JSON)
        fputs("{\"entries\": [", stdout);
    for (guint i = 0; i < project->entries->len; i++)
        print_entry(lm_project_entry(project, i), cli.format, i == 0);
    if (cli.format == FORMAT_JSON)
        fputs("\n]}\n", stdout);
    return LM_EXIT_FINE;
}

const LmSubcommand lm_list_subcommand = {
    .name = "list",
    .operands = N_("PROJECT"),
    .summary = N_("List the screens, widgets, scenes and documents of an Unreal or Unity project."),
    .min_operands = 1,
    .max_operands = 1,
    .loads_nothing = true,
    .formats = formats,
    .main = list_main,
};
