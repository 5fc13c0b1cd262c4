/* The command `if`: its condition and its branches.
 *
 * A branch runs up to the next `else`, `end` or `if`, or to the end of the attribute or of a scenario's line.
 * An `if` is inside another only if it comes straight after a colon or an `else`. */
#include "document/lm-parser.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_OPEN_IFS = 64
};

static bool fail_here(LmCommandReader *reader, const char *message)
{
    lm_diagnostics_add(reader->parser->diagnostics, LM_SEVERITY_ERROR,
                       lm_reader_place(reader, reader->words.at), "%s", message);
    return false;
}

static bool is_keyword_at(const char *at, const char *end, const char *keyword)
{
    gsize length = strlen(keyword);

    return (gsize)(end - at) >= length && g_ascii_strncasecmp(at, keyword, length) == 0 &&
           (at + length == end || !(g_ascii_isalnum(at[length]) || at[length] == '-'));
}

static bool sees_keyword(LmWords *words, const char *keyword)
{
    return lm_words_more(words) && is_keyword_at(words->at, words->end, keyword);
}

static bool take_keyword(LmWords *words, const char *keyword)
{
    if (!sees_keyword(words, keyword))
        return false;
    words->word_end = words->at += strlen(keyword);
    return true;
}

static bool take_colon(LmWords *words)
{
    if (!lm_words_take(words, ":"))
        return false;
    words->word_end = words->at;
    return true;
}

bool lm_is_part_of_if(const char *word)
{
    const char *end = word + strlen(word);

    return is_keyword_at(word, end, "else") || is_keyword_at(word, end, "end");
}

/* Where the comparison that comes next ends: before `and`, `or`, or a colon that ends a word. NULL if there
 * is none of them. */
static const char *find_comparison_end(const LmWords *words)
{
    g_auto(LmWords) ahead;
    bool needs_word = true;

    lm_words_init(&ahead, words->at, words->end - words->at, words->has_comments);
    for (const char *word; (word = lm_words_next(&ahead)); needs_word = ahead.word_end[-1] == '=') {
        if (!needs_word && !ahead.is_quoted && (lm_same_word(word, "and") || lm_same_word(word, "or")))
            return ahead.word_start;
        if (ahead.word_end[-1] == ':')
            return ahead.word_end - 1;
    }
    return NULL;
}

static bool read_test(LmCommandReader *reader, LmCondition *condition)
{
    LmWords *words = &reader->words;
    LmArena *arena = reader->parser->arena;

    if (!lm_words_more(words))
        return lm_reader_miss(reader);

    const char *start = words->at;
    const char *whole_end = words->end;
    const char *end = find_comparison_end(words);
    LmCommand test = {LM_COMMAND_EXPECT, .element = LM_NO_REF, .place = lm_reader_place(reader, start)};
    if (!end)
        return fail_here(reader, _("a colon and a space must follow this condition"));

    reader->query = (LmQuery){.index = LM_NONE, .element = LM_NO_REF};
    words->end = end;
    bool is_fine = lm_read_fact(reader) && lm_read_comparison(reader);
    words->end = whole_end;
    if (!is_fine)
        return false;
    test.query = lm_arena_copy(arena, &reader->query, sizeof reader->query);
    test.text = lm_arena_strndup(arena, start, words->word_end - start);
    *condition = (LmCondition){LM_CONDITION_TEST, lm_arena_copy(arena, &test, sizeof test)};
    return true;
}

/* ANY joins operands that are ALL, and ALL joins comparisons. */
static bool read_condition(LmCommandReader *reader, LmConditionKind kind, LmCondition *condition)
{
    g_autoptr(GArray) operands = g_array_new(FALSE, FALSE, sizeof(LmCondition));

    do {
        if (!(kind == LM_CONDITION_ANY ? read_condition(reader, LM_CONDITION_ALL, condition)
                                       : read_test(reader, condition)))
            return false;
        g_array_append_val(operands, *condition);
    } while (take_keyword(&reader->words, kind == LM_CONDITION_ANY ? "or" : "and"));
    if (operands->len > 1) {
        *condition = (LmCondition){kind, .n_operands = operands->len};
        condition->operands = lm_arena_adopt(reader->parser->arena, g_steal_pointer(&operands));
    }
    return true;
}

/* Moves past semicolons to the next word, and returns where it was. */
static const char *skip_separators(LmWords *words)
{
    const char *before = words->at;

    while (!lm_words_more(words) && words->at < words->end && *words->at == ';')
        words->at++;
    return before;
}

/* Takes the keyword if it starts the next command. */
static bool take_next(LmWords *words, const char *keyword)
{
    const char *before = skip_separators(words);

    if (take_keyword(words, keyword))
        return true;
    words->at = before;
    return false;
}

/* Moves to the branch's next command, if it has one. */
static bool find_command(LmWords *words, bool is_first)
{
    bool follows_colon = is_first && lm_words_more(words);
    const char *before = skip_separators(words);

    if (lm_words_more(words) && !sees_keyword(words, "else") && !sees_keyword(words, "end") &&
        (follows_colon || !sees_keyword(words, "if")))
        return true;
    words->at = before;
    return false;
}

static bool read_branch(LmCommandReader *reader, const LmScript **branch)
{
    g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(LmCommand));

    while (find_command(&reader->words, commands->len == 0)) {
        if (!lm_read_command(reader))
            return false;
        g_array_append_val(commands, reader->command);
    }

    LmScript script = {.n_commands = commands->len};
    script.commands = lm_arena_adopt(reader->parser->arena, g_steal_pointer(&commands));
    *branch = lm_arena_copy(reader->parser->arena, &script, sizeof script);
    return true;
}

static bool read_if(LmCommandReader *reader, LmBranches *branches, const char **condition_end)
{
    LmWords *words = &reader->words;

    if (reader->n_open_ifs > MAX_OPEN_IFS)
        return fail_here(reader, _("this \"if\" is nested deeper than the limit of 64 levels"));
    if (!read_condition(reader, LM_CONDITION_ANY, &branches->condition))
        return false;
    *condition_end = words->word_end;
    if (!take_colon(words))
        return fail_here(reader, _("a colon and a space must follow this condition"));
    if (!read_branch(reader, &branches->then))
        return false;
    if (!take_next(words, "else"))
        return true;
    if (!take_colon(words) && !sees_keyword(words, "if"))
        return fail_here(reader, _("a colon must follow \"else\""));
    return read_branch(reader, &branches->otherwise);
}

bool lm_read_branches(LmCommandReader *reader)
{
    LmWords *words = &reader->words;
    LmCommand command = reader->command;
    const LmCommandInfo *info = reader->info;
    LmBranches branches = {0};
    const char *condition_end = NULL;

    reader->n_open_ifs++;
    bool is_fine = read_if(reader, &branches, &condition_end);
    reader->n_open_ifs--;
    if (!is_fine) {
        /* The rest would only give further errors, such as an `else` with no `if`. */
        for (skip_separators(words); lm_words_next(words);)
            skip_separators(words);
        return false;
    }
    if (reader->n_open_ifs == 0)
        take_next(words, "end");
    command.branches = lm_arena_copy(reader->parser->arena, &branches, sizeof branches);
    reader->command = command;
    reader->info = info;
    reader->condition_end = condition_end;
    return true;
}
