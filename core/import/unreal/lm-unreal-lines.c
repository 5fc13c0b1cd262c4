#include "import/unreal/lm-unreal-lines.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

enum {
    TAB_WIDTH = 4
};

static const struct {
    const char *words;
    LmLineKind kind;
} marks[] = {
    {"IsActivated?", LM_LINE_NODE},
    {"Owner [", LM_LINE_BINDING},
    {"!!INVALID NODE!!", LM_LINE_DEAD_NODE},
    {"Dumping ActivatableWidgetTree", LM_LINE_HEADER},
    {"** Active Root **", LM_LINE_ACTIVE_ROOT},
    {"Persistent Action Collection", LM_LINE_PERSISTENT},
    {"Dumping ActionDomainRootNodes for ActionDomain:", LM_LINE_DOMAIN},
};

LmDumpLines lm_dump_lines_start(const char *text, LmPlace first_line)
{
    first_line.line--;
    return (LmDumpLines){.next = text, .buffer = g_string_new(NULL), .place = first_line};
}

void lm_dump_lines_clear(LmDumpLines *lines)
{
    g_string_free(lines->buffer, TRUE);
}

static char *skip_prefix(char *text, const char *prefix)
{
    return g_str_has_prefix(text, prefix) ? text + strlen(prefix) : text;
}

/* "[2025.01.31-10.00.00:000][ 12]LogUIActionRouter: Display: " */
static char *skip_log_prefix(char *line)
{
    static const char category[] = "LogUIActionRouter:";
    char *found = strstr(line, category);
    if (found)
        return skip_prefix(skip_prefix(found + strlen(category), " Display:"), " ");
    char *bracket = line + strspn(line, " \t");
    while (*bracket == '[' && (bracket = strchr(bracket, ']')))
        line = ++bracket;
    return line;
}

/* Web pages and chat turn spaces into no-break ones. Other control characters have no place in a name. */
static void plain_spaces(char *text)
{
    char *out = text;
    for (; *text; text++) {
        bool no_break = text[0] == NO_BREAK_SPACE[0] && text[1] == NO_BREAK_SPACE[1];
        text += no_break;
        *out++ = (char)(no_break || (g_ascii_iscntrl(*text) && *text != '\t') ? ' ' : *text);
    }
    *out = '\0';
}

static void squeeze_spaces(char *text)
{
    char *out = text;
    for (const char *in = g_strdelimit(text, "\t", ' '); *in; in++)
        if (*in != ' ' || (in[1] != ' ' && in[1] != '\0'))
            *out++ = *in;
    *out = '\0';
}

/* "LogTemp: Warning: ...", which may quote any words. A widget's name may start with Log too. */
static bool is_other_category(const char *text)
{
    const char *colon = strchr(text, ':');
    return g_str_has_prefix(text, "Log") && colon && strstr(colon + 1, ": ");
}

static LmLineKind classify(LmDumpLines *lines, char *text)
{
    if (*text == '*' && text[strspn(text, "*")] == '\0')
        return LM_LINE_RULE;
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        char *found = strstr(text, marks[i].words);
        if (!found)
            continue;
        if ((marks[i].kind == LM_LINE_BINDING && *text != '-') ||
            (marks[i].kind == LM_LINE_NODE && is_other_category(text)))
            return LM_LINE_OTHER;
        lines->after = found + strlen(marks[i].words);
        lines->before = text;
        *found = '\0';
        return marks[i].kind;
    }
    return LM_LINE_OTHER;
}

bool lm_dump_lines_next(LmDumpLines *lines)
{
    while (*lines->next) {
        lines->start = lines->next;
        gsize length = strcspn(lines->next, "\r\n");
        g_string_append_len(g_string_truncate(lines->buffer, 0), lines->next, (gssize)length);
        lines->next += length;
        lines->next += *lines->next == '\r';
        lines->next += *lines->next == '\n';
        lines->place.line++;

        plain_spaces(lines->buffer->str);
        char *text = skip_log_prefix(lines->buffer->str);
        for (lines->indent = 0; *text == ' ' || *text == '\t'; text++)
            lines->indent += *text == '\t' ? TAB_WIDTH : 1;
        lines->place.column = (guint32)g_utf8_pointer_to_offset(lines->buffer->str, text) + 1;
        squeeze_spaces(text);
        lines->kind = classify(lines, text);
        if (lines->kind != LM_LINE_OTHER)
            return true;
    }
    return false;
}
