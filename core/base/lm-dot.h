/* Escapes users' text for Graphviz's DOT language. */
#pragma once

#include <glib.h>

/* Appends one line of a label. The caller writes the quotes. */
void lm_dot_append_text(GString *dot, const char *text);
