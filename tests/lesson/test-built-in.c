/* Opening a lesson runs its checks, finds one right choice a question, and tries each broken layout and its
 * solution. The built-in ones must also leave none of those out. */
#include "tests/lesson/opening.h"

static void check_page(const LmLessonPage *page)
{
    g_assert_nonnull(page->text);
    g_assert_nonnull(page->explanation);
    g_assert_cmpint(page->look, !=, LM_NONE);
    if (page->fix.goal.text) {
        g_assert_nonnull(page->fix.hint);
        g_assert_nonnull(page->fix.find.text);
    } else {
        g_assert_nonnull(page->check.text);
        g_assert_nonnull(strstr(page->check.text, "expect "));
    }
}

static void test_every_lesson(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "..", "app", "lessons", NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    guint n_lessons = 0, n_fixes = 0;

    for (const char *name = g_dir_read_name(entries); name; name = g_dir_read_name(entries)) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        gsize length = 0;
        guint n_questions = 0;

        if (!lm_is_lesson_file(name))
            continue;
        g_assert_true(g_file_get_contents(file, &text, &length, NULL));
        g_autoptr(LmLesson) lesson = open_sound(file, text, length);
        for (guint i = 0; i < lesson->pages->len; i++) {
            check_page(lm_lesson_page(lesson, i));
            n_questions += lm_lesson_page(lesson, i)->question.prompt != NULL;
            n_fixes += lm_lesson_page(lesson, i)->fix.goal.text != NULL;
        }
        g_assert_nonnull(lesson->summary);
        g_assert_cmpuint(n_questions, >=, 3);
        n_lessons++;
    }
    g_assert_cmpuint(n_lessons, >=, 12);
    g_assert_cmpuint(n_fixes, >=, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/built-in/every-lesson", test_every_lesson);
    return g_test_run();
}
