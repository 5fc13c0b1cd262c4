#include "style/lm-uss-variables.h"

#include "style/lm-inline-style.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    MAX_SUBSTITUTIONS = 100,
    MAX_VALUE_BYTES = 4096,
};

static const char *find_variable(const LmUssVariables *variables, const char *name)
{
    for (; variables; variables = variables->inherited) {
        const char *value = variables->own ? g_hash_table_lookup(variables->own, name) : NULL;
        if (value)
            return value;
    }
    return NULL;
}

/* The bracket that closes the one before `text`, or else the end. */
static const char *find_closing(const char *text)
{
    for (int open = 1; *text; text++) {
        open += (*text == '(') - (*text == ')');
        if (open == 0)
            break;
    }
    return text;
}

/* Replaces the var() at `call`. Returns what is wrong, or NULL. */
static char *substitute(const LmUssVariables *variables, GString *text, const char *call)
{
    const char *arguments = call + strlen("var(");
    const char *end = find_closing(arguments);
    g_autofree char *name = g_strndup(arguments, end - arguments);
    char *fallback = strchr(name, ',');
    if (fallback)
        *fallback++ = '\0';
    const char *value = find_variable(variables, g_strstrip(name));
    if (!value && !fallback)
        return g_strdup_printf(_("the variable “%s” is not defined, so a property that uses it takes its "
                                 "default; if a theme defines it, give that with --theme"),
                               name);
    gssize start = call - text->str;
    g_string_erase(text, start, end - call + (*end ? 1 : 0));
    g_string_insert(text, start, value ? value : g_strstrip(fallback));
    return NULL;
}

char *lm_uss_variables_resolve(const LmUssVariables *variables, const char *value, char **problem)
{
    g_autoptr(GString) text = g_string_new(value);
    const char *call = NULL;
    for (int count = 0; (call = strstr(text->str, "var(")); count++) {
        if (count == MAX_SUBSTITUTIONS || text->len > MAX_VALUE_BYTES)
            *problem = g_strdup_printf(_("the variables in “%.60s” refer to themselves or grow too long, so "
                                         "the property takes its default"),
                                       value);
        else
            *problem = substitute(variables, text, call);
        if (*problem)
            return NULL;
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

static void note_variable(const char *name, const char *value, gpointer variables)
{
    if (value && g_str_has_prefix(name, "--"))
        g_hash_table_insert(variables, g_strdup(name), g_strdup(value));
}

GHashTable *lm_uss_variables_of_inline(const char *text)
{
    if (!strstr(text, "var("))
        return NULL;
    GHashTable *variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    lm_inline_style_foreach(text, note_variable, variables);
    return variables;
}
