#include "import/unreal/lm-unreal-lines.h"

#include <string.h>

#define NO_BREAK_SPACE "\xc2\xa0"

enum {
    TAB_WIDTH = 4
};

/* One word of each mark below, since the spaces between words may have been changed. */
static const char *const hints[] = {"IsActivated?", "Owner", "!!INVALID", "Dumping", "Persistent", "*"};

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

bool lm_dump_line_is_candidate(const char *text)
{
    for (gsize i = 0; i < G_N_ELEMENTS(hints); i++)
        if (strstr(text, hints[i]))
            return true;
    return false;
}

/* Prefixes */

static char *skip_spaces(char *text)
{
    return text + strspn(text, " \t");
}

static bool is_log_level(const char *word, gsize length)
{
    static const char *const levels[] = {"INFO", "DEBUG", "TRACE", "VERBOSE", "WARN", "WARNING", "LOG", "-"};
    for (gsize i = 0; i < G_N_ELEMENTS(levels); i++)
        if (length == strlen(levels[i]) && strncmp(word, levels[i], length) == 0)
            return true;
    return false;
}

/* Prefixes have punctuation that Unreal's names do not: "10:00:01.000", "UE:", "[12]", ">", "game_1 |".
 * Numbers and log levels count too, but only if no word of a name has come before them. */
static bool is_prefix_word(const char *word, gsize length, bool follows_prefix)
{
    return strcspn(word, ":>|] \t") < length ||
           (follows_prefix && (strspn(word, "0123456789.-/+#") >= length || is_log_level(word, length)));
}

/* Skips the words of a prefix. The word that reaches `end` is the last of a name, so it is never skipped. */
static char *skip_prefix_words(char *text, const char *end)
{
    char *prefix_end = text;
    for (char *word = skip_spaces(text); word < end;) {
        gsize length = strcspn(word, " \t");
        if (word + length >= end)
            break;
        if (is_prefix_word(word, length, word == skip_spaces(prefix_end)))
            prefix_end = word + length;
        word = skip_spaces(word + length);
    }
    return prefix_end;
}

/* Skips a prefix that touches the text after it: "[2025.01.31-10.00.00:000][ 12]", ">>" or grep's "12:". */
static char *skip_attached_prefix(char *text, const char *end)
{
    for (;;) {
        char *word = skip_spaces(text);
        char *after_number = word + strspn(word, "0123456789");
        char *last = *word == '['                                  ? strchr(word, ']')
                     : *word == '>'                                ? word
                     : after_number > word && *after_number == ':' ? after_number
                                                                   : NULL;
        if (!last || last + 1 > end)
            return text;
        text = last + 1;
    }
}

/* `end` is where the line's name ends or, in a line with no name, just past the start of its mark. */
static char *skip_prefix(char *line, const char *end)
{
    char *text = skip_prefix_words(line, end);
    /* Unreal pads its frame number with spaces, so the last word may start inside the brackets. */
    char *word = skip_spaces(text);
    char *after_number = word + strspn(word, "0123456789");
    if (text > line && after_number < end && *after_number == ']')
        text = after_number + 1;
    return skip_attached_prefix(text, end);
}

/* Whether a prefix has a category other than the router's, such as "LogTemp:". */
static bool has_other_category(const char *line, const char *prefix_end)
{
    bool is_other = false;
    for (const char *at = line; (at = strstr(at, "Log")) && at < prefix_end; at += strlen("Log")) {
        const char *colon = at + strcspn(at, ": \t");
        if (*colon == ':')
            is_other = !g_str_has_prefix(at, LM_ROUTER_CATEGORY);
        at = colon - strlen("Log");
    }
    return is_other;
}

/* Lines */

/* Web pages and chat turn spaces into no-break ones, and CI logs add colour codes. Control characters become
 * spaces, as they cannot be part of a name. */
static void clean_up(char *text)
{
    char *out = text;
    for (; *text; text++) {
        gsize code = text[0] == '\x1b' && text[1] == '[' ? 2 + strspn(text + 2, "0123456789;") : 0;
        if (code && text[code] == 'm') {
            text += code;
            continue;
        }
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

/* Where `words` occur in `text`, with any run of spaces for each of their spaces. */
static char *find_words(char *text, const char *words, char **after)
{
    for (char *start = text; (start = strchr(start, words[0])); start++) {
        char *at = start;
        const char *wanted = words;
        for (; *wanted && (*at == *wanted || (*wanted == ' ' && *at == '\t')); wanted++)
            at = *wanted == ' ' ? skip_spaces(at) : at + 1;
        if (!*wanted) {
            *after = at;
            return start;
        }
    }
    return NULL;
}

/* Sets the line's kind and `after`, and returns the start of its mark. */
static char *find_mark(char *text, LmDumpLine *line)
{
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        char *mark = find_words(text, marks[i].words, &line->after);
        if (mark) {
            line->kind = marks[i].kind;
            return mark;
        }
    }
    char *stars = line->after = text + strlen(g_strchomp(text));
    while (stars > text && stars[-1] == '*')
        stars--;
    line->kind = *stars ? LM_LINE_RULE : LM_LINE_OTHER;
    return stars;
}

static const char *find_name_end(const char *text, const char *mark)
{
    while (mark > text && strchr(": \t", mark[-1]))
        mark--;
    return mark;
}

/* Another category may quote any words, but it may also relay a device's log. So its line counts only if it
 * is whole, while a line of the router's that is cut short is an error. */
static bool is_plausible(const LmDumpLine *line, const char *mark, bool is_other_category)
{
    switch (line->kind) {
    case LM_LINE_NODE:
        return !is_other_category || strstr(line->after, "LayerId");
    case LM_LINE_BINDING:
        return *line->before == '-' && (!is_other_category || strstr(line->after, "Displayed?"));
    case LM_LINE_RULE:
        return line->before == mark && !is_other_category;
    default:
        return true;
    }
}

LmDumpLine lm_dump_line_parse(char *text, LmPlace place)
{
    LmDumpLine line = {.place = place};
    clean_up(text);
    char *mark = find_mark(text, &line);
    if (line.kind == LM_LINE_OTHER)
        return line;

    bool has_name = line.kind == LM_LINE_NODE || line.kind == LM_LINE_BINDING;
    char *start = skip_prefix(text, has_name ? find_name_end(text, mark) : mark + 1);
    start = MIN(start, mark);
    bool is_other_category = has_other_category(text, start);
    /* One space separates a prefix from the text, except after Unreal's own brackets. */
    start += start > text && start[-1] != ']' && *start == ' ';
    for (; *start == ' ' || *start == '\t'; start++)
        line.indent += *start == '\t' ? TAB_WIDTH : 1;
    line.before = start;
    line.place.column = (guint32)g_utf8_pointer_to_offset(text, start) + 1;
    if (!is_plausible(&line, mark, is_other_category))
        return (LmDumpLine){LM_LINE_OTHER};
    *mark = '\0';
    squeeze_spaces(line.before);
    squeeze_spaces(line.after);
    return line;
}
