#include "document/lm-describe.h"
#include "document/lm-writer.h"
#include "tests/document/reading.h"
#include "tests/document/samples.h"

static void note(const LmAttribute *attribute, const char *value, bool is_default, gpointer text)
{
    g_string_append_printf(text, "%s=%s\n", attribute->name, value);
}

/* Every value of a document, defaults included. */
static char *describe_all(const LmDocument *document)
{
    GString *text = g_string_new(NULL);
    lm_describe(document, LM_MARKUP_SETTINGS, document, note, text);
    for (LmIndex i = 0; i < document->n_elements; i++) {
        g_string_append_printf(text, "in %d\n", document->elements[i].parent);
        lm_describe_element(document, i, note, text);
    }
    for (LmIndex i = 0; i < document->n_actions; i++)
        lm_describe(document, LM_MARKUP_ACTION, &document->actions[i], note, text);
    for (LmIndex i = 0; i < document->n_domains; i++)
        lm_describe(document, LM_MARKUP_DOMAIN, &document->domains[i], note, text);
    for (LmIndex i = 0; i < document->n_handlers; i++)
        lm_describe(document, LM_MARKUP_ON, &document->handlers[i], note, text);
    for (LmIndex i = 0; i < document->n_bindings; i++)
        lm_describe(document, LM_MARKUP_BINDING, &document->bindings[i], note, text);
    return g_string_free(text, FALSE);
}

/* Returns what was written. */
static char *assert_round_trip(const char *xml)
{
    g_autoptr(LmDocument) document = read_layout(xml);
    char *written = lm_layout_write(document);
    g_autoptr(LmDocument) again = read_layout(written);
    g_autofree char *before = describe_all(document);
    g_autofree char *after = describe_all(again);
    g_assert_cmpstr(after, ==, before);
    return written;
}

static void test_every_attribute(void)
{
    for (LmMarkup markup = 0; markup < LM_N_MARKUPS; markup++) {
        LmAttributeList list = lm_markup_attributes(markup);
        for (guint i = 0; i < list.count; i++) {
            if (needs_a_control(list.items[i]))
                continue;

            const char *only[] = {sample_value(list.items[i]), NULL};
            guint n_left_out = 0;
            for (const char *const *value = list.items[i]->words ? list.items[i]->words : only; *value;
                 value++) {
                g_autofree char *xml = sample_layout(markup, list.names[i], *value, "");
                g_autofree char *written = assert_round_trip(xml);
                g_autofree char *pair = g_strdup_printf(" %s=\"%s\"", list.names[i], *value);
                n_left_out += !strstr(written, pair);
            }
            g_assert_cmpuint(n_left_out, <=, list.items[i]->words ? 1 : 0);
        }
    }
}

static void test_leaves_out_what_follows(void)
{
    g_autofree char *written = assert_round_trip(
        "<layout width='1920'><settings flush-keys='true'/><button id='button@1' focusable='true'/>"
        "<screens><activatable input-mode='GAME' mouse-capture='permanent' mouse-lock='on-capture'>"
        "<label style='display: none'><on event='click'/></label><on event='blur'/></activatable></screens>"
        "<label id='label@7'/></layout>");
    g_assert_cmpstr(written, ==,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<layout version=\"1\">\n"
                    "  <button/>\n"
                    "  <screens>\n"
                    "    <activatable input-mode=\"game\" mouse-capture=\"permanent\">\n"
                    "      <on id=\"on@2\" event=\"Blur\"/>\n"
                    "      <label style=\"display: none\">\n"
                    "        <on id=\"on@1\" event=\"Click\"/>\n"
                    "      </label>\n"
                    "    </activatable>\n"
                    "  </screens>\n"
                    "  <label id=\"label@7\"/>\n"
                    "</layout>\n");
}

static void test_whole_layouts(void)
{
    g_autofree char *shooter = read_project_file("app/examples", "shooter.xml");
    g_autofree char *survival = read_project_file("app/examples", "survival.xml");
    g_free(assert_round_trip(shooter));
    g_free(assert_round_trip(survival));
    g_free(assert_round_trip(menu_layout));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/writer/every-attribute", test_every_attribute);
    g_test_add_func("/writer/leaves-out-what-follows", test_leaves_out_what_follows);
    g_test_add_func("/writer/whole-layouts", test_whole_layouts);
    return g_test_run();
}
