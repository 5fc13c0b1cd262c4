/* The values of attributes, by the table. */
#include "document/lm-parser.h"

#include <glib/gi18n-lib.h>

LmPlace lm_source_place(LmSource source, const char *at)
{
    if (source.is_exact)
        source.place.column += g_utf8_strlen(source.text, at - source.text);
    return source.place;
}

enum {
    LM_MAX_VARIABLE_VALUES = 256
};

/* Steps through a list with spaces between its items. */
typedef struct {
    LmSource rest;
    GString *item;
    LmPlace place;
} Items;

static bool next_item(Items *items)
{
    static const char spaces[] = " \t\r\n";
    const char *start = items->rest.text + strspn(items->rest.text, spaces);
    gsize length = strcspn(start, spaces);
    g_string_append_len(g_string_truncate(items->item, 0), start, (gssize)length);
    items->place = lm_source_place(items->rest, start);
    items->rest.place = lm_source_place(items->rest, start + length);
    items->rest.text = start + length;
    return length > 0;
}

/* KEY, KEY:HOLD or KEY:HOLD:ROLLBACK. */
static bool parse_timed_key(LmParser *parser, const char *item, LmPlace place, LmKey *key, LmKeyTimes *times)
{
    g_auto(GStrv) parts = g_strsplit(item, ":", 3);
    return lm_parse_key(parser, parts[0][0] ? parts[0] : item, place, key) &&
           (!parts[1] ||
            (lm_parse_number(parser, parts[1], place, 0, LM_MAX_SECONDS, &times->hold) &&
             (!parts[2] || lm_parse_number(parser, parts[2], place, 0, LM_MAX_SECONDS, &times->rollback))));
}

static bool parse_keys(LmParser *parser, LmSource value, LmActionDecl *action)
{
    g_autoptr(GString) item = g_string_new(NULL);
    g_autofree bool *seen = g_new0(bool, lm_key_count());
    g_autoptr(GArray) all_times = g_array_new(FALSE, FALSE, sizeof(LmKeyTimes));
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(LmKey));
    bool fine = true;
    for (Items items = {value, item}; next_item(&items);) {
        LmKey key = LM_KEY_NONE;
        LmKeyTimes times = {-1, -1};
        if (!parse_timed_key(parser, item->str, items.place, &key, &times)) {
            fine = false;
        } else if (!seen[key]) {
            g_array_append_val(keys, key);
            g_array_append_val(all_times, times);
        }
        seen[key] = true;
    }
    action->n_keys = keys->len;
    action->keys = lm_arena_adopt(parser->arena, keys);
    action->n_key_times = all_times->len;
    action->key_times = lm_arena_adopt(parser->arena, g_steal_pointer(&all_times));
    return fine;
}

static bool parse_mapped_keys(LmParser *parser, LmSource value, LmMappingDecl *mapping)
{
    if (strchr(value.text, ':')) {
        lm_diagnostics_add(
            parser->diagnostics, LM_SEVERITY_ERROR, value.place,
            _("a mapping's keys have no hold time, because Unreal never holds a binding to a mapped action"));
        return false;
    }
    LmActionDecl listed = {0};
    bool fine = parse_keys(parser, value, &listed);
    mapping->keys = listed.keys;
    mapping->n_keys = listed.n_keys;
    return fine;
}

static const char *fault_of_value(const GArray *values, const char *word)
{
    if (values->len == LM_MAX_VARIABLE_VALUES)
        return _("a variable can have at most 256 values");
    return lm_value_find((const char *const *)values->data, word) != LM_NONE ? _("this value is listed twice")
                                                                             : NULL;
}

static bool parse_word_list(LmParser *parser, LmSource value, const char *const **words)
{
    g_autoptr(GString) item = g_string_new(NULL);
    g_autoptr(GArray) values = g_array_sized_new(TRUE, TRUE, sizeof(char *), 1);
    Items items = {value, item};
    const char *fault = NULL;
    while (!fault && next_item(&items)) {
        const char *word = lm_arena_strdup(parser->arena, item->str);
        fault = fault_of_value(values, word);
        g_array_append_val(values, word);
    }
    if (values->len == 0)
        fault = _("a variable needs at least one value");
    if (fault)
        lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, items.place, "%s", fault);
    else
        *words = lm_arena_copy(parser->arena, values->data, (values->len + 1) * sizeof(char *));
    return !fault;
}

/* An id may hold spaces, so the whole value is tried as one name first. */
static bool parse_elements(LmParser *parser, LmSource value, LmRefList *list)
{
    g_autofree char *copy = NULL;
    g_autoptr(GString) item = g_string_new(NULL);
    const char *whole = lm_words_trim(value.text, &copy);
    GArray *refs = g_array_new(FALSE, FALSE, sizeof(LmRef));
    LmRef ref = LM_NO_REF;
    bool fine = true;
    if (!*whole || lm_names_find_element(&parser->names, whole, &ref)) {
        fine = lm_parse_element(parser, whole, value.place, LM_NEED_ELEMENT, &ref);
        g_array_append_val(refs, ref);
    } else {
        for (Items items = {value, item}; next_item(&items);) {
            fine &= lm_parse_element(parser, item->str, items.place, LM_NEED_ELEMENT, &ref);
            g_array_append_val(refs, ref);
        }
    }
    list->count = refs->len;
    list->refs = lm_arena_adopt(parser->arena, refs);
    return fine;
}

/* One of the rules' words, ID, or "boundary ID". */
static bool parse_navigation(LmParser *parser, const char *word, LmPlace place, LmNavigationRule *rule)
{
    static const char prefix[] = LM_BOUNDARY_WORD " ";
    LmIndex listed = lm_value_find(lm_navigation_rule_names, word);
    *rule = (LmNavigationRule){listed != LM_NONE ? listed : LM_NAVIGATE_EXPLICIT, LM_NO_REF};
    if (listed != LM_NONE)
        return true;
    if (lm_names_find_element(&parser->names, word, &rule->target))
        return lm_parse_element(parser, word, place, LM_NEED_ELEMENT, &rule->target);
    if (g_ascii_strncasecmp(word, prefix, strlen(prefix)) != 0)
        return lm_parser_reject(parser, place,
                                (LmChoices){LM_NAMES_ELEMENTS, LM_NEED_ELEMENT, lm_navigation_rule_names},
                                _("\"%s\" is not escape, stop, wrap, none or the id of an element"), word);
    g_autofree char *copy = NULL;
    rule->kind = LM_NAVIGATE_BOUNDARY;
    return lm_parse_element(parser, lm_words_trim(word + strlen(prefix), &copy), place, LM_NEED_ELEMENT,
                            &rule->target);
}

static bool parse_codes(LmParser *parser, LmSource value, const char *const *words, guint64 *codes)
{
    g_autoptr(GString) item = g_string_new(NULL);
    bool fine = true;
    for (Items items = {value, item}; next_item(&items);) {
        gint32 code = LM_NONE;
        if (lm_parse_word(parser, item->str, items.place, words, &code))
            *codes |= (guint64)1 << code;
        else
            fine = false;
    }
    return fine;
}

static bool parse_version(LmParser *parser, const char *word, LmPlace place)
{
    if (strcmp(word, "1") == 0)
        return true;
    lm_diagnostics_add(parser->diagnostics, LM_SEVERITY_ERROR, place,
                       _("the layout has version \"%s\", and this Leafmost reads version 1"), word);
    return false;
}

static bool parse_float(LmParser *parser, const char *word, LmPlace place, gint32 least, gint32 most,
                        gpointer field)
{
    double number = 0;
    if (!lm_parse_number(parser, word, place, least, most, &number))
        return false;
    /* The field may be a value cell, which is declared as an integer. */
    memcpy(field, &(float){(float)number}, sizeof(float));
    return true;
}

static bool parse_whole(LmParser *parser, const LmAttribute *attribute, const char *word, LmPlace place,
                        gint32 *number)
{
    switch (attribute->kind) {
    case LM_VALUE_INTEGER:
        return lm_parse_integer(parser, word, place, G_MININT32, G_MAXINT32, number);
    case LM_VALUE_LAYER:
        return lm_parse_layer(parser, word, place, number);
    case LM_VALUE_KEY:
        return lm_parse_key(parser, word, place, number);
    case LM_VALUE_EVENT:
        return lm_parse_event(parser, word, place, number);
    case LM_VALUE_ACTION:
        return lm_parse_action(parser, word, place, number);
    case LM_VALUE_DOMAIN:
        return lm_parse_domain(parser, word, place, number);
    case LM_VALUE_CONTEXT:
        return lm_parse_context(parser, word, place, number);
    default:
        /* Slate calls the trickle phase preview. */
        if (attribute->words == lm_phase_names && lm_same_word(word, "preview"))
            word = lm_phase_names[LM_PHASE_TRICKLE];
        return lm_parse_word(parser, word, place, attribute->words, number);
    }
}

static bool parse_trimmed(LmParser *parser, const LmAttribute *attribute, const char *word, LmPlace place,
                          gpointer record)
{
    gpointer field = (char *)record + attribute->offset;
    gint32 number = 0;
    switch (attribute->kind) {
    case LM_VALUE_VERSION:
        return parse_version(parser, word, place);
    case LM_VALUE_NAME:
        if (!lm_parser_check_name(parser, word, place))
            return false;
        *(const char **)field = lm_arena_strdup(parser->arena, word);
        return true;
    case LM_VALUE_SIZE:
        return parse_float(parser, word, place, 1, LM_MAX_VIEWPORT_PIXELS, field);
    case LM_VALUE_NUMBER:
        return parse_float(parser, word, place, G_MININT32, G_MAXINT32, field);
    case LM_VALUE_SECONDS:
        return lm_parse_number(parser, word, place, 0, LM_MAX_SECONDS, field);
    case LM_VALUE_NAVIGATION:
        return parse_navigation(parser, word, place, field);
    case LM_VALUE_ELEMENT:
        return lm_parse_element(parser, word, place, attribute->need ? attribute->need : LM_NEED_ELEMENT,
                                field);
    default:
        if (!parse_whole(parser, attribute, word, place, &number))
            return false;
        lm_attribute_set_number(attribute, record, number);
        return true;
    }
}

bool lm_parse_attribute(LmParser *parser, const LmAttribute *attribute, LmSource value, gpointer record)
{
    gpointer field = (char *)record + attribute->offset;
    switch (attribute->kind) {
    case LM_VALUE_TEXT:
        *(const char **)field = lm_arena_strdup(parser->arena, value.text);
        return true;
    case LM_VALUE_KEYS:
        return attribute->record == LM_RECORD_MAPPING ? parse_mapped_keys(parser, value, record)
                                                      : parse_keys(parser, value, record);
    case LM_VALUE_WORD_LIST:
        return parse_word_list(parser, value, field);
    case LM_VALUE_ELEMENTS:
        return parse_elements(parser, value, field);
    case LM_VALUE_CODES:
        return parse_codes(parser, value, attribute->words, field);
    case LM_VALUE_SCRIPT: {
        guint before = lm_diagnostics_count_errors(parser->diagnostics);
        *(const LmScript **)field =
            lm_parse_script(parser, value, strlen(value.text),
                            attribute->record == LM_RECORD_HANDLER ? LM_IN_HANDLER : LM_IN_ATTRIBUTE);
        return lm_diagnostics_count_errors(parser->diagnostics) == before;
    }
    default: {
        g_autofree char *copy = NULL;
        return parse_trimmed(parser, attribute, lm_words_trim(value.text, &copy), value.place, record);
    }
    }
}
