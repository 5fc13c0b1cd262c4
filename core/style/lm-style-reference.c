#include "style/lm-style-reference.h"

#include <string.h>

bool lm_style_reference_parse(const char *value, LmStyleReference *reference)
{
    bool is_resource = g_ascii_strncasecmp(value, "resource(", strlen("resource(")) == 0;
    const char *end = strrchr(value, ')');

    if (!end || (!is_resource && g_ascii_strncasecmp(value, "url(", strlen("url(")) != 0))
        return false;

    const char *start = strchr(value, '(') + 1;
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ')
        end--;
    if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start) {
        start++;
        end--;
    }
    *reference = (LmStyleReference){g_strndup(start, end - start), start - value, is_resource};
    return true;
}

void lm_style_reference_clear(LmStyleReference *reference)
{
    g_clear_pointer(&reference->address, g_free);
}

/* FNV-1a. */
guint64 lm_style_reference_key(const char *value)
{
    g_auto(LmStyleReference) reference = {NULL};

    if (!lm_style_reference_parse(value, &reference))
        return 0;

    guint64 hash = G_GUINT64_CONSTANT(0xcbf29ce484222325) + reference.is_resource;
    for (const char *c = reference.address; *c; c++)
        hash = (hash ^ (guchar)*c) * G_GUINT64_CONSTANT(0x100000001b3);
    return MAX(hash, LM_NO_FONT_ASSET + 1);
}
