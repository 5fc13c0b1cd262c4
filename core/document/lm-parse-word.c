/* Single words: listed values, numbers and names. */
#include "document/lm-parser.h"

#include <glib/gi18n-lib.h>

/* Keeps a huge file full of wrong ids from taking minutes to be refused. */
enum {
    MAX_COMPARED_NAMES = 3000000
};

typedef struct {
    LmParser *parser;
    LmSpeller speller;
    char *nearest;
} Search;

static bool compare_name(const char *name, const char *detail, gpointer data)
{
    Search *search = data;
    if (lm_speller_offer(&search->speller, name)) {
        g_free(search->nearest);
        search->nearest = g_strdup(name);
    }
    return ++search->parser->n_compared < MAX_COMPARED_NAMES;
}

bool lm_parser_reject(LmParser *parser, LmPlace place, LmChoices choices, const char *format,
                      const char *word)
{
    Search search = {parser, lm_speller_start(word)};
    if (!lm_diagnostics_is_full(parser->diagnostics))
        lm_names_foreach(&parser->names, choices, compare_name, &search);
    lm_diagnostics_add_unknown(parser->diagnostics, place, search.nearest, format, word);
    g_free(search.nearest);
    return false;
}

bool lm_parse_word(LmParser *parser, const char *word, LmPlace place, const char *const *words, gint32 *index)
{
    *index = lm_value_find(words, word);
    if (*index != LM_NONE)
        return true;
    g_autofree char *list = g_strjoinv(", ", (char **)words);
    lm_diagnostics_add_unknown(parser->diagnostics, place, lm_nearest_spelling(word, words),
                               _("\"%s\" is not one of: %s"), word, list);
    return false;
}

bool lm_parse_integer(LmParser *parser, const char *word, LmPlace place, gint32 least, gint32 most,
                      gint32 *number)
{
    gint64 parsed = 0;
    if (g_ascii_string_to_signed(word, 10, least, most, &parsed, NULL)) {
        *number = (gint32)parsed;
        return true;
    }
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("\"%s\" is not a whole number from %d to %d"), word, least, most);
    return false;
}

bool lm_parse_number(LmParser *parser, const char *word, LmPlace place, gint32 least, gint32 most,
                     double *number)
{
    char *end = NULL;
    double parsed = g_ascii_strtod(word, &end);
    bool is_decimal = word[0] && word[strspn(word, "0123456789+-.eE")] == '\0';
    if (is_decimal && *end == '\0' && parsed >= least && parsed <= most) {
        *number = parsed;
        return true;
    }
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("\"%s\" is not a number from %d to %d, written like 1.5 and with no unit"), word,
                       least, most);
    return false;
}

bool lm_parse_layer(LmParser *parser, const char *word, LmPlace place, gint32 *layer)
{
    *layer = LM_NONE;
    return lm_same_word(word, "none") || lm_parse_integer(parser, word, place, 0, G_MAXINT32, layer);
}

bool lm_parse_control_value(LmParser *parser, const char *word, LmPlace place, LmValueType type, gint32 *cell)
{
    double number = 0;
    if (type == LM_HOLDS_BOOLEAN)
        return lm_parse_word(parser, word, place, lm_boolean_names, cell);
    if (type == LM_HOLDS_INDEX)
        return lm_parse_integer(parser, word, place, -1, G_MAXINT32, cell);
    if (!lm_parse_number(parser, word, place, G_MININT32, G_MAXINT32, &number))
        return false;
    *cell = lm_float_to_cell((float)number + 0.0F);
    return true;
}

bool lm_parse_key(LmParser *parser, const char *word, LmPlace place, LmKey *key)
{
    *key = lm_key_find(word);
    return *key != LM_KEY_NONE ||
           lm_parser_reject(parser, place, (LmChoices){LM_NAMES_KEYS}, _("unknown key \"%s\""), word);
}

bool lm_parse_event(LmParser *parser, const char *word, LmPlace place, gint32 *event)
{
    *event = lm_event_find(word);
    if (*event != LM_EVENT_NONE)
        return true;
    g_autofree char *stem =
        g_strndup(word, strlen(word) - (g_str_has_suffix(word, "Event") ? strlen("Event") : 0));
    LmSpeller speller = lm_speller_start(stem);
    for (LmEventType type = LM_EVENT_NONE + 1; type < LM_N_EVENT_TYPES; type++)
        lm_speller_offer(&speller, lm_event_table[type].name);
    lm_diagnostics_add_unknown(parser->diagnostics, place, speller.nearest, _("unknown event \"%s\""), word);
    return false;
}

bool lm_parse_action(LmParser *parser, const char *word, LmPlace place, LmIndex *action)
{
    *action = lm_document_find_action(parser->names.document, word);
    return *action != LM_NONE ||
           lm_parser_reject(parser, place, (LmChoices){LM_NAMES_ACTIONS}, _("unknown action \"%s\""), word);
}

bool lm_parse_domain(LmParser *parser, const char *word, LmPlace place, LmIndex *domain)
{
    *domain = lm_document_find_domain(parser->names.document, word);
    return *domain != LM_NONE ||
           lm_parser_reject(parser, place, (LmChoices){LM_NAMES_DOMAINS}, _("unknown domain \"%s\""), word);
}

bool lm_parse_context(LmParser *parser, const char *word, LmPlace place, LmIndex *context)
{
    *context = lm_document_find_context(parser->names.document, word);
    return *context != LM_NONE ||
           lm_parser_reject(parser, place, (LmChoices){LM_NAMES_CONTEXTS}, _("unknown context \"%s\""), word);
}

bool lm_parser_check_need(LmParser *parser, LmRef element, LmPlace place, LmNeed need)
{
    static const char *const complaints[] = {
        [LM_NEED_REMOVABLE] = N_("\"%s\" cannot be removed"),
        [LM_NEED_ACTIVATABLE] = N_("\"%s\" is not an activatable"),
        [LM_NEED_CONTAINER] = N_("\"%s\" is not a stack or a queue"),
        [LM_NEED_VALUE] = N_("\"%s\" is not a control that has a value"),
        [LM_NEED_LIST] = N_("\"%s\" is not a list"),
        [LM_NEED_SWITCHER] = N_("\"%s\" is not a switcher"),
        [LM_NEED_BUTTON] = N_("\"%s\" is not a button"),
        [LM_NEED_PAGES] = N_("\"%s\" is not a switcher or tabs"),
        [LM_NEED_SCREEN] = N_("\"%s\" is not a screen: an activatable directly inside <screens>"),
        [LM_NEED_ANY_SCREEN] =
            N_("\"%s\" is not a screen: an activatable or a widget directly inside <screens>"),
    };
    if (need <= LM_NEED_ELEMENT || lm_names_meets(&parser->names, element, need))
        return true;
    g_autoptr(GString) name = g_string_new(NULL);
    lm_names_spell_element(&parser->names, name, element);
    return lm_parser_reject(parser, place, (LmChoices){LM_NAMES_ELEMENTS, need}, _(complaints[need]),
                            name->str);
}

static bool check_instance(LmParser *parser, const char *word, LmPlace place, LmRef element)
{
    const LmDocument *document = parser->names.document;
    if (element.instance < 2)
        return true;
    LmIndex top = document->screens[document->elements[element.decl].screen];
    gint64 added = (gint64)(element.instance - 1) * (document->elements[top].end - top);
    if (document->n_elements + added <= LM_MAX_ELEMENTS)
        return true;
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("there can be no \"%s\": so many instances would pass the limit of %d elements"),
                       word, LM_MAX_ELEMENTS);
    return false;
}

bool lm_parse_element(LmParser *parser, const char *word, LmPlace place, LmNeed need, LmRef *element)
{
    if (lm_names_find_element(&parser->names, word, element))
        return lm_parser_check_need(parser, *element, place, need) &&
               check_instance(parser, word, place, *element);
    *element = LM_NO_REF;
    return lm_parser_reject(parser, place, (LmChoices){LM_NAMES_ELEMENTS, need},
                            need == LM_NEED_SCREEN || need == LM_NEED_ANY_SCREEN
                                ? _("unknown screen \"%s\"")
                                : _("unknown element \"%s\""),
                            word);
}

static const char *fault_of_name(const char *word)
{
    guchar all_bits = 0;
    const char *at = word;
    for (; (guchar)*at >= ' '; at++)
        all_bits |= (guchar)*at;
    if (*at || (all_bits & 0x80 && !g_utf8_validate(word, -1, NULL)))
        return _("a name must be text on one line");
    if (at == word)
        return _("a name cannot be empty");
    return at - word > LM_MAX_NAME_BYTES ? _("a name cannot be longer than 1000 bytes") : NULL;
}

bool lm_parser_check_name(LmParser *parser, const char *word, LmPlace place)
{
    const char *fault = fault_of_name(word);
    if (fault)
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place, "%s", fault);
    return !fault;
}

static LmPlace place_of_id(const LmNames *names, const char *id)
{
    LmIndex element = lm_document_find_element(names->document, id);
    const LmNamedBinding *binding = g_hash_table_lookup(names->document->store->bindings, id);
    gint32 instance = 0;
    if (element != LM_NONE)
        return names->document->elements[element].place;
    return binding ? binding->place : lm_names_find_handler(names, id, &instance)->decl->place;
}

bool lm_parser_check_id_is_free(LmParser *parser, const char *id, LmPlace place)
{
    if (!lm_names_has_id(&parser->names, id))
        return true;
    LmPlace other = place_of_id(&parser->names, id);
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("the id \"%s\" is also used at %s:%u"), id, other.file, other.line);
    return false;
}
