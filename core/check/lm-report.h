/* The findings of one or more files, for people and for programs. Each report ends in a newline. */
#pragma once

#include "check/lm-check.h"

/* As a compiler writes, and safe for a terminal. */
char *lm_report_text(const LmCheck *check);
/* `checks` is an array of LmCheck. */
char *lm_report_json(const GPtrArray *checks);
char *lm_report_sarif(const GPtrArray *checks);
