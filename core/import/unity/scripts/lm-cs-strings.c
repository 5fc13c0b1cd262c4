/* The methods of strings that scripts use to make names. */
#include "import/unity/scripts/lm-cs-machine.h"

#include <string.h>

/* string.Format() with plain "{0}" fields. */
static char *format(const LmCsCall *call)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = call->arguments[0].text; *at && text->len <= LM_CS_MAX_STRING_BYTES; at++) {
        if (*at != '{') {
            g_string_append_c(text, *at);
            continue;
        }
        bool is_plain = g_ascii_isdigit(at[1]) && at[2] == '}';
        g_autofree char *value =
            is_plain ? lm_cs_to_string(lm_cs_argument(call, at[1] - '0' + 1, NULL)) : NULL;
        if (!value)
            return NULL;
        g_string_append(text, value);
        at += 2;
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

static bool call_static(LmCsMachine *vm, const LmCsCall *call, LmCsValue *result)
{
    LmCsValue first = lm_cs_argument(call, 0, NULL);
    bool is_string = first.kind == LM_CS_V_STRING;
    if (lm_cs_is_one_of(call->name, "IsNullOrEmpty IsNullOrWhiteSpace") &&
        (is_string || first.kind == LM_CS_V_NULL))
        *result =
            LM_CS_BOOL(!is_string ||
                       !first.text[g_str_has_suffix(call->name, "Space") ? strspn(first.text, " \t\n") : 0]);
    else if (g_str_equal(call->name, "Format") && is_string)
        *result = lm_cs_take_string(vm, format(call));
    else
        return false;
    return true;
}

static char *replace(const char *text, const char *old, LmCsValue new)
{
    if (!*old || new.kind != LM_CS_V_STRING)
        return NULL;
    GString *result = g_string_new(text);
    g_string_replace(result, old, new.text, 0);
    return g_string_free(result, FALSE);
}

bool lm_cs_string_call(LmCsMachine *vm, LmCsCall *call, LmCsValue *result)
{
    const char *name = call->name;
    if (call->self.kind == LM_CS_V_TYPE && lm_cs_is_one_of(call->self.text, "string String"))
        return call_static(vm, call, result);
    g_autofree char *text = lm_cs_to_string(call->self);
    LmCsValue first = lm_cs_argument(call, 0, NULL);
    if (!text || (call->count > 0 && first.kind != LM_CS_V_STRING))
        return false;
    if (call->count == 0 && lm_cs_is_one_of(name, "ToString Trim"))
        *result = lm_cs_take_string(vm, g_strdup(g_str_equal(name, "Trim") ? g_strstrip(text) : text));
    else if (lm_cs_is_one_of(name, "ToLower ToLowerInvariant"))
        *result = lm_cs_take_string(vm, g_utf8_strdown(text, -1));
    else if (lm_cs_is_one_of(name, "ToUpper ToUpperInvariant"))
        *result = lm_cs_take_string(vm, g_utf8_strup(text, -1));
    else if (call->count == 2 && g_str_equal(name, "Replace"))
        *result = lm_cs_take_string(vm, replace(text, first.text, call->arguments[1]));
    else if (call->count == 1 && lm_cs_is_one_of(name, "Contains Equals"))
        *result = LM_CS_BOOL(*name == 'C' ? strstr(text, first.text) != NULL : g_str_equal(text, first.text));
    else if (call->count == 1 && lm_cs_is_one_of(name, "StartsWith EndsWith"))
        *result = LM_CS_BOOL(*name == 'S' ? g_str_has_prefix(text, first.text)
                                          : g_str_has_suffix(text, first.text));
    else
        return false;
    return true;
}
