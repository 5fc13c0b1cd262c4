/* Each subcommand is defined in its own file, and listed in main.c. */
#pragma once

#include "app/lm-cli.h"

extern const LmSubcommand lm_inspect_subcommand;
extern const LmSubcommand lm_list_subcommand;
extern const LmSubcommand lm_unknowns_subcommand;
extern const LmSubcommand lm_check_subcommand;
extern const LmSubcommand lm_diff_subcommand;
extern const LmSubcommand lm_export_subcommand;
extern const LmSubcommand lm_convert_subcommand;
extern const LmSubcommand lm_lesson_subcommand;
extern const LmSubcommand lm_rule_subcommand;
extern const LmSubcommand lm_run_subcommand;
