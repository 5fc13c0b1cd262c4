#include "style/lm-inline-style.h"

#include "style/lm-style-values.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static void blank_comments(char *text)
{
    while (*(text += lm_style_find_stop(text, "/") - text)) {
        if (text[1] == '*') {
            const char *end = strstr(text + 2, "*/");
            memset(text, ' ', end ? (gsize)(end + 2 - text) : strlen(text));
        }
        text++;
    }
}

void lm_inline_style_foreach(const char *text, LmDeclarationFunc func, gpointer data)
{
    g_autofree char *copy = g_strdelimit(g_strdup(text), "\t\r\n", ' ');
    blank_comments(copy);
    for (char *next = copy; *next;) {
        char *name = next;
        next += lm_style_find_stop(next, ";") - next;
        if (*next)
            *next++ = '\0';
        char *colon = strchr(name, ':');
        if (colon)
            *colon = '\0';
        if (*g_strstrip(name) || colon)
            func(name, colon ? g_strstrip(colon + 1) : NULL, data);
    }
}

typedef struct {
    LmStyle *style;
    LmPlace place;
    LmSeverity severity;
    LmDiagnostics *diagnostics;
} Parser;

static void parse_declaration(const char *name, const char *value, gpointer data)
{
    const Parser *parser = data;
    if (!value && parser->diagnostics)
        lm_diagnostics_add(parser->diagnostics, parser->severity, parser->place,
                           _("the style declaration “%s” has no colon; write PROPERTY: VALUE"), name);
    else if (value && !(strstr(value, "var(") && lm_style_property_kind(name) == LM_PROPERTY_MODELLED))
        lm_style_apply(parser->style, name, value, parser->place, parser->severity, parser->diagnostics);
}

void lm_style_parse(LmStyle *style, const char *text, LmPlace place, LmSeverity severity,
                    LmDiagnostics *diagnostics)
{
    Parser parser = {style, place, severity, diagnostics};
    lm_inline_style_foreach(text, parse_declaration, &parser);
}

typedef struct {
    GString *merged;
    GHashTable *changed; /* the names of the properties that the changes give */
    LmLonghands longhands;
} Merger;

static char *normal_name(const char *name)
{
    return g_str_has_prefix(name, "--") ? g_strdup(name) : g_ascii_strdown(name, -1);
}

static void note_change(const char *name, const char *value, gpointer data)
{
    Merger *merger = data;
    g_hash_table_add(merger->changed, normal_name(name));
    lm_longhands_take(&merger->longhands, lm_style_longhands(name));
}

static void append_change(const char *name, const char *value, gpointer data)
{
    GString *merged = ((Merger *)data)->merged;
    if (!value || *value)
        g_string_append_printf(merged, "%s%s%s%s", merged->len ? "; " : "", name, value ? ": " : "",
                               value ? value : "");
}

static void keep_unless_changed(const char *name, const char *value, gpointer data)
{
    Merger *merger = data;
    g_autofree char *normal = normal_name(name);
    LmLonghands taken = merger->longhands;
    if (lm_style_property_kind(name) == LM_PROPERTY_MODELLED
            ? lm_longhands_take(&taken, lm_style_longhands(name))
            : !g_hash_table_contains(merger->changed, normal))
        append_change(name, value, merger);
}

char *lm_inline_style_merge(const char *text, const char *changes)
{
    g_autoptr(GHashTable) changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Merger merger = {g_string_new(NULL), changed};
    lm_inline_style_foreach(changes, note_change, &merger);
    lm_inline_style_foreach(text, keep_unless_changed, &merger);
    lm_inline_style_foreach(changes, append_change, &merger);
    return g_string_free(merger.merged, FALSE);
}

static void check_change(const char *name, const char *value, gpointer data)
{
    const Parser *parser = data;
    if (value && !lm_style_value_is_closed(value))
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, parser->place,
                           _("the value “%s” leaves a quote or a bracket open"), value);
    else if (!value || *value || lm_style_property_kind(name) != LM_PROPERTY_MODELLED)
        parse_declaration(name, value, data);
}

bool lm_inline_style_check_changes(const char *changes, LmPlace place, LmDiagnostics *diagnostics)
{
    guint n_errors = lm_diagnostics_count_errors(diagnostics);
    LmStyle style;
    lm_style_init(&style);
    lm_inline_style_foreach(changes, check_change, &(Parser){&style, place, LM_SEVERITY_ERROR, diagnostics});
    return lm_diagnostics_count_errors(diagnostics) == n_errors;
}
