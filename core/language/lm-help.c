#include "language/lm-help.h"

#include "base/lm-diagnostics.h"
#include "language/lm-command.h"
#include "language/lm-words.h"

#include <glib/gi18n-lib.h>

typedef enum {
    LIST_COMMANDS,
    LIST_FACTS,
    LIST_KEYS,
    LIST_EVENTS
} List;
static const char *const list_names[] = {"commands", "facts", "keys", "events", NULL};

static void add_line(GString *text, const char *line)
{
    g_string_append_printf(text, "%s\n", line);
}

static void add_row(GString *text, const char *usage, const char *help)
{
    g_string_append_printf(text, "  %-24s  %s\n", usage, _(help));
}

static void list_commands(GString *text)
{
    static const char *const headings[] = {
        [LM_GROUP_INPUT] = N_("Input"),           [LM_GROUP_TIME] = N_("Time"),
        [LM_GROUP_ROUTER] = N_("Router"),         [LM_GROUP_TREE] = N_("Tree"),
        [LM_GROUP_DISPATCHER] = N_("Dispatcher"), [LM_GROUP_HANDLER] = N_("In handlers only"),
        [LM_GROUP_QUERY] = N_("Queries"),         [LM_GROUP_GAME] = N_("Game"),
        [LM_GROUP_LOGIC] = N_("Logic"),
    };
    for (LmCommandKind kind = 0; kind < LM_N_COMMANDS; kind++) {
        const LmCommandInfo *info = lm_command_info(kind);
        if (kind == 0 || info->group != lm_command_group(kind - 1))
            add_line(text, _(headings[info->group]));
        add_row(text, info->usage, info->help);
    }
    /* Translators: leave what is in quotes as it is. */
    add_line(text, _("For more, type \"help\" and a command or a fact, or \"help facts\", \"help keys\" or "
                     "\"help events\"."));
}

static void list_keys(GString *text)
{
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++) {
        const LmKeyInfo *info = lm_key_info(key);
        g_string_append_printf(text, "%s%s", key > LM_KEY_NONE + 1 ? ", " : "", info->name);
        if (info->aliases)
            g_string_append_printf(text, " (%s)", info->aliases);
    }
}

static void add_list(GString *text, List list)
{
    if (list == LIST_COMMANDS)
        list_commands(text);
    if (list == LIST_KEYS)
        list_keys(text);
    for (LmFact fact = 0; list == LIST_FACTS && fact < LM_N_FACTS; fact++)
        add_row(text, lm_fact_info(fact)->usage, lm_fact_info(fact)->help);
    for (LmEventType type = LM_EVENT_NONE + 1; list == LIST_EVENTS && type < LM_N_EVENT_TYPES; type++)
        g_string_append_printf(text, "%s%s", type > LM_EVENT_NONE + 1 ? ", " : "", lm_event_table[type].name);
}

static void add_words(GString *text, const char *format, const char *const *words)
{
    g_autofree char *joined = g_strjoinv(", ", (char **)words);
    g_autofree char *line = g_strdup_printf(format, joined);
    g_string_append_printf(text, "  %s\n", line);
}

static void explain_command(GString *text, LmCommandKind kind)
{
    const LmCommandInfo *info = lm_command_info(kind);
    g_string_append_printf(text, "%s\n  %s\n", info->usage, _(info->help));
    if (kind == LM_COMMAND_SET)
        add_words(text, _("Visibilities: %s"), lm_visibility_names);
}

static void explain_fact(GString *text, LmFact fact)
{
    const LmFactInfo *info = lm_fact_info(fact);
    g_string_append_printf(text, "show %s\n  %s\n", info->usage, _(info->help));
    if (info->item == LM_ITEM_WORD)
        add_words(text, _("Values: %s"), info->words);
}

static void explain_unknown(GString *text, const char *topic)
{
    LmSpeller speller = lm_speller_start(topic);
    lm_speller_offer_all(&speller, list_names);
    for (LmCommandKind kind = 0; kind < LM_N_COMMANDS; kind++)
        lm_speller_offer(&speller, lm_command_name(kind));
    for (LmFact fact = 0; fact < LM_N_FACTS; fact++)
        lm_speller_offer(&speller, lm_fact_name(fact));
    if (speller.nearest)
        g_string_printf(text, _("There is no help on \"%s\". Did you mean \"%s\"?"), topic, speller.nearest);
    else
        g_string_printf(text, _("There is no help on \"%s\". Type \"help\" for the list of commands."),
                        topic);
}

char *lm_help_text(const char *topic)
{
    GString *text = g_string_new(NULL);
    topic = topic ? topic : list_names[LIST_COMMANDS];
    LmIndex list = lm_value_find(list_names, topic);
    LmIndex command = lm_command_find(topic);
    LmIndex fact = lm_fact_find(topic);
    if (list != LM_NONE)
        add_list(text, list);
    /* `focus` is both a command and a fact. */
    if (command != LM_NONE)
        explain_command(text, command);
    if (fact != LM_NONE)
        explain_fact(text, fact);
    if (text->len == 0)
        explain_unknown(text, topic);
    return g_strchomp(g_string_free(text, FALSE));
}

char *lm_help_answer(const char *line)
{
    g_auto(LmWords) words;
    lm_words_init(&words, line, strlen(line), true);
    const char *first = lm_words_next(&words);
    return first && lm_same_word(first, "help") ? lm_help_text(lm_words_next(&words)) : NULL;
}
