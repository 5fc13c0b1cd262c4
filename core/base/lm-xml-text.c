#include "base/lm-xml-text.h"

#include <libxml/chvalid.h>

/* g_markup_escape_text() leaves line ends, which a reader turns into spaces, and writes references to control
 * characters, which XML forbids, as it does U+FFFE and U+FFFF. */
void lm_xml_append_text(GString *out, const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '&')
            g_string_append(out, "&amp;");
        else if (c == '<')
            g_string_append(out, "&lt;");
        else if (c == '>')
            g_string_append(out, "&gt;");
        else if (c == '"')
            g_string_append(out, "&quot;");
        else if (c == '\n' || c == '\r' || c == '\t')
            g_string_append_printf(out, "&#%u;", c);
        else if (!xmlIsCharQ(c))
            g_string_append(out, "\uFFFD");
        else
            g_string_append_unichar(out, c);
    }
}
