#include "language/lm-words.h"

#include "language/lm-command.h"

#include <string.h>

static inline bool ends_line(char c)
{
    return c == '\n' || c == '\r';
}

/* The length in bytes of a space character, or 0. Pasted text can hold no-break spaces, and Chinese text wide
 * ones. */
static inline gsize space_length(const char *at, const char *end)
{
    guchar c = *at;
    if (c <= ' ')
        return c == '\0' || g_ascii_isspace(c);
    if (c < 0xC2)
        return 0;
    if (end - at >= 2 && memcmp(at, "\u00A0", 2) == 0)
        return 2;
    return end - at >= 3 && memcmp(at, "\u3000", 3) == 0 ? 3 : 0;
}

void lm_words_init(LmWords *words, const char *text, gsize length, bool has_comments)
{
    *words = (LmWords){text, text + length, has_comments, g_string_sized_new(63), text, text};
}

void lm_words_clear(LmWords *words)
{
    g_string_free(words->word, TRUE);
}

bool lm_words_more(LmWords *words)
{
    while (words->at < words->end && !ends_line(*words->at)) {
        gsize space = space_length(words->at, words->end);
        if (space == 0)
            return *words->at != ';' && !(*words->at == '#' && words->has_comments);
        words->at += space;
    }
    return false;
}

/* Inside quotes, the quote itself is written twice. */
static void read_quoted(LmWords *words)
{
    char quote = *words->at++;
    while (words->at < words->end && !ends_line(*words->at)) {
        char c = *words->at++;
        if (c == quote) {
            if (words->at == words->end || *words->at != quote)
                return;
            words->at++;
        }
        g_string_append_c(words->word, c);
    }
    words->lacks_closing_quote = true;
}

static inline bool is_at_comparison(const char *at, const char *end)
{
    return *at == '=' || (*at == '!' && end - at >= 2 && at[1] == '=');
}

static inline const char *read_word(LmWords *words, bool is_name)
{
    if (!lm_words_more(words))
        return NULL;
    GString *word = words->word;
    word->len = 0;
    word->str[0] = '\0';
    words->word_start = words->at;
    words->is_quoted = *words->at == '"' || *words->at == '\'';
    if (words->is_quoted)
        read_quoted(words);

    const char *at = words->at;
    const char *end = words->end;
    while (at < end && *at != ';' && !space_length(at, end) && !(is_name && is_at_comparison(at, end)))
        at++;
    g_string_append_len(word, words->at, at - words->at);
    words->at = words->word_end = at;
    return word->str;
}

const char *lm_words_next(LmWords *words)
{
    return read_word(words, false);
}

const char *lm_words_next_name(LmWords *words)
{
    return read_word(words, true);
}

bool lm_words_sees(LmWords *words, const char *sign)
{
    gsize length = strlen(sign);
    return lm_words_more(words) && (gsize)(words->end - words->at) >= length &&
           memcmp(words->at, sign, length) == 0;
}

bool lm_words_take(LmWords *words, const char *sign)
{
    if (!lm_words_sees(words, sign))
        return false;
    words->at += strlen(sign);
    return true;
}

void lm_words_skip_line(LmWords *words)
{
    while (words->at < words->end && !ends_line(*words->at))
        words->at++;
    if (words->at < words->end && *words->at == '\r')
        words->at++;
    if (words->at < words->end && *words->at == '\n')
        words->at++;
}

const char *lm_words_trim(const char *text, char **copy)
{
    const char *end = text + strlen(text);
    while (text < end && space_length(text, end))
        text += space_length(text, end);
    const char *last = text;
    for (const char *at = text; at < end;) {
        gsize space = space_length(at, end);
        at += space ? space : 1;
        if (!space)
            last = at;
    }
    if (last == end)
        return text;
    *copy = g_strndup(text, last - text);
    return *copy;
}

static bool needs_quotes(const char *word)
{
    const char *end = word + strlen(word);
    for (const char *at = word; at < end; at++)
        if (space_length(at, end) || *at == ';' || *at == '=')
            return true;
    return word == end || strchr("\"'#", word[0]);
}

char *lm_command_quote(const char *word)
{
    if (!needs_quotes(word))
        return g_strdup(word);
    GString *quoted = g_string_new(word);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_prepend_c(quoted, '"');
    g_string_append_c(quoted, '"');
    return g_string_free(quoted, FALSE);
}
