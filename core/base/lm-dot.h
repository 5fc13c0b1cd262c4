/* Keeps users' text as text in the graphs for Graphviz. */
#pragma once

#include <glib.h>

/* One line of a label, without the quotes round it. */
void lm_dot_append_text(GString *dot, const char *text);
