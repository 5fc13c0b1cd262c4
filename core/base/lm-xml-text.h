/* Users' text in the XML that we write. */
#pragma once

#include <glib.h>

/* Escapes UTF-8 for content or a double-quoted attribute. What XML cannot hold becomes U+FFFD. */
void lm_xml_append_text(GString *out, const char *text);
