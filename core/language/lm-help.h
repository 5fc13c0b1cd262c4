/* The console's `help`, made from the tables. Each text is translated, and has no final newline. */
#pragma once

#include "base/lm-base.h"

/* `topic` is a command, a fact, "facts", "keys" or "events"; NULL for the list of commands. */
char *lm_help_text(const char *topic);
/* The answer to a line that says `help [TOPIC]`, or NULL for any other line. */
char *lm_help_answer(const char *line);
