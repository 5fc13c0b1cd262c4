/* Keeps users' text from driving a terminal: control characters are spelled out. */
#pragma once

#include "base/lm-base.h"

#include <stdio.h>

char *lm_terminal_safe(const char *text);
/* Each makes one line safe, and ends it. */
void lm_terminal_put_line(FILE *stream, const char *line);
void lm_terminal_append_line(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);
