#include "tests/import/unity/unity-project.h"

#include "base/lm-line-reader.h"

#define DUMP "Menu: IsActivated? [false]. LayerId=[1]. [0] Normal Bindings.\n"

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

TEST(test_columns_ignore_the_encoding)
{
    static const char *const charsets[] = {"UTF-8", "GBK", "UTF-16LE", "UTF-16BE"};
    for (gsize i = 0; i < G_N_ELEMENTS(charsets); i++) {
        g_autofree char *xml = g_strdup_printf(
            "<?xml version='1.0' encoding='%s'?>\n<layout>\n<button id='开始' txet='x'/></layout>",
            charsets[i]);
        gsize size = 0;
        g_autofree char *bytes = g_convert(xml, -1, charsets[i], "UTF-8", NULL, &size, NULL);
        write_bytes(project, "menu.xml", bytes, (gssize)size);
        load(project, "menu.xml");
        assert_says(project, "menu.xml:3:17: error:");
    }
}

TEST(test_stray_byte_costs_one_character)
{
    write_file(project, "Assets/UI/Look.uss", "/* \xB2\xCB */ #Play { width: 7px }");
    load_text(project, UXML("<Style src='Look.uss'/><ui:Button name='Play' text='caf\xE9!'/>"));
    g_assert_cmpfloat(width_of(project, "Play"), ==, 7);
    g_assert_cmpstr(element(project, "Play")->text, ==, "caf\uFFFD!");
    assert_says(project, "Main.uxml:1:99: warning: this is not UTF-8");
}

TEST(test_first_tag_after_a_long_comment)
{
    g_autofree char *comment = g_strnfill(100000, 'x');
    g_autofree char *text = g_strconcat("<!--", comment, "-->" UXML(""), NULL);
    load_cleanly(project, text);
    g_assert_cmpint(project->document->format, ==, LM_FORMAT_UXML);
}

/* The gap is a hole in the file, so it takes no disk space. */
static void write_with_gap(const Project *project, const char *name, const char *start, long gap)
{
    g_autofree char *path = g_build_filename(project->root, name, NULL);
    FILE *stream = g_fopen(path, "wb");
    g_assert_cmpint(fputs(start, stream), >=, 0);
    g_assert_no_errno(fseek(stream, gap, SEEK_CUR));
    g_assert_cmpint(fputs("\n" DUMP, stream), >=, 0);
    g_assert_no_errno(fclose(stream));
}

TEST(test_only_logs_may_pass_the_file_limit)
{
    write_with_gap(project, "game.log", "LogInit: Hello\n", LM_MAX_FILE_BYTES);
    load(project, "game.log");
    g_assert_cmpuint(element(project, "Menu")->place.line, ==, 3);

    write_with_gap(project, "game.log", "LogInit: Hello\n", (long)LM_MAX_LOG_GIB << 30);
    load(project, "game.log");
    assert_says(project, "limit of 2 GiB");

    write_with_gap(project, "big.xml", "<layout>", LM_MAX_FILE_BYTES);
    load(project, "big.xml");
    assert_says(project, "limit of 64 MiB");
}

TEST(test_folder_opens_its_first_entry)
{
    write_file(project, MAIN, UXML(""));
    load(project, "Assets");
    g_assert_nonnull(project->document);
    g_assert_true(g_str_has_suffix(project->document->file, MAIN));
}

TEST(test_cancelled_load_gives_nothing)
{
    static const char *const texts[] = {"<layout/>", UXML(""), DUMP};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autofree char *path = g_build_filename(project->root, "input", NULL);
    LmJobProgress progress = {.cancellable = cancellable};
    g_cancellable_cancel(cancellable);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
        write_file(project, "input", texts[i]);
        g_assert_null(lm_load(path, NULL, NULL, &progress, diagnostics));
        g_assert_cmpuint(lm_diagnostics_count(diagnostics), ==, 0);
    }
}

static void test_table_rows_are_filled(void)
{
    guint32 used_options = 1U << LM_LOAD_OPTION_SCREEN; /* lm_load() applies it for every importer */
    for (const LmImporter *const *each = lm_importers(); *each; each++) {
        g_assert_true((*each)->name && (*each)->extensions[0] && (*each)->probe && (*each)->load);
        used_options |= (*each)->options;
    }
    for (LmLoadOptionId id = 0; id < LM_N_LOAD_OPTIONS; id++) {
        g_assert_true(lm_load_option(id)->flag && lm_load_option(id)->description);
        g_assert_true(used_options & 1U << id);
    }
    g_assert_cmpint(lm_load_option_for_file("Config/DefaultInput.INI"), ==, LM_LOAD_OPTION_INPUT_INI);
    g_assert_cmpint(lm_load_option_for_file("menu.xml"), ==, LM_NONE);
    g_assert_true(lm_load_option_applies(LM_LOAD_OPTION_THEME, LM_FORMAT_UXML));
    g_assert_false(lm_load_option_applies(LM_LOAD_OPTION_THEME, LM_FORMAT_LAYOUT));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST("/load/kind-follows-content", test_kind_follows_content);
    ADD_TEST("/load/unsupported-formats-are-named", test_unsupported_formats_are_named);
    ADD_TEST("/load/broken-files-get-one-message", test_broken_files_get_one_message);
    ADD_TEST("/load/encodings", test_encodings);
    ADD_TEST("/load/columns-ignore-the-encoding", test_columns_ignore_the_encoding);
    ADD_TEST("/load/stray-byte-costs-one-character", test_stray_byte_costs_one_character);
    ADD_TEST("/load/first-tag-after-a-long-comment", test_first_tag_after_a_long_comment);
    ADD_TEST("/load/only-logs-may-pass-the-file-limit", test_only_logs_may_pass_the_file_limit);
    ADD_TEST("/load/folder-opens-its-first-entry", test_folder_opens_its_first_entry);
    ADD_TEST("/load/cancelled-load-gives-nothing", test_cancelled_load_gives_nothing);
    g_test_add_func("/load/table-rows-are-filled", test_table_rows_are_filled);
    return g_test_run();
}
