#include "base/lm-dot.h"

/* Graphviz reads entities in any label, so an ampersand is escaped too. */
void lm_dot_append_text(GString *dot, const char *text)
{
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(dot, '\\');
        if (*c == '&')
            g_string_append(dot, "&amp;");
        else
            g_string_append_c(dot, g_ascii_iscntrl(*c) ? ' ' : *c);
    }
}
