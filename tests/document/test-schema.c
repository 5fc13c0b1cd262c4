/* The schema and the reader must take and refuse the same layouts. */
#include "tests/document/reading.h"
#include "tests/document/samples.h"

#include <libxml/xmlschemas.h>

static char *schema_text;
static xmlSchemaValidCtxt *validator;

static void ignore_message(void *data, const char *format, ...)
{
}

/* Returns whether both take it. */
static bool assert_agreement(const char *xml)
{
    xmlDoc *tree = xmlReadMemory(xml, (int)strlen(xml), NULL, NULL, XML_PARSE_NONET);
    bool is_valid = xmlSchemaValidateDoc(validator, tree) == 0;
    xmlFreeDoc(tree);
    g_autofree char *messages = NULL;
    g_autoptr(LmDocument) document = try_bytes(xml, strlen(xml), &messages);
    if (is_valid != (document != NULL))
        g_error("only the %s takes %s\n%s", is_valid ? "schema" : "reader", xml, messages);
    return is_valid;
}

static bool takes(LmMarkup markup, const char *name, const char *value)
{
    g_autofree char *xml = sample_layout(markup, name, value, "");
    return assert_agreement(xml);
}

/* The first group of each match in the schema. */
static GPtrArray *find_in_schema(const char *pattern)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, schema_text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    g_assert_cmpuint(found->len, >, 0);
    return found;
}

static void test_nesting(void)
{
    for (LmMarkup outer = 0; outer < LM_N_MARKUPS; outer++) {
        for (LmMarkup inner = 0; inner < LM_N_MARKUPS; inner++) {
            g_autoptr(GString) content = g_string_new(NULL);
            append_sample_start(content, inner, NULL, NULL);
            g_autofree char *xml = sample_layout(outer, NULL, NULL, g_string_append(content, "/>")->str);
            g_assert_true(assert_agreement(xml) == lm_markup_may_hold(outer, inner));
        }
    }
}

static void test_attributes(void)
{
    g_autoptr(GPtrArray) names = find_in_schema("attribute name=\"([^\"]+)\"");
    for (LmMarkup markup = 0; markup < LM_N_MARKUPS; markup++) {
        LmAttributeList list = lm_markup_attributes(markup);
        for (guint i = 0; i < list.count; i++) {
            g_assert_true(needs_a_control(list.items[i]) ||
                          takes(markup, list.names[i], sample_value(list.items[i])));
            assert_holds(schema_text, list.items[i]->help);
        }
        for (guint i = 0; i < names->len; i++)
            if (!g_strv_contains(list.names, names->pdata[i]))
                g_assert_false(takes(markup, names->pdata[i], "1") || takes(markup, names->pdata[i], "true"));
        g_autofree char *bare = g_strdup_printf("<layout><%s/></layout>", lm_markup_name(markup));
        assert_agreement(bare);
    }
}

static void test_listed_values(void)
{
    g_autoptr(GPtrArray) words = find_in_schema("enumeration value=\"([a-z][^\"]*)\"");
    for (LmMarkup markup = 0; markup < LM_N_MARKUPS; markup++) {
        LmAttributeList list = lm_markup_attributes(markup);
        for (guint i = 0; i < list.count; i++) {
            if (needs_a_control(list.items[i]))
                continue;

            guint n_taken = 0;
            for (const char *const *word = list.items[i]->words; word && *word; word++)
                n_taken += takes(markup, list.names[i], *word);
            g_assert_cmpuint(n_taken, ==,
                             list.items[i]->words ? g_strv_length((char **)list.items[i]->words) : 0);
            for (guint n = 0; list.items[i]->kind == LM_VALUE_WORD && n < words->len; n++)
                takes(markup, list.names[i], words->pdata[n]);
        }
    }
}

static void test_keys_and_events(void)
{
    for (LmKey key = LM_KEY_NONE + 1; key < lm_key_count(); key++) {
        g_autofree char *names = g_strjoin(" ", lm_key_info(key)->name, lm_key_info(key)->aliases, NULL);
        g_assert_true(takes(LM_MARKUP_ACTION, "keys", names));
    }
    for (LmEventType type = LM_EVENT_NONE + 1; type < LM_N_EVENT_TYPES; type++)
        g_assert_true(takes(LM_MARKUP_ON, "event", lm_event_table[type].name));
    g_autoptr(GPtrArray) names = find_in_schema("enumeration value=\"([A-Z][^\"]*)\"");
    for (guint i = 0; i < names->len; i++)
        g_assert_true(takes(LM_MARKUP_ON, "key", names->pdata[i]) ||
                      takes(LM_MARKUP_ON, "event", names->pdata[i]));
}

static void test_whole_layouts(void)
{
    g_autofree char *shooter = read_project_file("app/examples", "shooter.xml");
    g_assert_true(assert_agreement(shooter));
    g_assert_true(assert_agreement("<layout xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
                                   "xsi:noNamespaceSchemaLocation='leafmost-layout.xsd'/>"));
    g_assert_false(assert_agreement("<layout><stack><activatable/><activatable/></stack></layout>"));
    g_assert_false(takes(LM_TAG_STACK, "transition", "-1"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schema/nesting", test_nesting);
    g_test_add_func("/schema/attributes", test_attributes);
    g_test_add_func("/schema/listed-values", test_listed_values);
    g_test_add_func("/schema/keys-and-events", test_keys_and_events);
    g_test_add_func("/schema/whole-layouts", test_whole_layouts);

    schema_text = read_project_file("app/data", "leafmost-layout.xsd");
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(schema_text, (int)strlen(schema_text));
    xmlSchema *schema = xmlSchemaParse(parser);
    g_assert_nonnull(schema);
    validator = xmlSchemaNewValidCtxt(schema);
    xmlSchemaSetValidErrors(validator, ignore_message, ignore_message, NULL);
    int status = g_test_run();
    xmlSchemaFreeValidCtxt(validator);
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
    g_free(schema_text);
    return status;
}
