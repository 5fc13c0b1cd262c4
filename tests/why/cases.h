/* Reads a .cases file: a layout, then cases that each run on a fresh copy of it.
 *
 *     <layout><button id="Ok" at="0 0 100 50"/></layout>
 *
 *     == a-name
 *     click Ok
 *     => what is expected
 *
 * `at` is short for an absolute left, top, width and height. A line that starts with # is a comment. */
#pragma once

#include "tests/sim/running.h"

typedef struct {
    char *layout;
    GString *scenario;
    GPtrArray *expected; /* each line that starts with "=> ", without that */
} Case;

static inline void case_free(gpointer data)
{
    Case *each = data;

    g_free(each->layout);
    g_string_free(each->scenario, TRUE);
    g_ptr_array_unref(each->expected);
    g_free(each);
}

/* The layout, then each case from its name on. */
static inline char **read_sections(const char *folder, const char *file)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "why", folder, file, NULL);
    g_autoptr(GRegex) comment = g_regex_new("^#.*\n", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GRegex) place = g_regex_new("\\bat=\"(\\d+) (\\d+) (\\d+) (\\d+)\"", 0, 0, NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

    g_autofree char *bare = g_regex_replace_literal(comment, text, -1, 0, "", 0, NULL);
    g_autofree char *placed = g_regex_replace(
        place, bare, -1, 0,
        "style=\"position: absolute; left: \\1px; top: \\2px; width: \\3px; height: \\4px\"", 0, NULL);
    return g_strsplit(placed, "\n== ", -1);
}

static inline void add_file(const char *folder, const char *file, GTestDataFunc test)
{
    g_auto(GStrv) sections = read_sections(folder, file);

    for (char **section = sections + 1; *section; section++) {
        g_auto(GStrv) lines = g_strsplit(*section, "\n", -1);
        g_autofree char *name = g_strdup_printf("/%s/%s/%s", folder, file, lines[0]);
        Case *each = g_new(Case, 1);

        *each = (Case){g_strdup(sections[0]), g_string_new(NULL), g_ptr_array_new_with_free_func(g_free)};
        for (char **line = lines + 1; *line; line++) {
            if (g_str_has_prefix(*line, "=> "))
                g_ptr_array_add(each->expected, g_strdup(*line + strlen("=> ")));
            else
                g_string_append_printf(each->scenario, "%s\n", *line);
        }
        g_assert_cmpuint(each->expected->len, >, 0);
        g_test_add_data_func_full(name, each, test, case_free);
    }
}

/* Adds a test for each case of each file in that folder of tests/why. */
static inline void add_cases(const char *folder, GTestDataFunc test)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "why", folder, NULL);
    g_autoptr(GDir) files = g_dir_open(path, 0, NULL);

    g_assert_nonnull(files);
    for (const char *file = g_dir_read_name(files); file; file = g_dir_read_name(files))
        add_file(folder, file, test);
}

static inline LmSim *load_cases_layout(const char *folder, const char *file)
{
    g_auto(GStrv) sections = read_sections(folder, file);

    return load_sim(sections[0]);
}
