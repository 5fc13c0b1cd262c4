#include "style/lm-uss-scanner.h"

#include <glib/gi18n-lib.h>
#include <string.h>

void lm_uss_reject(LmUssScanner *scanner, LmPlace place, const char *culprit)
{
    scanner->is_rejected = true;
    lm_diagnostics_add(scanner->diagnostics, scanner->severity, place,
                       _("USS does not allow “%.60s”; Unity drops the whole style sheet for this, so none of "
                         "its rules apply"),
                       culprit);
}

void lm_uss_report_syntax(LmUssScanner *scanner, LmPlace place, const char *problem)
{
    if (scanner->is_inline || scanner->severity == LM_SEVERITY_ERROR)
        lm_diagnostics_add(scanner->diagnostics, scanner->severity, place, "%s", problem);
    else
        lm_diagnostics_add(scanner->diagnostics, scanner->severity, place,
                           /* Translators: %s describes a syntax error. */
                           _("%s; Leafmost reads on, but Unity may drop the whole style sheet for this"),
                           problem);
}

void lm_uss_advance(LmUssScanner *scanner)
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

bool lm_uss_accept(LmUssScanner *scanner, char wanted)
{
    if (*scanner->next != wanted)
        return false;
    lm_uss_advance(scanner);
    return true;
}

static bool skip_comment(LmUssScanner *scanner)
{
    if (scanner->next[0] != '/' || scanner->next[1] != '*')
        return false;
    const char *end = scanner->next + 2;
    while (*end && (end[0] != '*' || end[1] != '/'))
        end++;
    if (*end)
        end += 2;
    else
        lm_uss_report_syntax(scanner, scanner->place, _("this comment is never closed"));
    while (scanner->next < end)
        lm_uss_advance(scanner);
    return true;
}

bool lm_uss_skip_blanks(LmUssScanner *scanner)
{
    bool spaced = false;
    do {
        for (; g_ascii_isspace(*scanner->next); spaced = true)
            lm_uss_advance(scanner);
    } while (skip_comment(scanner));
    return spaced;
}

static void copy_char(LmUssScanner *scanner, GString *text)
{
    g_string_append_c(text, *scanner->next);
    lm_uss_advance(scanner);
}

/* A string that is left open ends with its line, as in CSS. */
static void copy_string(LmUssScanner *scanner, GString *text)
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

/* A semicolon in url() is part of the address. */
char *lm_uss_read_until(LmUssScanner *scanner, const char *stops)
{
    GString *text = g_string_new(NULL);
    bool in_url = false;
    for (;;) {
        if (lm_uss_skip_blanks(scanner) && text->len > 0)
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

void lm_uss_skip_block(LmUssScanner *scanner)
{
    for (gsize open = 1; open > 0 && *scanner->next;) {
        g_free(lm_uss_read_until(scanner, "{}"));
        if (lm_uss_accept(scanner, '{'))
            open++;
        else if (lm_uss_accept(scanner, '}'))
            open--;
    }
}
