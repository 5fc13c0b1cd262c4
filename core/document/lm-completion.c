#include "document/lm-completion.h"

#include "document/lm-attributes.h"
#include "document/lm-script-context-private.h"
#include "language/lm-words.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const LmNames *names;
    LmCompletions *result;
    GPtrArray *words;    /* the complete words before the cursor */
    const char *partial; /* the word at the cursor */
    GArray *prefixed, *others;
    GHashTable *seen;
} Completer;

static bool starts_with(const char *name, const char *partial)
{
    return g_ascii_strncasecmp(name, partial, strlen(partial)) == 0;
}

static bool holds(const char *name, const char *partial)
{
    for (; *name; name++)
        if (starts_with(name, partial))
            return true;
    return false;
}

static void add(Completer *completer, const char *name, const char *text, const char *detail)
{
    GStringChunk *strings = completer->result->strings;
    GArray *list = starts_with(name, completer->partial) ? completer->prefixed : completer->others;
    if (list->len == LM_MAX_COMPLETIONS || g_hash_table_contains(completer->seen, text))
        return;
    LmCompletion item = {g_string_chunk_insert(strings, text),
                         detail ? g_string_chunk_insert(strings, detail) : NULL};
    g_hash_table_add(completer->seen, (gpointer)item.text);
    g_array_append_val(list, item);
}

static bool offer_name(const char *name, const char *detail, gpointer data)
{
    Completer *completer = data;
    if (holds(name, completer->partial)) {
        g_autofree char *quoted = lm_command_quote(name);
        add(completer, name, quoted, detail);
    }
    return completer->prefixed->len < LM_MAX_COMPLETIONS;
}

static void offer(Completer *completer, LmChoices choices)
{
    lm_names_foreach(completer->names, choices, offer_name, completer);
}

static const char *word_at(const Completer *completer, guint index)
{
    return completer->words->pdata[index];
}

/* Leaves the part of the cursor's word before `rest` as it is typed. */
static void narrow(Completer *completer, const char *rest)
{
    completer->result->start += rest - completer->partial;
    completer->partial = rest;
}

static void complete_command(Completer *completer)
{
    for (LmCommandKind kind = 0; kind < LM_N_COMMANDS; kind++)
        if (lm_command_group(kind) != LM_GROUP_HANDLER)
            offer_name(lm_command_name(kind), _(lm_command_info(kind)->help), completer);
    offer_name("help", _("List the commands and facts, or explain one"), completer);
}

static void complete_key(Completer *completer)
{
    const char *plus = strrchr(completer->partial, '+');
    if (plus)
        narrow(completer, plus + 1);
    offer(completer, (LmChoices){LM_NAMES_KEYS});
}

/* Whether the word at `index` names a control whose value is true or false. */
static bool holds_boolean(const Completer *completer, guint index)
{
    LmRef control = LM_NO_REF;
    return lm_names_find_element(completer->names, word_at(completer, index), &control) &&
           lm_tags[completer->names->document->elements[control.decl].tag].value == LM_HOLDS_BOOLEAN;
}

static void complete_setting(Completer *completer, guint first)
{
    guint position = completer->words->len - first;
    LmIndex settable = position == 1 ? lm_value_find(lm_settable_names, word_at(completer, first)) : LM_NONE;
    if (position == 0)
        offer(completer, (LmChoices){.words = lm_settable_names});
    else if (settable != LM_NONE && (settable != LM_SET_VALUE || holds_boolean(completer, first - 1)))
        offer(completer, (LmChoices){.words = lm_settable_words(settable)});
}

/* The classes that the user's selectors name. */
static void complete_class(Completer *completer)
{
    const GPtrArray *sheets = lm_cascade_sheets(completer->names->document->cascade)->all;
    for (guint i = 0; i < sheets->len; i++) {
        const LmSheet *sheet = sheets->pdata[i];
        for (guint n = 0; sheet->kind != LM_SHEET_BUILT_IN && n < sheet->uss->rules->len; n++)
            for (guint step = 0; step < sheet->rules[n].rule->n_steps; step++)
                if (*sheet->rules[n].rule->steps[step] == '.')
                    offer_name(sheet->rules[n].rule->steps[step] + 1, NULL, completer);
    }
}

static void complete_attribute(Completer *completer)
{
    LmAttributeList list = lm_markup_attributes(LM_MARKUP_ON);
    for (guint i = 0; i < list.count; i++) {
        const LmAttribute *attribute = list.items[i];
        g_autofree char *text = g_strconcat(attribute->name, "=", NULL);
        if (starts_with(completer->partial, text)) {
            guint kinds = attribute->kind == LM_VALUE_KEY ? LM_NAMES_KEYS : 0;
            narrow(completer, completer->partial + strlen(text));
            offer(completer, (LmChoices){attribute->kind == LM_VALUE_ELEMENT ? LM_NAMES_ELEMENTS : kinds,
                                         .words = attribute->words});
            return;
        }
        if (attribute->kind != LM_VALUE_EVENT && holds(attribute->name, completer->partial))
            add(completer, attribute->name, text, _(attribute->help));
    }
}

static void complete_value(Completer *completer, LmFact fact, bool is_first_item)
{
    const LmFactInfo *info = lm_fact_info(fact);
    LmChoices choices = lm_fact_choices(fact);
    const char *colon = strchr(completer->partial, ':');
    if (info->item == LM_ITEM_EVENT && colon) {
        narrow(completer, colon + 1);
        choices.kinds = LM_NAMES_ELEMENTS;
    }
    if (is_first_item || info->is_list)
        offer(completer, choices);
}

static void complete_variable_value(Completer *completer, const char *name)
{
    const LmDocument *document = completer->names->document;
    LmIndex variable = lm_document_find_variable(document, name);
    if (variable != LM_NONE)
        offer(completer, (LmChoices){.words = document->variables[variable].values});
}

static void complete_sign(Completer *completer)
{
    if (starts_with("=", completer->partial))
        add(completer, "=", "=", NULL);
    if (holds("!=", completer->partial))
        add(completer, "!=", "!=", NULL);
}

/* After the first word of `expect`, `show` or `why`. */
static void complete_query(Completer *completer, LmCommandKind kind)
{
    LmIndex fact = lm_fact_find(word_at(completer, 1));
    guint count = completer->words->len;
    if (kind == LM_COMMAND_EXPECT &&
        lm_document_find_variable(completer->names->document, word_at(completer, 1)) != LM_NONE) {
        if (count == 2)
            complete_sign(completer);
        else if (count == 3)
            complete_variable_value(completer, word_at(completer, 1));
    }
    if (fact == LM_NONE)
        return;
    for (guint i = 2; kind == LM_COMMAND_EXPECT && i < count; i++) {
        if (g_str_has_suffix(word_at(completer, i), "=")) {
            if (fact != LM_FACT_VALUE || holds_boolean(completer, 2))
                complete_value(completer, fact, i == count - 1);
            return;
        }
    }
    const LmFactInfo *info = lm_fact_info(fact);
    bool at_argument = count == 2 && info->argument != LM_NEED_NOTHING;
    if (kind == LM_COMMAND_EXPECT && (!at_argument || info->argument_is_optional))
        complete_sign(completer);
    if (at_argument)
        offer(completer, (LmChoices){LM_NAMES_ELEMENTS, info->argument});
    else if (kind == LM_COMMAND_WHY && fact == LM_FACT_ACTION_BAR && count == 2)
        offer(completer, (LmChoices){LM_NAMES_ACTIONS});
}

static LmChoices choices_for(const LmCommandInfo *info, LmOperand operand)
{
    switch (operand) {
    case LM_OPERAND_POINT:
    case LM_OPERAND_DESTINATION:
    case LM_OPERAND_FOCUS_ELEMENT:
    case LM_OPERAND_ELEMENT:
        return (LmChoices){LM_NAMES_ELEMENTS, info->need};
    case LM_OPERAND_WORD:
        return (LmChoices){.words = info->words};
    case LM_OPERAND_PAGE:
        return (LmChoices){LM_NAMES_ELEMENTS, LM_NEED_ELEMENT};
    case LM_OPERAND_SCREEN:
        return (LmChoices){LM_NAMES_ELEMENTS, LM_NEED_SCREEN};
    case LM_OPERAND_ANY_SCREEN:
        return (LmChoices){LM_NAMES_ELEMENTS, LM_NEED_ANY_SCREEN};
    case LM_OPERAND_CONTEXT:
        return (LmChoices){LM_NAMES_CONTEXTS};
    case LM_OPERAND_VARIABLE:
        return (LmChoices){LM_NAMES_VARIABLES};
    case LM_OPERAND_HANDLER:
        return (LmChoices){LM_NAMES_HANDLERS | LM_NAMES_BINDING_IDS};
    case LM_OPERAND_EVENT:
        return (LmChoices){LM_NAMES_EVENTS};
    case LM_OPERAND_DELIVERY:
        return (LmChoices){LM_NAMES_ELEMENTS, .words = lm_send_mode_names};
    case LM_OPERAND_FACT:
        return (LmChoices){LM_NAMES_FACTS | LM_NAMES_VARIABLES};
    case LM_OPERAND_SUBJECT:
        return (LmChoices){LM_NAMES_SUBJECTS};
    default:
        return (LmChoices){0};
    }
}

static void complete_operand(Completer *completer, LmCommandKind kind)
{
    const LmCommandInfo *info = completer->result->command = lm_command_info(kind);
    /* Only the last operand can take more than a word. */
    guint position = completer->words->len - 1;
    guint index = 0;
    while (index < position && index + 1 < LM_MAX_OPERANDS && info->operands[index + 1])
        index++;
    LmOperand operand = info->operands[index];

    if (info->group == LM_GROUP_QUERY && position > 0)
        complete_query(completer, kind);
    else if (operand == LM_OPERAND_SETTING)
        complete_setting(completer, index + 1);
    else if (operand == LM_OPERAND_CLASS && position == index)
        complete_class(completer);
    else if (operand == LM_OPERAND_VARIABLE_VALUE && position == index)
        complete_variable_value(completer, word_at(completer, 1));
    else if (operand == LM_OPERAND_ATTRIBUTES)
        complete_attribute(completer);
    else if (operand == LM_OPERAND_DELIVERY && position == index + 1)
        offer(completer, (LmChoices){.words = lm_send_mode_names});
    else if (operand == LM_OPERAND_KEY && position == index)
        complete_key(completer);
    else if (position == index)
        offer(completer, choices_for(info, operand));
}

/* Leaves only the words of the command that the cursor is in. A comparison is completed as an `expect` is. */
static void enter_branches(GPtrArray *words)
{
    guint start = 0;
    bool in_condition = false;
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        bool is_first = i == start && !in_condition;
        if (is_first && (lm_same_word(word, "else") || lm_same_word(word, "else:"))) {
            start = i + 1;
        } else if (is_first ? lm_same_word(word, "if")
                            : in_condition && (lm_same_word(word, "and") || lm_same_word(word, "or"))) {
            in_condition = true;
            start = i + 1;
        } else if (in_condition && g_str_has_suffix(word, ":")) {
            in_condition = false;
            start = i + 1;
        }
    }
    g_ptr_array_remove_range(words, 0, start);
    if (in_condition)
        g_ptr_array_insert(words, 0, g_strdup(lm_command_name(LM_COMMAND_EXPECT)));
}

static void complete(Completer *completer)
{
    enter_branches(completer->words);
    if (completer->words->len == 0) {
        complete_command(completer);
        return;
    }
    LmIndex kind = lm_command_find(word_at(completer, 0));
    if (kind != LM_NONE)
        complete_operand(completer, kind);
    else if (completer->words->len == 1 && lm_same_word(word_at(completer, 0), "help"))
        offer(completer, (LmChoices){LM_NAMES_COMMANDS | LM_NAMES_FACTS});
}

LmCompletions *lm_script_context_complete(const LmScriptContext *scope, const char *line)
{
    LmCompletions *result = g_new0(LmCompletions, 1);
    result->start = strlen(line);
    result->strings = g_string_chunk_new(1024);
    g_autoptr(GPtrArray) whole = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(LmCompletion));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Completer completer = {&scope->names, result, whole, "", g_array_new(FALSE, FALSE, sizeof(LmCompletion)),
                           others,        seen};

    g_auto(LmWords) words;
    lm_words_init(&words, line, strlen(line), true);
    while (lm_words_next(&words)) {
        if (words.at == words.end) {
            completer.partial = words.word->str;
            result->start = words.word_start - line;
            break;
        }
        g_ptr_array_add(whole, g_strdup(words.word->str));
    }
    /* If the words end before the line does, the cursor is in a comment. */
    if (words.at == words.end)
        complete(&completer);

    result->n_prefixed = completer.prefixed->len;
    g_array_append_vals(completer.prefixed, others->data,
                        MIN(others->len, LM_MAX_COMPLETIONS - result->n_prefixed));
    result->n_items = completer.prefixed->len;
    result->items = (LmCompletion *)g_array_free(completer.prefixed, FALSE);
    return result;
}

void lm_completions_free(LmCompletions *completions)
{
    if (!completions)
        return;
    g_free(completions->items);
    g_string_chunk_free(completions->strings);
    g_free(completions);
}
