/* Keeps users' text as text in the formats that are written by hand. */
#pragma once

#include <glib.h>

/* A JSON string with its quotes. Control and format characters are escaped too, for a terminal's sake. */
void lm_json_append_string(GString *json, const char *text);
/* One line of a DOT label, without the quotes round it. */
void lm_dot_append_text(GString *dot, const char *text);
