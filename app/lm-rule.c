#include <glib/gi18n-lib.h>

#include "app/lm-subcommands.h"
#include "language/lm-rules.h"

static void list_rules(void)
{
    LM_FOR_RULES (rule)
        printf("%-4s %s\n", lm_rule_code(rule), lm_rule_title(rule));
}

static LmExitStatus rule_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};

    if (!lm_cli_parse(&cli, &lm_rule_subcommand, NULL, argc, argv))
        return LM_EXIT_BAD_INPUT;
    if (cli.n_operands == 0) {
        list_rules();
        return LM_EXIT_FINE;
    }

    LmRule rule = lm_rule_find(cli.operands[0]);
    if (rule == LM_NO_RULE) {
        lm_cli_error(NULL, _("there is no rule \"%s\"; for a list, run: leafmost rule"), cli.operands[0]);
        return LM_EXIT_BAD_INPUT;
    }
    printf("%s: %s\n\n%s\n\n%s\n", lm_rule_code(rule), lm_rule_title(rule), lm_rule_text(rule),
           lm_rule_origin(rule));
    return LM_EXIT_FINE;
}

const LmSubcommand lm_rule_subcommand = {
    .name = "rule",
    .operands = N_("[CODE]"),
    .summary = N_("Print the rule with a code such as D5, or list them all."),
    .max_operands = 1,
    .loads_nothing = true,
    .main = rule_main,
};
