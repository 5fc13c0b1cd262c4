#include <glib/gi18n-lib.h>

#include "app/lm-subcommands.h"
#include "document/lm-writer.h"

static LmExitStatus convert(const LmDocument *document, const char *output)
{
    if (!lm_cli_may_replace(output, document->sources))
        return LM_EXIT_BAD_INPUT;

    g_autofree char *text = lm_layout_write(document);
    return lm_cli_write(output, text, strlen(text)) ? LM_EXIT_FINE : LM_EXIT_BAD_INPUT;
}

static LmExitStatus convert_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write to this file, not to standard output"),
         N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };

    if (!lm_cli_parse(&cli, &lm_convert_subcommand, options, argc, argv))
        return LM_EXIT_BAD_INPUT;

    g_autoptr(LmDocument) document = lm_cli_load(&cli, cli.operands[0]);
    return document ? convert(document, output) : LM_EXIT_BAD_INPUT;
}

const LmSubcommand lm_convert_subcommand = {
    .name = "convert",
    .operands = N_("FILE"),
    .summary = N_("Write any file that Leafmost reads as a layout."),
    .min_operands = 1,
    .max_operands = 1,
    .main = convert_main,
};
