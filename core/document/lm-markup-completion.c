#include "document/lm-markup-completion.h"

#include "document/lm-companion-private.h"
#include "document/lm-names.h"

#include <glib/gi18n-lib.h>

#define SPACES " \t\r\n"

typedef struct {
    const char *typed; /* the part of the text that a completion replaces */
    GArray *items;
    GStringChunk *strings;
} Search;

static bool offer(const char *name, const char *detail, gpointer data)
{
    Search *search = data;

    if (g_ascii_strncasecmp(name, search->typed, strlen(search->typed)) == 0) {
        LmCompletion item = {g_string_chunk_insert(search->strings, name),
                             detail ? g_string_chunk_insert(search->strings, detail) : NULL};
        g_array_append_val(search->items, item);
    }
    return search->items->len < LM_MAX_COMPLETIONS;
}

/* What follows the last of the separators. */
static const char *last_part(const char *text, const char *separators)
{
    const char *start = text + strlen(text);

    while (start > text && !strchr(separators, start[-1]))
        start--;
    return start;
}

static void complete_script(Search *search, LmDocument *document, const char *value)
{
    const char *command = last_part(value, ";\n");
    g_autoptr(LmScriptContext) scope = lm_script_context_new(document);
    g_autoptr(LmCompletions) found = lm_script_context_complete(scope, command);

    search->typed = command + found->start;
    for (guint i = 0; i < found->n_prefixed && i < found->n_items; i++) {
        LmIndex kind = found->command ? LM_NONE : lm_command_find(found->items[i].text);
        LmCommandGroup group = kind == LM_NONE ? LM_GROUP_TREE : lm_command_group(kind);

        if (group != LM_GROUP_INPUT && group != LM_GROUP_TIME && group != LM_GROUP_QUERY)
            offer(found->items[i].text, found->items[i].detail, search);
    }
    for (LmCommandKind kind = 0; kind < LM_N_COMMANDS && !found->command; kind++) {
        if (lm_command_group(kind) == LM_GROUP_HANDLER)
            offer(lm_command_name(kind), _(lm_command_info(kind)->help), search);
    }
}

static void complete_value(Search *search, LmDocument *document, const LmAttribute *attribute,
                           const char *value)
{
    static const guint name_kinds[LM_VALUE_SCRIPT] = {
        [LM_VALUE_KEY] = LM_NAMES_KEYS,
        [LM_VALUE_KEYS] = LM_NAMES_KEYS,
        [LM_VALUE_EVENT] = LM_NAMES_EVENTS,
        [LM_VALUE_ACTION] = LM_NAMES_ACTIONS,
        [LM_VALUE_DOMAIN] = LM_NAMES_DOMAINS,
        [LM_VALUE_CONTEXT] = LM_NAMES_CONTEXTS,
        [LM_VALUE_ELEMENT] = LM_NAMES_ELEMENTS,
        [LM_VALUE_ELEMENTS] = LM_NAMES_ELEMENTS,
        [LM_VALUE_NAVIGATION] = LM_NAMES_ELEMENTS,
    };

    if (attribute->kind == LM_VALUE_SCRIPT) {
        complete_script(search, document, value);
        return;
    }
    search->typed = attribute->kind == LM_VALUE_KEYS || attribute->kind == LM_VALUE_ELEMENTS ||
                            attribute->kind == LM_VALUE_CODES
                        ? last_part(value, SPACES)
                        : value;
    lm_names_foreach(&(LmNames){document},
                     (LmChoices){name_kinds[attribute->kind], LM_NEED_ELEMENT, attribute->words}, offer,
                     search);
}

/* `at` is just past the tag's name. */
static void complete_in_tag(Search *search, LmDocument *document, LmMarkup markup, const char *at)
{
    LmAttributeList attributes = lm_markup_attributes(markup);
    guint64 written = 0;

    while (true) {
        const char *name = at + strspn(at, SPACES);
        gsize length = strcspn(name, SPACES "=/>");
        if (!name[length]) {
            search->typed = name;
            break;
        }

        const char *quote = name + length + strspn(name + length, SPACES "=");
        if (*quote != '"' && *quote != '\'')
            return;

        g_autofree char *word = g_strndup(name, length);
        LmIndex index = lm_value_find(attributes.names, word);
        const char *end = strchr(quote + 1, *quote);
        if (!end && index != LM_NONE)
            complete_value(search, document, attributes.items[index], quote + 1);
        if (!end || !end[1])
            return;
        written |= index == LM_NONE ? 0 : LM_ATTRIBUTE_BIT(index);
        at = end + 1;
    }
    for (guint i = 0; i < attributes.count; i++) {
        g_autofree char *name = g_strconcat(attributes.names[i], "=", NULL);
        if (!(written & LM_ATTRIBUTE_BIT(i)))
            offer(name, _(attributes.items[i]->help), search);
    }
}

/* An <element> may stand for any tag. Buttons and activatables have the attributes that are usually missing.
 */
static void complete_in_entry(Search *search, LmDocument *document, const char *at)
{
    complete_in_tag(search, document, LM_TAG_ACTIVATABLE, at);
    if (search->items->len == 0)
        complete_in_tag(search, document, LM_TAG_BUTTON, at);
}

static LmCompletions *complete(LmDocument *document, const char *text, bool is_companion)
{
    Search search = {text, g_array_new(FALSE, FALSE, sizeof(LmCompletion)), g_string_chunk_new(1024)};
    const char *bracket = strrchr(text, '<');
    const char *name = bracket ? bracket + 1 + (bracket[1] == '/') : "";
    g_autofree char *tag = g_strndup(name, strcspn(name, SPACES "/>"));

    if (bracket && g_str_equal(tag, name)) {
        search.typed = name;
        for (LmMarkup markup = 0; !is_companion && markup < LM_N_MARKUPS; markup++)
            offer(lm_markup_name(markup), NULL, &search);
        for (const char *const *each = lm_companion_tag_names; is_companion && *each; each++)
            offer(*each, NULL, &search);
    } else if (is_companion && g_str_equal(tag, "element")) {
        complete_in_entry(&search, document, name + strlen(tag));
    } else if (lm_markup_find(tag) != LM_NONE) {
        complete_in_tag(&search, document, lm_markup_find(tag), name + strlen(tag));
    }

    LmCompletions *completions = g_new0(LmCompletions, 1);
    completions->start = search.typed - text;
    completions->n_items = completions->n_prefixed = search.items->len;
    completions->items = (LmCompletion *)g_array_free(search.items, FALSE);
    completions->strings = search.strings;
    return completions;
}

LmCompletions *lm_markup_complete(LmDocument *document, const char *text)
{
    return complete(document, text, false);
}

LmCompletions *lm_companion_complete(LmDocument *document, const char *text)
{
    return complete(document, text, true);
}
