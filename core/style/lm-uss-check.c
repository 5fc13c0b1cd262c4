/* Checks a declaration of a sheet or of an imported style attribute. */
#include "style/lm-uss-scanner.h"

#include "language/lm-values.h"
#include "style/lm-style-values.h"

#include <string.h>

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* A number with letters after it, such as "2em", that are not a unit of USS. */
static bool has_foreign_unit(const char *word)
{
    static const char *const units[] = {"px", "s", "ms", "deg", "grad", "rad", "turn", NULL};
    word += *word == '-' || *word == '+';
    const char *unit = word + strspn(word, ".0123456789");
    return unit > word && g_ascii_isdigit(unit[-1]) && *unit && !unit[strspn(unit, letters)] &&
           lm_value_find(units, unit) == LM_NONE;
}

static bool is_bad_variable(const char *word)
{
    if (!g_str_has_prefix(word, "var("))
        return false;
    word += strlen("var(");
    return !g_str_has_prefix(word + strspn(word, " "), "--");
}

/* The first word of the value that Unity's importer counts as an error, or NULL. */
static char *find_import_error(const char *value)
{
    while (*(value += strspn(value, " ,"))) {
        const char *end = lm_style_find_stop(value, " ,");
        g_autofree char *word = g_strndup(value, end - value);
        guint32 color;
        if (has_foreign_unit(word) || is_bad_variable(word) ||
            (*word == '#' && !lm_style_read_color(word, &color)))
            return g_steal_pointer(&word);
        value = end;
    }
    return NULL;
}

/* Whether the value reads back the same once it is written out. Style attributes know no escapes. */
static bool is_writable(const char *value)
{
    return lm_style_value_is_closed(value) && !strstr(value, "\\\"") && !strstr(value, "\\'") &&
           !strchr(value, '\n');
}

/* A file is warned of each subject once, at its first place. */
static bool is_news(LmUssScanner *scanner, LmPlace place, const char *subject)
{
    return g_hash_table_add(scanner->warned, g_strconcat(subject, "\n", place.file, NULL));
}

bool lm_uss_check_declaration(LmUssScanner *scanner, const LmUssDeclaration *declaration)
{
    const char *value = declaration->value;
    g_autofree char *culprit = scanner->is_inline ? NULL : find_import_error(value);
    if (culprit) {
        if (is_news(scanner, declaration->place, culprit))
            lm_uss_reject(scanner, declaration->place, culprit);
        return false;
    }

    LmPropertyKind kind = lm_style_property_kind(declaration->property);
    if (kind == LM_PROPERTY_COSMETIC || (kind == LM_PROPERTY_MODELLED && strstr(value, "var(")))
        return is_writable(value);

    LmStyle style;
    lm_style_init(&style);
    if (lm_style_apply(&style, declaration->property, value, declaration->place, scanner->severity, NULL))
        return is_writable(value);
    if (is_news(scanner, declaration->place, kind == LM_PROPERTY_MODELLED ? value : declaration->property))
        lm_style_apply(&style, declaration->property, value, declaration->place, scanner->severity,
                       scanner->diagnostics);
    return false;
}
