#include "inspect/lm-overrides.h"
#include "inspect/lm-size-words.h"
#include "inspect/lm-style-groups.h"
#include "tests/trace/viewing.h"

/* The words for the width of the element E, inside a row that is 400 wide. */
static void expect_width(const char *children, const char *expected)
{
    g_autofree char *layout = g_strdup_printf("<layout><widget id='Row' style='width: 400px; height: 100px; "
                                              "flex-direction: row'>%s</widget></layout>",
                                              children);
    g_autoptr(LmSim) sim = view_new(layout, "");
    const LmWorld *world = lm_sim_world(sim);
    LmSizeWords words[2];

    g_assert_true(lm_size_words(world, lm_document_find_element(world->document, "E"), words));

    g_autofree char *text = g_strjoin(" / ", words[0].size, words[0].reason, words[0].detail, NULL);
    g_assert_cmpstr(text, ==, expected);
    lm_size_words_clear(words);
}

static void test_size_words(void)
{
    static const char *const cases[][2] = {
        {"<widget id='E' style='width: 50px'/>", "50 wide / set by its inline style / width: 50px"},
        {"<widget id='E' style='width: 25%'/>",
         "100 wide / set by its inline style / width is 25% of 400, the room in Row"},
        {"<widget id='E'/>", "0 wide / it is empty, and nothing gives it a size"},
        {"<widget id='E' style='padding: 5px'><widget style='width: 30px'/></widget>",
         "40 wide / fits its children / 30 of content, and 10 of padding and border"},
        {"<widget id='E' style='flex-grow: 2; flex-shrink: 0; width: 10px'/>",
         "400 wide / grown into the free room in Row / From 10, by flex-grow: 2"},
        {"<widget id='E' style='width: 900px'/>",
         "400 wide / shrunk to fit in Row / From 900, by flex-shrink: 1"},
        {"<widget id='E' style='flex-grow: 1; max-width: 70px'/>",
         "70 wide / held at the maximum from its inline style / max-width: 70px"},
        {"<widget id='E' style='position: absolute; left: 10px; right: 10px'/>",
         "380 wide / set by its left and right offsets in Row"},
        {"<widget id='Column' style='width: 200px; padding: 10px'><widget id='E' style='margin: "
         "5px'/></widget>",
         "170 wide / stretched to fill Column / 200, less 20 of the parent’s padding and border and 10 of "
         "margin"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        expect_width(cases[i][0], cases[i][1]);
}

static void test_style_groups(void)
{
    g_autoptr(LmSim) sim =
        view_new("<layout><widget id='Page' style='color: red; font-size: 9px; width: 5px'>\n"
                 "<widget id='E' style='font-size: 12px; height: 1px'/></widget></layout>",
                 "set E style \"height: 2px\"");
    g_autoptr(GArray) groups =
        lm_style_groups(sim, lm_document_find_element(lm_sim_world(sim)->document, "E"));
    g_autofree char *text = lm_style_groups_write(groups);
    g_autofree char *rules = lm_overrides_write_rules(sim);

    g_assert_cmpstr(text, ==,
                    "Your changes\n  height: 2px\n"
                    "Inline style  test.xml:2\n  font-size: 12px\n  height: 1px  (overridden)\n"
                    "Inline style, inherited from Page  test.xml:1\n  color: red\n");
    g_assert_cmpstr(rules, ==, "#E {\n    height: 2px;\n}\n");
}

static void test_typed_declarations(void)
{
    static const char *const refused[] = {"height: tall", "heigth: 3px", "height"};
    g_autofree char *none = NULL;
    g_autoptr(GArray) edits = lm_overrides_read_style(1, "Width: 3px; height:", &none);

    g_assert_null(none);
    g_assert_cmpstr(g_array_index(edits, LmOverride, 0).name, ==, "width");
    g_assert_null(g_array_index(edits, LmOverride, 1).value);
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autofree char *error = NULL;

        g_array_unref(lm_overrides_read_style(1, refused[i], &error));
        g_assert_nonnull(error);
    }
}

static void test_written_attributes(void)
{
    const char *text = "<a>\r\n 音 <ui:Button name='x'\n text=\"a &gt; b\"/><b c='d'/></a>";
    g_autoptr(GArray) lines = lm_written_attributes(text, (LmPlace){"a", 2, 4});
    g_autoptr(GArray) none = lm_written_attributes(text, (LmPlace){"a", 9, 4});

    g_assert_cmpuint(lines->len, ==, 2);
    g_assert_cmpstr(g_array_index(lines, LmStyleLine, 1).value, ==, "a > b");
    g_assert_cmpuint(none->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/details/size-words", test_size_words);
    g_test_add_func("/details/style-groups", test_style_groups);
    g_test_add_func("/details/typed-declarations", test_typed_declarations);
    g_test_add_func("/details/written-attributes", test_written_attributes);
    return g_test_run();
}
