#include "style/lm-uss-scanner.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    TYPE_SHIFT = 0,
    CLASS_SHIFT = 8,
    NAME_SHIFT = 16,
};

static bool is_name_char(char c)
{
    return g_ascii_isalnum(c) || c == '-' || c == '_' || (c & 0x80);
}

static void count_in(guint32 *specificity, int shift)
{
    if ((*specificity >> shift & 0xff) < 0xff)
        *specificity += 1U << shift;
}

/* Reads one simple selector into `step`. Returns what follows it, or NULL if USS has no such selector. */
static const char *read_simple_selector(const char *text, GString *step, guint32 *specificity)
{
    static const char *const states[] = {":root",    ":hover",    ":active",  ":inactive", ":focus",
                                         ":enabled", ":disabled", ":checked", ":selected", NULL};
    if (*text == '*') {
        g_string_assign(step, "*");
        return text + 1;
    }
    char sign = *text;
    g_string_truncate(step, 0);
    if (strchr(".#:", sign))
        g_string_append_c(step, *text++);
    count_in(specificity, sign == '#' ? NAME_SHIFT : step->len > 0 ? CLASS_SHIFT : TYPE_SHIFT);

    const char *name = text;
    for (; is_name_char(*text) || (text[0] == '\\' && text[1]); text++) {
        text += *text == '\\';
        g_string_append_c(step, *text);
    }
    if (sign == ':' && !g_strv_contains(states, g_string_ascii_down(step)->str))
        return NULL;
    if (g_str_equal(step->str, ":selected"))
        g_string_assign(step, ":checked");
    return text == name ? NULL : text;
}

static bool read_steps(LmUssScanner *scanner, LmUssRule *rule, GPtrArray *steps)
{
    g_autoptr(GString) step = g_string_new(NULL);
    for (const char *text = rule->selector;;) {
        text = *text ? read_simple_selector(text, step, &rule->specificity) : NULL;
        if (!text)
            return false;
        g_ptr_array_add(steps, g_string_chunk_insert_const(scanner->strings, step->str));
        if (!*text)
            return true;
        bool spaced = *text == ' ';
        text += spaced;
        if (*text == '>') {
            g_ptr_array_add(steps, ">");
            text += text[1] == ' ' ? 2 : 1;
        } else if (spaced) {
            g_ptr_array_add(steps, " ");
        }
    }
}

/* The selectors that Unity's importer counts as errors. Others that it does not support merely never match.
 */
static bool is_import_error(const char *selector)
{
    if (*selector == '[' || g_str_has_prefix(selector, "::"))
        return true;
    int depth = 0;
    for (const char *at = selector; *at; at++) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (at[0] == '\\' && at[1])
            at++;
        else if (depth == 0 && (*at == '+' || *at == '~' || g_str_has_prefix(at, ":not(") ||
                                g_str_has_prefix(at, ":has(") ||
                                (at[0] == '.' && g_ascii_isdigit(at[at[1] == '-' ? 2 : 1]))))
            return true;
    }
    return false;
}

/* Unity knows of :root only on the element that it is matching, never on an ancestor. */
static bool has_root_as_ancestor(const GPtrArray *steps)
{
    bool has_root = false;
    for (guint i = 0; i < steps->len; i++) {
        const char *step = steps->pdata[i];
        if (has_root && (*step == ' ' || *step == '>'))
            return true;
        has_root |= g_str_equal(step, ":root");
    }
    return false;
}

bool lm_uss_read_selector(LmUssScanner *scanner, LmUssRule *rule)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    if (is_import_error(rule->selector)) {
        lm_uss_reject(scanner, rule->place, rule->selector);
    } else if (!read_steps(scanner, rule, steps)) {
        lm_diagnostics_add(scanner->diagnostics, scanner->severity, rule->place,
                           _("“%.60s” is not a USS selector, so its rule is left out"), rule->selector);
    } else if (has_root_as_ancestor(steps)) {
        lm_diagnostics_add(
            scanner->diagnostics, LM_SEVERITY_WARNING, rule->place,
            _("“%.60s” matches nothing, because “:root” works only in the last part of a selector"),
            rule->selector);
    } else {
        rule->n_steps = steps->len;
        rule->steps = (const char **)g_ptr_array_steal(steps, NULL);
    }
    return rule->steps != NULL;
}
