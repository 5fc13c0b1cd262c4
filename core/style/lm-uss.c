#include "style/lm-uss.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
    TYPE_WEIGHT = 1,
    CLASS_WEIGHT = 10,
    NAME_WEIGHT = 100,
};

typedef struct {
    const char *next;
    LmPlace place;
    bool is_inline; /* an attribute has one place for all that it holds */
    GStringChunk *strings;
    LmDiagnostics *diagnostics;
} Scanner;

static void advance(Scanner *scanner)
{
    char passed = *scanner->next++;
    if (scanner->is_inline)
        return;
    if (passed == '\n') {
        scanner->place.line++;
        scanner->place.column = 1;
    } else if ((passed & 0xC0) != 0x80) {
        scanner->place.column++;
    }
}

static bool accept(Scanner *scanner, char wanted)
{
    if (*scanner->next != wanted)
        return false;
    advance(scanner);
    return true;
}

static bool skip_comment(Scanner *scanner)
{
    if (scanner->next[0] != '/' || scanner->next[1] != '*')
        return false;
    const char *end = scanner->next + 2;
    while (*end && (end[0] != '*' || end[1] != '/'))
        end++;
    if (*end)
        end += 2;
    else
        lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, scanner->place,
                           _("this comment is never closed"));
    while (scanner->next < end)
        advance(scanner);
    return true;
}

/* Returns whether there was a space among the spaces and comments. */
static bool skip_blanks(Scanner *scanner)
{
    bool spaced = false;
    do {
        for (; g_ascii_isspace(*scanner->next); spaced = true)
            advance(scanner);
    } while (skip_comment(scanner));
    return spaced;
}

static void copy_char(Scanner *scanner, GString *text)
{
    g_string_append_c(text, *scanner->next);
    advance(scanner);
}

/* A string that is left open ends with its line, as in CSS. */
static void copy_string(Scanner *scanner, GString *text)
{
    char quote = *scanner->next;
    copy_char(scanner, text);
    while (*scanner->next && *scanner->next != quote && *scanner->next != '\n') {
        if (scanner->next[0] == '\\' && scanner->next[1])
            copy_char(scanner, text);
        copy_char(scanner, text);
    }
    if (*scanner->next == quote)
        copy_char(scanner, text);
}

/* The text before one of `stops`, without comments and with single spaces. A semicolon in url() is
 * part of the address. */
static char *read_until(Scanner *scanner, const char *stops)
{
    GString *text = g_string_new(NULL);
    bool in_url = false;
    for (;;) {
        if (skip_blanks(scanner) && text->len > 0)
            g_string_append_c(text, ' ');
        char c = *scanner->next;
        if (!c || (strchr(stops, c) && !(in_url && c == ';')))
            return g_strchomp(g_string_free(text, FALSE));
        if (c == '(' || c == ')')
            in_url = c == '(' && g_str_has_suffix(text->str + text->len - MIN(text->len, 3), "url");
        if (c == '"' || c == '\'')
            copy_string(scanner, text);
        else
            copy_char(scanner, text);
    }
}

/* Call it just inside the opening brace. */
static void skip_block(Scanner *scanner)
{
    for (gsize open = 1; open > 0 && *scanner->next;) {
        g_free(read_until(scanner, "{}"));
        if (accept(scanner, '{'))
            open++;
        else if (accept(scanner, '}'))
            open--;
    }
}

static void drop_important(Scanner *scanner, char *value, LmPlace place)
{
    char *mark = strrchr(value, '!');
    if (!mark || g_ascii_strcasecmp(mark + (mark[1] == ' ' ? 2 : 1), "important") != 0)
        return;
    *mark = '\0';
    g_strchomp(value);
    lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, place,
                       _("“!important” has no effect in USS"));
}

static void add_declaration(Scanner *scanner, char *text, LmPlace place, GArray *declarations)
{
    char *colon = strchr(text, ':');
    if (!colon || colon == text) {
        lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, place,
                           _("“%.60s” is not of the form “property: value”, and is left out"), text);
        return;
    }
    *colon = '\0';
    g_strchomp(text);
    if (!g_str_has_prefix(text, "--")) {
        for (char *c = text; *c; c++)
            *c = g_ascii_tolower(*c);
    }
    char *value = g_strchug(colon + 1);
    drop_important(scanner, value, place);
    LmUssDeclaration declaration = {
        .property = g_string_chunk_insert_const(scanner->strings, text),
        .value = g_string_chunk_insert_const(scanner->strings, value),
        .place = place,
    };
    g_array_append_val(declarations, declaration);
}

/* Stops at the closing brace, or at the end. */
static GArray *read_declarations(Scanner *scanner)
{
    GArray *declarations = g_array_new(FALSE, FALSE, sizeof(LmUssDeclaration));
    while (*scanner->next && *scanner->next != '}') {
        skip_blanks(scanner);
        LmPlace place = scanner->place;
        g_autofree char *text = read_until(scanner, ";{}");
        if (accept(scanner, '{')) {
            lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, place,
                               _("USS has no rules inside rules, so this one is left out"));
            skip_block(scanner);
        } else if (*text) {
            add_declaration(scanner, text, place, declarations);
        }
        accept(scanner, ';');
    }
    return declarations;
}

static bool is_name_char(char c)
{
    return g_ascii_isalnum(c) || c == '-' || c == '_' || (c & 0x80);
}

/* Reads one simple selector into `step`. Returns what follows it, or NULL if USS has no such selector. */
static const char *read_simple_selector(const char *text, GString *step, guint *specificity)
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
    *specificity += sign == '#' ? NAME_WEIGHT : step->len > 0 ? CLASS_WEIGHT : TYPE_WEIGHT;

    const char *name = text;
    for (; is_name_char(*text) || (text[0] == '\\' && text[1]); text++) {
        text += *text == '\\';
        g_string_append_c(step, *text);
    }
    if (sign == ':' && !g_strv_contains(states, g_string_ascii_down(step)->str))
        return NULL;
    return text == name ? NULL : text;
}

static bool read_steps(Scanner *scanner, LmUssRule *rule)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    g_autoptr(GString) step = g_string_new(NULL);
    for (const char *text = rule->selector;;) {
        text = *text ? read_simple_selector(text, step, &rule->specificity) : NULL;
        if (!text)
            return false;
        g_ptr_array_add(steps, g_string_chunk_insert_const(scanner->strings, step->str));
        if (!*text)
            break;
        bool spaced = *text == ' ';
        text += spaced;
        if (*text == '>') {
            g_ptr_array_add(steps, ">");
            text += text[1] == ' ' ? 2 : 1;
        } else if (spaced) {
            g_ptr_array_add(steps, " ");
        }
    }
    rule->n_steps = steps->len;
    rule->steps = (const char **)g_ptr_array_steal(steps, NULL);
    return true;
}

static void add_rule(Scanner *scanner, LmUss *uss, const char *selector, GArray *declarations, LmPlace place)
{
    LmUssRule rule = {.selector = g_string_chunk_insert_const(scanner->strings, selector)};
    if (!read_steps(scanner, &rule)) {
        lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, place,
                           _("“%.60s” is not a USS selector, so its rule is left out"), selector);
        return;
    }
    rule.declarations = g_array_ref(declarations);
    g_array_append_val(uss->rules, rule);
}

static void read_rule(Scanner *scanner, LmUss *uss)
{
    LmPlace place = scanner->place;
    g_autofree char *selectors = read_until(scanner, ";{}");
    if (!accept(scanner, '{')) {
        if (*selectors || *scanner->next == '}')
            lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, place,
                               _("a selector and “{” were expected here"));
        if (*scanner->next)
            advance(scanner);
        return;
    }
    g_autoptr(GArray) declarations = read_declarations(scanner);
    if (!accept(scanner, '}'))
        lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, place,
                           _("this rule has no closing “}”"));
    for (char *rest = selectors; rest;)
        add_rule(scanner, uss, g_strstrip(strsep(&rest, ",")), declarations, place);
}

/* The address in url("a"), url(a) or "a". Changes `text`. */
static const char *unwrap_url(char *text)
{
    g_strstrip(text);
    if (g_ascii_strncasecmp(text, "url(", 4) == 0 && g_str_has_suffix(text, ")")) {
        text[strlen(text) - 1] = '\0';
        text = g_strstrip(text + 4);
    }
    gsize length = strlen(text);
    if (length < 2 || !strchr("\"'", *text) || text[length - 1] != *text)
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static void read_at_rule(Scanner *scanner, LmUss *uss)
{
    LmPlace place = scanner->place;
    g_autofree char *text = read_until(scanner, ";{");
    if (g_ascii_strncasecmp(text, "@import", strlen("@import")) == 0) {
        const char *url = unwrap_url(text + strlen("@import"));
        LmUssImport import = {g_string_chunk_insert_const(scanner->strings, url), place};
        g_array_append_val(uss->imports, import);
    } else {
        lm_diagnostics_add(scanner->diagnostics, LM_SEVERITY_WARNING, place,
                           _("USS has no “%.*s”, so it is left out"), (int)MIN(strcspn(text, " ("), 60),
                           text);
    }
    if (accept(scanner, '{'))
        skip_block(scanner);
    else
        accept(scanner, ';');
}

static void clear_rule(gpointer data)
{
    LmUssRule *rule = data;
    g_free(rule->steps);
    g_array_unref(rule->declarations);
}

LmUss *lm_uss_parse(const char *file, const char *text, LmDiagnostics *diagnostics)
{
    LmUss *uss = g_new(LmUss, 1);
    uss->rules = g_array_new(FALSE, FALSE, sizeof(LmUssRule));
    g_array_set_clear_func(uss->rules, clear_rule);
    uss->imports = g_array_new(FALSE, FALSE, sizeof(LmUssImport));
    uss->strings = g_string_chunk_new(4096);

    Scanner scanner = {text, {file, 1, 1}, false, uss->strings, diagnostics};
    for (skip_blanks(&scanner); *scanner.next; skip_blanks(&scanner)) {
        if (*scanner.next == '@')
            read_at_rule(&scanner, uss);
        else
            read_rule(&scanner, uss);
    }
    return uss;
}

void lm_uss_free(LmUss *uss)
{
    g_array_unref(uss->rules);
    g_array_unref(uss->imports);
    g_string_chunk_free(uss->strings);
    g_free(uss);
}

GArray *lm_uss_parse_inline(const char *text, LmPlace place, GStringChunk *strings,
                            LmDiagnostics *diagnostics)
{
    Scanner scanner = {text, place, true, strings, diagnostics};
    GArray *declarations = read_declarations(&scanner);
    if (*scanner.next)
        lm_diagnostics_add(diagnostics, LM_SEVERITY_WARNING, place,
                           _("this style has a stray “}”; what follows it is left out"));
    return declarations;
}
