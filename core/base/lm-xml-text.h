/* Escapes users' text for XML output. */
#pragma once

#include <glib.h>

/* Escapes UTF-8 for content or a double-quoted attribute. What XML cannot hold becomes U+FFFD. */
void lm_xml_append_text(GString *out, const char *text);
