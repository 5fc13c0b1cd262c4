#include "tests/import/unity/unity-project.h"

TEST(test_kind_follows_content)
{
    load_cleanly(project, "<layout><button id='Play'/></layout>");
    g_assert_cmpint(project->document->format, ==, LM_FORMAT_LAYOUT);

    write_file(project, "menu.txt",
               "<?xml version='1.0'?><!-- <layout> -->\n" UXML("<ui:Button name='Play'/>"));
    load(project, "menu.txt");
    g_assert_cmpint(project->document->format, ==, LM_FORMAT_UXML);
}

TEST(test_unsupported_formats_are_named)
{
    static const char *const cases[][3] = {
        {"window.ui", "<interface><object/></interface>", "GtkBuilder"},
        {"icon.xml", "<s:svg xmlns:s='http://www.w3.org/2000/svg'/>", "SVG"},
        {"pom.xml", "<project/>", "<project>"},
        {"Menu.USS", ".a { width: 1px }", "style sheet"},
        {"pause.scenario", "press Escape", "scenario"},
        {"notes", "hello", "neither XML"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_file(project, cases[i][0], cases[i][1]);
        load(project, cases[i][0]);
        g_assert_null(project->document);
        g_assert_cmpuint(project->n_messages, ==, 1);
        assert_says(project, cases[i][2]);
        assert_says(project, "Leafmost reads");
    }
}

TEST(test_broken_files_get_one_message)
{
    static const char *const cases[][2] = {
        {"", "empty"},
        {"<layout", "not well-formed"},
        {"<UXML>\n<Button></UXML>", "Main.uxml:2:"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        load_text(project, cases[i][0]);
        g_assert_null(project->document);
        g_assert_cmpuint(project->n_messages, ==, 1);
        assert_says(project, cases[i][1]);
    }
    load(project, "absent.xml");
    assert_says(project, "absent.xml: error: cannot read");
}

static void write_encoded(const Project *project, const char *name, const char *text, const char *encoding)
{
    g_autofree char *marked = g_strconcat("\xEF\xBB\xBF", text, NULL);
    gsize length = 0;
    g_autofree char *bytes = g_convert(marked, -1, encoding, "UTF-8", NULL, &length, NULL);
    write_bytes(project, name, bytes, (gssize)length);
}

TEST(test_encodings)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        write_encoded(project, "Assets/UI/样式.uss", ".大\r\n{\r\n\tWIDTH : 7PX ;\r\n}\r\n", encodings[i]);
        write_encoded(project, MAIN,
                      UXML("\r\n<Style src=' %E6%A0%B7式.uss '/>\r\n"
                           "<ui:Button name=' 开始 ' class=' 大  x' picking-mode=' ignore '/>"),
                      encodings[i]);
        load(project, MAIN);
        g_assert_cmpstr(project->messages, ==, "");
        g_assert_cmpfloat(width_of(project, "开始"), ==, 7);
        g_assert_cmpint(element(project, "开始")->visibility, ==, LM_SELF_HIT_TEST_INVISIBLE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("/load/kind-follows-content", test_kind_follows_content);
    ADD_TEST("/load/strangers-are-named", test_unsupported_formats_are_named);
    ADD_TEST("/load/broken-files-get-one-message", test_broken_files_get_one_message);
    ADD_TEST("/load/encodings", test_encodings);
    return g_test_run();
}
