#include "tests/lesson/opening.h"

#include "lesson/lm-progress.h"

#include <glib/gstdio.h>

#define TWO_PAGES(choices)                                                                                   \
    LESSON("</page><page><title>Q</title><question fact='value Mute'>Q</question>" choices)

static void test_is_kept(void)
{
    g_autofree char *folder = g_dir_make_tmp("leafmost-XXXXXX", NULL);
    g_autofree char *file = g_build_filename(folder, "lessons.ini", NULL);
    g_autoptr(LmLesson) lesson = open_text(TWO_PAGES("<choice value='true'/><choice value='false'/>"));
    g_autoptr(LmLesson) reordered = open_text(TWO_PAGES("<choice value='false'/><choice value='true'/>"));
    g_autoptr(LmLesson) shortened = open_text(LESSON(""));
    g_autoptr(LmProgress) first = lm_progress_new(file);

    lm_progress_set_page(first, lesson, 1);
    lm_progress_finish(first, lesson, 1, 1);
    g_assert_true(lm_progress_save(first, NULL));

    g_autoptr(LmProgress) second = lm_progress_new(file);
    g_assert_false(lm_progress_is_done(second, lesson, 0));
    g_assert_cmpuint(lm_progress_get_page(second, lesson), ==, 1);
    g_assert_cmpuint(lm_progress_get_page(second, shortened), ==, 0);
    g_assert_cmpint(lm_progress_get_choice(second, reordered, 1), ==, 0);

    LmScore score = lm_progress_score(second, lesson);
    g_assert_true(score.n_done == 1 && score.n_questions == 1 && score.n_right == 1);
    lm_progress_forget(second, lesson);
    g_assert_cmpuint(lm_progress_score(second, lesson).n_done, ==, 0);

    g_assert_true(g_file_set_contents(file, "[damaged", -1, NULL));
    g_autoptr(LmProgress) third = lm_progress_new(file);
    g_assert_cmpuint(lm_progress_score(third, lesson).n_done, ==, 0);
    g_remove(file);
    g_rmdir(folder);
}

static void test_format_1_opens(void)
{
    g_autoptr(LmLesson) lesson = open_text(TWO_PAGES("<choice value='true'/><choice value='false'/>"));
    g_autoptr(LmProgress) progress =
        lm_progress_new(g_test_get_filename(G_TEST_DIST, "format-1", "lessons.ini", NULL));

    g_assert_cmpuint(lm_progress_get_page(progress, lesson), ==, 1);
    g_assert_true(lm_progress_is_done(progress, lesson, 0));
    g_assert_cmpint(lm_progress_get_choice(progress, lesson, 1), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/progress/is-kept", test_is_kept);
    g_test_add_func("/progress/format-1-opens", test_format_1_opens);
    return g_test_run();
}
