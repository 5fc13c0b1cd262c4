/* Splits the text of commands into words. */
#pragma once

#include "base/lm-base.h"

typedef struct {
    const char *at, *end;
    bool has_comments;

    /* The word that was read last. */
    GString *word; /* without its quotes */
    const char *word_start, *word_end;
    bool is_quoted;
    bool lacks_closing_quote;
} LmWords;

void lm_words_init(LmWords *words, const char *text, gsize length, bool has_comments);
void lm_words_clear(LmWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LmWords, lm_words_clear)

/* Skips spaces, and says whether the command has another word. */
bool lm_words_more(LmWords *words);
/* The next word, which the next call overwrites, or NULL at the end of the command. */
const char *lm_words_next(LmWords *words);
/* Like lm_words_next(), but the word also ends before `=` and `!=`. */
const char *lm_words_next_name(LmWords *words);
/* Whether `sign` comes next. */
bool lm_words_sees(LmWords *words, const char *sign);
/* Skips `sign` if it comes next. */
bool lm_words_take(LmWords *words, const char *sign);
/* Skips what is left of the line, and its end. */
void lm_words_skip_line(LmWords *words);

/* `text` without the spaces round it. Where that takes a copy, `*copy` is set to it, for the caller to free.
 */
const char *lm_words_trim(const char *text, char **copy);
