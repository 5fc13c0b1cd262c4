#include <glib/gi18n-lib.h>

#include "app/lm-output.h"
#include "app/lm-subcommands.h"
#include "document/lm-writer.h"

/* People add behaviour to a converted layout, and a second conversion would lose it. */
static bool may_create(const char *output, bool force)
{
    if (force || !lm_output_is_file(output) || !g_file_test(output, G_FILE_TEST_IS_REGULAR))
        return true;
    lm_cli_error(output, _("the file already exists; give --force to replace it"));
    return false;
}

static LmExitStatus convert(const LmDocument *document, const char *output, bool force)
{
    if (!lm_output_spares(output, document->sources) ||
        !lm_output_fits(output, (const char *const[]){".xml", NULL}) || !may_create(output, force))
        return LM_EXIT_BAD_INPUT;

    g_autofree char *text = lm_layout_write(document);
    return lm_output_write(output, text, strlen(text)) ? LM_EXIT_FINE : LM_EXIT_BAD_INPUT;
}

static LmExitStatus convert_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};
    g_autofree char *output = NULL;
    gboolean force = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write to this file, not to standard output"),
         N_("FILE")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Replace the output file if it exists")},
        G_OPTION_ENTRY_NULL,
    };

    if (!lm_cli_parse(&cli, &lm_convert_subcommand, options, argc, argv))
        return LM_EXIT_BAD_INPUT;
    if (force && !lm_output_is_file(output)) {
        lm_cli_error(NULL, _("--force applies only to a file that is named with -o"));
        return LM_EXIT_BAD_INPUT;
    }

    g_autoptr(LmDocument) document = lm_cli_load(&cli, cli.operands[0]);
    return document ? convert(document, output, force) : LM_EXIT_BAD_INPUT;
}

const LmSubcommand lm_convert_subcommand = {
    .name = "convert",
    .operands = N_("FILE"),
    .summary = N_("Write any file that Leafmost reads as a layout."),
    .min_operands = 1,
    .max_operands = 1,
    .main = convert_main,
};
